/** What the FEN field holds: the text's FEN, or another that is being typed. That is sent on leaving the field. */
export class FenDraft {
  text: string = '';
  private written = '';
  private phase: 'unchanged' | 'edited' | 'sent' = 'unchanged';

  constructor(private readonly send: (fen: string) => void) {}

  onFrame(fen: string): void {
    if (fen !== this.written && this.phase !== 'edited') this.text = fen;
    this.written = fen;
  }

  onInput(text: string): void {
    this.text = text;
    this.phase = 'edited';
  }

  onBlur(): void {
    const fen = this.text.trim();
    if (fen === '') return this.revert();
    if (this.phase !== 'edited') return;
    this.phase = 'sent';
    this.send(fen);
  }

  /** A FEN that was refused stays in the field, to be corrected. */
  onRefused(): void {
    if (this.phase === 'sent') this.phase = 'unchanged';
  }

  /** The text may have taken the FEN in another spelling. */
  onSettled(): void {
    if (this.phase === 'sent') this.revert();
  }

  revert(): void {
    this.phase = 'unchanged';
    this.text = this.written;
  }
}
