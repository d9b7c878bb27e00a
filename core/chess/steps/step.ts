import type { Span } from '../../text/edits';
import { t } from '../../text/l10n';
import type { Laws } from '../rules/automaticDraws';
import { whyIllegal } from '../rules/fen';
import { fromOf, landingOf, type Move } from '../rules/move';
import type { Position } from '../rules/position';
import type { RuleSet } from '../rules/rules';
import { writeNumberedSan } from '../rules/san';
import { moveSentence, startSentence } from '../rules/sentence';
import { squareName } from '../rules/square';
import type { ChessScene } from './scene';
import type { WrittenStart } from './writtenStart';

/** Positions are replayed on demand, from a copy kept every so many moves. */
export const CHECKPOINT_INTERVAL = 128;

/** A step of a chess game in either notation: what the study features are written against. */
export abstract class ChessStep {
  abstract readonly index: number;
  abstract readonly lastIndex: number;
  abstract readonly span: Span;
  /** NO_MOVE at the start. */
  abstract readonly move: Move;
  abstract readonly rules: RuleSet;
  /** Whether the whole game up to here is legal under the full rules. That is what "orthodox" means in this code. */
  abstract readonly isOrthodox: boolean;
  /** The start of a game with no moves, whose position can be drawn but not played from. It is never orthodox. */
  abstract readonly isDiagram: boolean;

  abstract previous(): ChessStep | undefined;
  abstract next(): ChessStep[];
  abstract seek(index: number): ChessStep;
  /** The position after the move: the caller's own copy. */
  abstract position(): Position;
  abstract scene(): ChessScene;
  /** The start position of the step's game, as its text gives it. */
  abstract writtenStart(): WrittenStart;

  /** The FIDE Laws in force on the game's date. */
  get laws(): Laws {
    return 'current';
  }

  /** Why no move can be played here. Undefined unless this is a diagram. */
  whyNoMove(): string | undefined {
    const reason = this.isDiagram && whyIllegal(this.position());
    return reason ? t('No move can be played from this position, as {0}', reason) : undefined;
  }

  /** The sentence without its number. */
  description(): string {
    if (this.isDiagram) return t('Diagram');
    const before = this.previous()?.position();
    return before ? moveSentence(before, this.move, this.rules) : startSentence(this.position());
  }

  sentence(): string {
    return this.index === 0 ? this.description() : `${this.index}. ${this.description()}`;
  }

  caption(): string {
    return this.sentence();
  }

  /** "1... e5", where the move has a standard notation. */
  notation(): string | undefined {
    const before = this.isOrthodox ? this.previous()?.position() : undefined;
    return before && writeNumberedSan(before, this.move);
  }

  label(): string {
    if (this.index === 0) return t('Start');
    return this.notation() ?? `${squareName(fromOf(this.move))}-${squareName(landingOf(this.move))}`;
  }

  /** The moves that lead here from an earlier index. */
  movesSince(index: number): Move[] {
    const moves: Move[] = [];
    for (let step = this.seek(this.index); step.index > index; step = step.seek(step.index - 1)) {
      moves.push(step.move);
    }
    return moves.reverse();
  }
}
