// The state of live analysis: what is asked of the engine, and its latest answer.
import type { ChessScene } from '../../../../../core/chess/steps/scene';
import type { Refusal } from '../../../../../core/language/contract';
import type { AnalysisOptions, LiveAnalysis } from '../../../../../server/src/protocol/study';
import type { Player } from '../../../player';

const USUAL_LINES = 3;

export class Analysis {
  /** The move of a line that the mouse is on. */
  pointed?: { readonly line: number; readonly move: number };
  /** The lines hold still under the mouse, so that a click writes the one that was read. */
  private held?: { readonly key: string; readonly lines: LiveAnalysis['lines'] };
  private attempt = 0;
  /** These two hold for one position. */
  private deepAt?: string;
  private threatAt?: string;
  private latest?: { readonly key: string; readonly result: LiveAnalysis | Refusal };
  /** The position's own score stays on the bar while its threat is shown. */
  private plain?: { readonly fen: string; readonly result: LiveAnalysis };

  constructor(private readonly player: Player) {}

  get isOn(): boolean {
    return this.player.state.isEngineOn ?? false;
  }

  get lineCount(): number {
    return Number(this.player.state.choices?.engineLines) || USUAL_LINES;
  }

  setLineCount(count: string): void {
    this.player.remember({ choices: { ...this.player.state.choices, engineLines: count } });
  }

  optionsAt({ fen }: ChessScene): Required<AnalysisOptions> {
    return { lineCount: this.lineCount, isDeep: this.deepAt === fen, isThreat: this.threatAt === fen };
  }

  /** Changes whenever another search is needed. */
  keyAt(scene: ChessScene): string {
    return this.isOn ? JSON.stringify([scene.fen, this.optionsAt(scene), this.attempt]) : '';
  }

  resultAt(scene: ChessScene): LiveAnalysis | Refusal | undefined {
    return this.latest?.key === this.keyAt(scene) ? this.latest.result : undefined;
  }

  linesAt(scene: ChessScene): LiveAnalysis['lines'] {
    if (this.held?.key === this.keyAt(scene)) return this.held.lines;
    const result = this.resultAt(scene);
    return result && 'lines' in result ? result.lines : [];
  }

  bestAt({ fen }: ChessScene): LiveAnalysis['lines'][number] | undefined {
    return this.plain?.fen === fen ? this.plain.result.lines.at(0) : undefined;
  }

  /** Gives what ends it. */
  start(scene: ChessScene): () => void {
    const call = new AbortController();
    const [key, options] = [this.keyAt(scene), this.optionsAt(scene)];
    const next = (result: LiveAnalysis | Refusal): void => {
      this.latest = { key, result };
      if (!options.isThreat && 'lines' in result) this.plain = { fen: scene.fen, result };
      this.player.redraw();
    };
    void this.player.host.analyse(options, { signal: call.signal, next });
    return () => {
      this.latest = undefined;
      call.abort();
    };
  }

  /** The board has a new frame. */
  moveTo(fen: string | undefined): void {
    if (this.deepAt !== fen) this.deepAt = undefined;
    if (this.threatAt !== fen) this.threatAt = undefined;
    this.release();
  }

  hold(scene: ChessScene): void {
    const lines = this.linesAt(scene);
    if (lines.length > 0) this.held = { key: this.keyAt(scene), lines };
  }

  release(): void {
    this.held = this.pointed = undefined;
  }

  tryAgain(): void {
    this.attempt++;
    this.player.redraw();
  }

  /** Turning it on shows its tab, and turning it off leaves that. */
  toggle(): void {
    const { tab } = this.player.state;
    this.moveTo(undefined);
    if (this.isOn) this.player.remember({ isEngineOn: false, tab: tab === 'engine' ? '' : tab });
    else this.player.remember({ isEngineOn: true, tab: 'engine' });
  }

  toggleThreat({ fen }: ChessScene): void {
    this.threatAt = this.isOn && this.threatAt === fen ? undefined : fen;
    this.deepAt = undefined;
    this.player.remember({ isEngineOn: true, tab: 'engine' });
  }

  toggleDeep({ fen }: ChessScene): void {
    this.deepAt = this.deepAt === fen ? undefined : fen;
    this.player.redraw();
  }

  point(at: Analysis['pointed']): void {
    this.pointed = at;
    this.player.redraw();
  }
}
