import * as vscode from 'vscode';
import type { ToPage } from '../../messages';
import { engineChoice } from '../engineChoice';
import type { Services } from '../services';

/** Keeps the engine on the position that the preview shows, for as long as the page asks. */
export class AnalysisFollower implements vscode.Disposable {
  private isOn = false;
  private fen?: string;
  private search?: vscode.CancellationTokenSource;
  private readonly listener: vscode.Disposable;

  constructor(
    private readonly services: Services,
    private readonly post: (message: ToPage) => void,
  ) {
    this.listener = services.connection.on('scoresheet/analysis', (analysis) => {
      if (this.search && analysis.fen === this.fen) post({ type: 'analysis', analysis });
    });
  }

  turn(isOn: boolean): void {
    this.isOn = isOn;
    this.restart();
  }

  /** With no position, the engine rests. */
  follow(fen: string | undefined): void {
    if (fen === this.fen) return;
    this.fen = fen;
    this.restart();
  }

  dispose(): void {
    this.turn(false);
    this.listener.dispose();
  }

  private restart(): void {
    this.search?.cancel();
    this.search = undefined;
    const { fen } = this;
    const { params } = this.services.cursor;
    if (!this.isOn || !fen || !params) return;
    const choice = engineChoice();
    if ('refusal' in choice) return this.post({ type: 'noAnalysis', fen, reason: choice.refusal });
    const { token } = (this.search = new vscode.CancellationTokenSource());
    void this.services.connection
      .request('scoresheet/analyse', { ...params, ...choice }, token)
      .catch((error: Error) => ({ refusal: error.message }))
      .then((result) => {
        if (token.isCancellationRequested) return;
        this.post(
          'refusal' in result
            ? { type: 'noAnalysis', fen, reason: result.refusal }
            : { type: 'analysis', analysis: result },
        );
      });
  }
}
