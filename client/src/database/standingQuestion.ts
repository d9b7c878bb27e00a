import * as vscode from 'vscode';
import type { Refusal } from '../../../core/language/contract';

/** A question to the server that is asked again when the games change. One request is under way at a time. */
export class StandingQuestion<Question, Answer> {
  private question?: Question;
  private underway?: vscode.CancellationTokenSource;
  private isStale = false;

  constructor(
    private readonly request: (question: Question, token: vscode.CancellationToken) => Promise<Answer>,
    private readonly tell: (question: Question, answer: Answer | Refusal) => void,
  ) {}

  /** Drops the last one. With none, nothing is asked. */
  set(question: Question | undefined): void {
    this.question = question;
    this.underway?.cancel();
    this.underway = undefined;
    this.repeat();
  }

  /** Lets a request finish first, or a run of changes would starve it. */
  repeat(): void {
    const { question } = this;
    this.isStale = this.underway !== undefined;
    if (this.underway || question === undefined) return;
    const { token } = (this.underway = new vscode.CancellationTokenSource());
    void this.request(question, token)
      .catch((error: Error) => ({ refusal: error.message }))
      .then((answer) => {
        if (token.isCancellationRequested) return;
        this.underway = undefined;
        this.tell(question, answer);
        if (this.isStale) this.repeat();
      });
  }
}
