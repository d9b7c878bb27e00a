// What the tags say about the game that is played and where it starts.
import type { Problem } from '../../../language/contract';
import { problemAt } from '../../../language/problems';
import { insertion } from '../../../text/edits';
import { t } from '../../../text/l10n';
import { lineBreakOf } from '../../../text/lines';
import { quoted } from '../../../text/printable';
import { readFen, startPosition, whyIllegal } from '../../rules/fen';
import type { Position } from '../../rules/position';
import { findTag, writeTag } from '../syntax/tags';
import type { Tag } from '../syntax/token';

const CHESS =
  /^(?:|standard(?:chess)?|normal(?:chess)?|chess|classic(?:al)?|orthodox|regular|(?:from)?position|setup|odds(?:chess)?|untimed|blitz|bullet|rapid)$/;
const CHESS_960 =
  /^(?:(?:chess)?(?:960|9lx)|fisc?herr?andom(?:chess|960)?|fischer|d?frc?|wildfr|freestyle(?:chess)?)$/;

export interface Setup {
  /** Missing if no move can be played. */
  readonly start?: Position;
  /** In place of a start: a position that can be drawn, but not played from. */
  readonly diagram?: Position;
  readonly isChess: boolean;
  /** Only where a tag says so. */
  readonly chess960?: true;
  /** The tag that gives the start. */
  readonly fen?: Tag;
  readonly problem?: Problem;
}

export function readSetup(text: string, tags: readonly Tag[]): Setup {
  const [variant, fen, setUp] = ['Variant', 'FEN', 'SetUp'].map((name) => findTag(tags, name));
  const variantName = variant?.value.toLowerCase().replace(/[^\p{L}\d]/gu, '') ?? '';
  const chess960 = CHESS_960.test(variantName) || undefined;

  if (variant && !chess960 && !CHESS.test(variantName)) {
    const message = t('The variant {0} is not chess, so its moves are not checked', quoted(variant.value));
    return { isChess: false, problem: problemAt(variant, 'warning', 'unsupported-variant', message) };
  }
  if (!fen || /^[\s?]*$/.test(fen.value)) {
    const start = chess960 ? Object.assign(startPosition().clone(), { chess960 }) : startPosition();
    const message = t('There is no FEN tag, so the game starts from the usual position');
    return {
      start,
      isChess: true,
      problem: setUp?.value === '1' ? problemAt(setUp, 'warning', 'set-up', message) : undefined,
    };
  }
  const start = readFen(fen.value, { chess960, diagram: true });
  if (typeof start === 'string') {
    return {
      isChess: true,
      chess960,
      fen,
      problem: problemAt(fen, 'error', 'invalid-fen', t('The FEN does not read, as {0}', start)),
    };
  }
  const setup = { isChess: true, chess960, fen, ...(whyIllegal(start) ? { diagram: start } : { start }) };
  if (setUp) return setup;
  const tag = writeTag('SetUp', '1');
  const problem: Problem = {
    ...problemAt(fen, 'hint', 'set-up', t('The standard asks for {0} beside a FEN tag', tag)),
    fixes: () => [{ title: t('Add {0}', tag), edits: [insertion(fen.start, tag + lineBreakOf(text))] }],
  };
  return { ...setup, problem };
}

/** Turns a diagram into an error, for a game that has moves. */
export function withoutDiagram(setup: Setup): Setup {
  const { diagram, fen, ...rest } = setup;
  const reason = diagram && whyIllegal(diagram);
  if (!reason || !fen) return setup;
  const message = t('No move can be played from this position, as {0}', reason);
  return { ...rest, fen, problem: problemAt(fen, 'error', 'invalid-fen', message) };
}
