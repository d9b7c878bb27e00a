import type { Span } from '../../text/edits';
import { lineEnd } from '../../text/lines';
import { countLeading } from '../../text/search';
import { legalMoves } from '../rules/fullRules';
import { NO_MOVE, type Move } from '../rules/move';
import type { Position } from '../rules/position';
import type { RuleSet } from '../rules/rules';
import { writeUci } from '../rules/uci';
import { editableWords, positionScene } from '../steps/positionScene';
import type { ChessScene } from '../steps/scene';
import { ChessStep } from '../steps/step';
import type { WrittenStart } from '../steps/writtenStart';
import { commentsAt } from './comments';
import { tidyLine } from './everyday';
import type { MoveFile } from './reader';
import { writtenStart } from './start';

export class MoveFileStep extends ChessStep {
  constructor(
    private readonly file: MoveFile,
    readonly index: number,
  ) {
    super();
  }

  /** The last move whose line starts at or before the offset. */
  static at(file: MoveFile, offset: number): MoveFileStep {
    const { lineStarts, length } = file.game;
    const index = countLeading(length, (i) => lineStarts[i] <= offset);
    return new MoveFileStep(file, index);
  }

  get lastIndex(): number {
    return this.file.game.length;
  }

  /** Where the line that stopped the replay starts. */
  get stoppedAt(): number | undefined {
    return this.file.stoppedAt;
  }

  get move(): Move {
    return this.index === 0 ? NO_MOVE : this.file.game.moves[this.index - 1];
  }

  get rules(): RuleSet {
    return this.file.header.rules;
  }

  get isOrthodox(): boolean {
    return this.index <= this.file.game.lastOrthodoxIndex;
  }

  get isDiagram(): boolean {
    return this.file.header.isDiagram;
  }

  /** Whether the board may offer en passant and promotion, and add the directive when one is played. */
  get canAdoptFullRules(): boolean {
    const { header, options } = this.file;
    return this.rules === 'basic' && this.isOrthodox && !header.rulesDirective && !options.forcedRules;
  }

  /** The move's line. For the start, the end of the last line above the first move. */
  get line(): Span {
    const { text, game, header } = this.file;
    if (this.index > 0) {
      const start = game.lineStarts[this.index - 1];
      return { start, end: lineEnd(text, start) };
    }
    const end = header.end === text.length ? header.end : text.slice(0, header.end).trimEnd().length;
    return { start: end, end };
  }

  get span(): Span {
    return this.index === 0 ? this.line : tidyLine(this.file.text, this.line, true).moveSpan;
  }

  previous(): MoveFileStep | undefined {
    return this.index > 0 ? this.seek(this.index - 1) : undefined;
  }

  next(): MoveFileStep[] {
    return this.index < this.lastIndex ? [this.seek(this.index + 1)] : [];
  }

  seek(index: number): MoveFileStep {
    return new MoveFileStep(this.file, Math.max(0, Math.min(index, this.lastIndex)));
  }

  position(): Position {
    return this.file.game.positionAt(this.index);
  }

  writtenStart(): WrittenStart {
    return writtenStart(this.file);
  }

  scene(): ChessScene {
    const lines = commentsAt(this.file, this.index).map(({ words }) => words);
    const scene = { ...positionScene(this), words: editableWords('', lines.join('\n')) };
    if (!this.canAdoptFullRules) return scene;
    const position = this.position();
    const moves = new Set([...scene.moves, ...legalMoves(position).map((move) => writeUci(position, move))]);
    return { ...scene, moves: [...moves] };
  }
}
