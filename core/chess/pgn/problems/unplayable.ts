// Explains why a move cannot be played, including causes elsewhere, such as the FEN or a misplaced variation.
import type { Fix, Problem } from '../../../language/contract';
import { problemAt } from '../../../language/problems';
import { textOf } from '../../../text/edits';
import { t } from '../../../text/l10n';
import { quoted } from '../../../text/printable';
import { readPartialSpelling } from '../../repair/entry';
import { ALPHABET_NAMES, inAlphabet, lettersOf, type Alphabet } from '../../rules/alphabets';
import { castlingRight } from '../../rules/castling';
import { NO_MOVE, NULL_MOVE, type Move } from '../../rules/move';
import { sideName } from '../../rules/names';
import { nearestMoves } from '../../rules/nearest';
import { KING_FILE, WHITE } from '../../rules/piece';
import type { Position } from '../../rules/position';
import { likeliestGesture, resolveSpellings, whyUnplayable } from '../../rules/resolve';
import { plyOf, writeNumberAt, writeNumberedSan, writeSan } from '../../rules/san';
import { readSpellings, type MoveSpelling } from '../../rules/spelling';
import { fileOf, squareName } from '../../rules/square';
import type { PgnGame } from '../game';
import { saysBlack } from '../play/partialFen';
import { positionIn } from '../play/replay';
import { changeTo, moveOfWord } from '../play/words';
import type { Line } from '../syntax/lines';
import { writeTag } from '../syntax/tags';

const DESCRIPTIVE = /^[QK]?(?:[PNBRQK]|Kt)(?:-[QK]?(?:[NBRQK]|Kt)[1-8]|x[QK]?[NBR]?[PNBRQ])[+#]?$/;
/** The Russian piece letters, as they look when Windows-1251 is read as Windows-1252. */
const MISREAD_CYRILLIC = /^[ÊÑËÔ]/;

function whyNotAMove(written: string, alphabet: Alphabet): string {
  const word = quoted(written);
  if (DESCRIPTIVE.test(written))
    return t('{0} is descriptive notation, which is not read. Write moves like Nf3', word);
  if (MISREAD_CYRILLIC.test(written))
    return t('{0} is not a move. If the file is in Russian, read it with the encoding windows-1251', word);
  if (ALPHABET_NAMES.some((other) => readSpellings(written, other).length > 0))
    return t(
      '{0} is not a move: the piece letters of this game are {1}',
      word,
      lettersOf(alphabet).join(', '),
    );
  return /\p{L}{3}/u.test(written)
    ? t('{0} is not a move. Put remarks in braces', word)
    : t('{0} is not a move', word);
}

function lacksRightFromStart({ setup }: PgnGame, position: Position, spelling: MoveSpelling): boolean {
  if (spelling.kind !== 'castling' || !setup.fen || !setup.start) return false;
  const start = setup.start.turn === position.turn ? setup.start : setup.start.after(NULL_MOVE);
  return castlingRight(start, spelling.kingside) === NO_MOVE;
}

function distantCause(
  game: PgnGame,
  line: Line,
  position: Position,
  spelling: MoveSpelling,
): string | undefined {
  const { text, alphabet, setup } = game;
  const { token, number } = line.nodes[line.played];
  const plays = (move: Move): boolean => moveOfWord(position.after(move), text, token, alphabet) !== NO_MOVE;
  const isNumberedAsReply =
    number !== undefined && textOf(text, number) === writeNumberAt(plyOf(position) + 1);
  const side = sideName(position.turn);
  if (lacksRightFromStart(game, position, spelling)) {
    return position.chess960 || fileOf(position.king(position.turn)) === KING_FILE
      ? t('the FEN gives {0} no right to castle on that side', side)
      : t(
          'the FEN has the king off its usual square. For Chess960, add the tag {0}',
          writeTag('Variant', 'Chess960'),
        );
  }
  const replaced =
    line.played === 0 && line.parent && line.parentAt < line.parent.played
      ? line.parent.nodes[line.parentAt].move
      : NO_MOVE;
  if (replaced !== NO_MOVE && (isNumberedAsReply || !number) && plays(replaced)) {
    const san = writeNumberedSan(position, replaced);
    return t(
      'a variation replaces the move before it, {0}, but this one answers it. Put the variation after the next move',
      san,
    );
  }
  if (position.inCheck || !plays(NULL_MOVE)) return undefined;
  if (
    setup.fen &&
    line.firstIndex + line.played === 1 &&
    (!number || saysBlack(textOf(text, number)) === (position.turn === WHITE))
  )
    return t('the FEN has {0} to move', side);
  return isNumberedAsReply ? t("it is {0}'s turn, so a move is missing before this one", side) : undefined;
}

/** The error for the first word of a line that is illegal, ambiguous or not a move. */
export function unplayableProblem(game: PgnGame, line: Line): Problem {
  const { text, alphabet } = game;
  const { token } = line.nodes[line.played];
  const position = positionIn(line, line.played);
  const written = textOf(text, token);
  const spellings = readSpellings(written, alphabet);
  const fixesFor = (moves: Move[]): Fix[] =>
    moves.map((move) => changeTo(text, token, inAlphabet(writeSan(position, move), alphabet)));
  if (written.includes('?') && readPartialSpelling(written, alphabet))
    return problemAt(token, 'error', 'illegible-move', t('Part of the move {0} is unknown', quoted(written)));
  if (spellings.length === 0) return problemAt(token, 'error', 'not-a-move', whyNotAMove(written, alphabet));
  const candidates = resolveSpellings(position, spellings);
  if (candidates.length > 1) {
    const readings = candidates.map((move) => writeSan(position, move)).join(t(' or '));
    const message = `Ambiguous move: ${t('{0} can be {1}', written, readings)}`;
    return problemAt(token, 'error', 'ambiguous-move', message, ...fixesFor(candidates));
  }
  const spelling = spellings[spellings.length - 1];
  const gesture = likeliestGesture(position, spelling);
  const cause = distantCause(game, line, position, spelling) ?? whyUnplayable(position, spelling);
  return {
    ...problemAt(token, 'error', 'invalid-move', `Invalid move ${written}: ${cause}`),
    squares: gesture && [gesture.from, gesture.to].map(squareName),
    fixes: gesture && (() => fixesFor(nearestMoves(position, gesture, 'full'))),
  };
}
