import type { Completion } from '../../language/contract';
import type { Span } from '../../text/edits';
import { t } from '../../text/l10n';
import { lineStart } from '../../text/lines';
import { inAlphabet } from '../rules/alphabets';
import { legalMoves } from '../rules/fullRules';
import { plyOf, writeMoveNumber, writeSan } from '../rules/san';
import { moveSentence } from '../rules/sentence';
import type { ChessCompletion } from '../steps/language';
import { movesTypedAs } from '../steps/typedMoves';
import { placeAfter, tokenIndexBefore, type PgnGame } from './game';
import { positionIn } from './play/replay';
import { signOf } from './signMeanings';
import { EVALUATION_SIGNS, MOVE_SIGNS } from './signs';
import { findTag } from './syntax/tags';
import { endsItsLine } from './syntax/token';
import { needsNumber } from './write/writer';

/** How far to look from the cursor for the tag or the word being typed, since a line can be megabytes long. */
const LONGEST_TAG_START = 80;
const LONGEST_WORD = 20;

const OTHER_SIGNS = [7, 22, 23, 36, 37, 40, 41, 44, 45, 132, 133, 138, 139, 140, 142, 146];

function tagNames(): Record<string, string> {
  return {
    Event: t('The tournament or match'),
    Site: t('Where it was played'),
    Date: t('The day, as year.month.day'),
    Round: t('The round'),
    White: t('Who played White'),
    Black: t('Who played Black'),
    Result: '1-0, 0-1, 1/2-1/2, *',
    WhiteElo: t("White's rating"),
    BlackElo: t("Black's rating"),
    ECO: t("The opening's code"),
    Opening: t("The opening's name"),
    TimeControl: t('In seconds, as 300+3'),
    Termination: t('How the game ended'),
    Annotator: t('Who wrote the notes'),
    SetUp: t('1 if there is a FEN tag'),
    FEN: t('Set the start position'),
    Variant: 'Standard, Chess960',
  };
}

/** Completes tag names after a `[` at the start of a line, with or without the `]` that an editor adds. */
function tags(text: string, game: PgnGame, offset: number): Completion[] | undefined {
  const typed = /^\s*\[(\w*)$/.exec(
    text.slice(Math.max(lineStart(text, offset), offset - LONGEST_TAG_START), offset),
  )?.[1];
  if (typed === undefined) return undefined;
  const [rest, name] = /^(\w*)\]?/.exec(text.slice(offset, offset + LONGEST_TAG_START)) ?? ['', ''];
  const hasValue = /^[^\S\r\n]+\S/.test(
    text.slice(offset + name.length, offset + name.length + LONGEST_TAG_START),
  );
  const span = { start: offset - typed.length, end: offset + (hasValue ? name : rest).length };
  const isTaken = (label: string): boolean => {
    const tag = findTag(game.tags, label);
    return (
      tag !== undefined &&
      (offset < tag.start || offset > tag.end) &&
      offset <= (game.main.nodes.at(0)?.token.start ?? Infinity)
    );
  };
  return Object.entries(tagNames())
    .filter(([label]) => !isTaken(label))
    .map(([label, detail]) => ({
      span,
      kind: 'keyword',
      label,
      detail,
      text: hasValue ? label : `${label} ""]`,
    }));
}

function signs(span: Span, typed: string): Completion[] {
  const all = [...MOVE_SIGNS, ...EVALUATION_SIGNS, ...OTHER_SIGNS].map(signOf);
  // Offer nothing after a digit: `$8` is complete, but an editor would match it with `$18`.
  if (/^\$\d/.test(typed)) return [];
  return all.map(({ nag, symbol, meaning }) => {
    const detail = symbol.startsWith('$') ? meaning : `${symbol} ${meaning}`;
    return { span, kind: 'keyword', label: `$${nag}`, detail, filter: `$${nag} ${meaning}` };
  });
}

function moves(game: PgnGame, span: Span, typed: string, rest: string): ChessCompletion[] {
  const index = tokenIndexBefore(game, span.start);
  const before = game.tokens[index];
  const { line, at } = placeAfter(game, index);
  if (!line.isReached || at >= line.played || (index >= 0 && before === game.main.close)) return [];
  const position = positionIn(line, at + 1);
  const isNumbered = before?.kind !== 'number' && needsNumber(plyOf(position), at >= 0);
  const number = isNumbered ? `${writeMoveNumber(position)} ` : '';
  const { alphabet } = game;
  const all = legalMoves(position).map((move) => {
    const label = inAlphabet(writeSan(position, move), alphabet);
    return { move, label, spellings: [label] };
  });
  // With nothing on offer, Enter after a whole move just starts a new line.
  if (all.some(({ label }) => label === typed || label.replace(/[+#]$/, '') === typed)) return [];
  return movesTypedAs({ typed, rest, alphabet }, position, all)
    .sort((a, b) => (a.label < b.label ? -1 : 1))
    .map(({ move, label, filter }) => ({
      span,
      kind: 'move',
      label,
      filter,
      text: number + label,
      plays: { position, move },
      detail: moveSentence(position, move, 'full'),
    }));
}

export function completions(game: PgnGame, offset: number): ChessCompletion[] {
  const { text, tokens } = game;
  const token = tokens[tokenIndexBefore(game, offset)];
  const kind =
    token && (offset < token.end || (offset === token.end && endsItsLine(token))) ? token.kind : undefined;
  const isInComment =
    kind === 'comment' || kind === 'lineComment' || kind === 'escape' || token?.kind === 'unclosedComment';
  if (isInComment) return [];
  const tagItems = tags(text, game, offset);
  if (tagItems || kind === 'tag' || kind === 'brokenTag' || offset < (game.tags.at(-1)?.end ?? 0))
    return tagItems ?? [];
  const typed =
    /\$?[\p{L}♔-♟×:\w=+#/-]*$/u.exec(text.slice(Math.max(0, offset - LONGEST_WORD), offset))?.[0] ?? '';
  const rest = /^[\w=+#-]*/.exec(text.slice(offset, offset + LONGEST_WORD))?.[0] ?? '';
  const span = {
    start: offset - typed.length,
    end: offset + (typed === '' && /^\d/.test(rest) ? 0 : rest.length),
  };
  if (typed.startsWith('$')) return signs(span, typed);
  return /^\p{L}|^$/u.test(typed) ? moves(game, span, typed, rest) : [];
}
