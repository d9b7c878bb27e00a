import { t } from '@vscode/l10n';
import type { Action } from '../../../../../core/languages';
import type { Player } from '../../../player';

export interface CommentRequest {
  readonly isBefore: boolean;
  /** Where the comment was clicked: in which of its paragraphs, and how far into that. */
  readonly caret?: { readonly paragraph: string; readonly offset: number };
}

/** What a comment box holds. Each key is written to the text as soon as its move is known, so none can be lost. */
export class CommentDraft {
  text: string = '';
  isReadOnly: boolean = false;
  /** The box was left for the text, and the cursor has gone on from its move. */
  isAbandoned: boolean = false;
  private isTooLong = false;
  /** Set from the first key until the box is left. */
  private write?: (action: Action) => void;
  /** What has been typed while the board is still on its way to the move. */
  private typedAhead?: { text: string };
  private place = '';
  /** The comment as the file has it. */
  private written = '';
  /** The texts that the box has held since it got the focus. The browser's undo also knows other moves' comments. */
  private readonly undoable = new Set<string>();

  constructor(
    private readonly player: Player,
    private readonly request: CommentRequest,
    private readonly field: () => HTMLTextAreaElement | null,
  ) {}

  get isAhead(): boolean {
    return this.typedAhead !== undefined;
  }

  /** Takes up the comment of the frame on show. */
  onFrame(): void {
    const { shown, uri } = this.player;
    const scene = shown?.frame.scene.kind === 'chess' ? shown.frame.scene : undefined;
    const editable = scene?.words?.[this.request.isBefore ? 'before' : 'after'];
    const words = editable ?? '';
    const place = `${uri} ${scene?.fen}`;
    this.isTooLong = editable === undefined;
    this.isAbandoned ||= this.place !== '' && place !== this.place && !this.isInUse;
    // What is being typed may be ahead of the text, or end in a space that the text does not keep.
    const isBeingTyped = this.write !== undefined && place === this.place;
    const isReworded = words !== this.written;
    const isLost = this.place !== '' && place !== this.place && this.isInUse && !this.typedAhead;
    if (isLost || (this.write && !isBeingTyped)) this.stopTyping();
    // Words that are added must not stick to a diagram mark.
    this.written = words.endsWith('[#]') ? `${words} ` : words;
    this.place = place;
    if (isBeingTyped && isReworded) this.player.whenSettled(() => this.followText());
    if (isBeingTyped || this.typedAhead) return;
    this.write = undefined;
    this.text = this.written;
  }

  /** If input is still unanswered, the words on show may be another move's. The box then starts empty. */
  open(): void {
    const ahead = { text: '' };
    this.typedAhead = ahead;
    this.text = '';
    const field = this.field();
    if (field) field.value = '';
    field?.focus({ preventScroll: true });
    this.player.redraw();
    this.player.whenSettled(() => this.addToComment(ahead));
  }

  onBlur(): void {
    this.write = undefined;
    this.typedAhead = undefined;
    this.isReadOnly = false;
    this.undoable.clear();
    this.player.whenSettled(() => this.isInUse || this.fill(this.written));
  }

  onInput(field: HTMLTextAreaElement, inputType: string): void {
    const { value, selectionEnd } = field;
    if (this.isTooLong && !this.typedAhead) return this.refuse();
    if (/^history/.test(inputType) && !this.undoable.has(value)) return this.player.redraw();
    this.undoable.add(this.text);
    // A brace would end the comment. Those that the file already holds can stay.
    const known = new Set(this.written.split(/\s+/));
    const text = value.replace(/\S+/g, (word) =>
      known.has(word) ? word : word.replaceAll('{', '(').replaceAll('}', ')'),
    );
    this.fill(text);
    if (text !== value) field.setSelectionRange(selectionEnd, selectionEnd);
    if (this.typedAhead) this.typedAhead.text = text;
    else
      (this.write ??= this.player.startWriting())({ kind: 'comment', text, isBefore: this.request.isBefore });
  }

  get isInUse(): boolean {
    return document.hasFocus() && document.activeElement === this.field();
  }

  private fill(text: string): void {
    this.text = text;
    this.player.redraw();
  }

  /** The board has reached the move, so what was typed ahead goes after that move's comment. */
  private addToComment(ahead: { text: string }): void {
    // The box may have been closed since, and then has had no frame.
    this.onFrame();
    if (this.isTooLong) return this.refuse();
    const { written } = this;
    const { isBefore, caret } = this.request;
    const text = written + ahead.text;
    const write = ahead.text ? this.player.startWriting() : undefined;
    write?.({ kind: 'comment', text, isBefore });
    const field = this.field();
    if (this.typedAhead !== ahead || !field) return;
    const { selectionStart, selectionEnd } = field;
    this.typedAhead = undefined;
    this.write = write;
    const clicked = caret && !ahead.text ? written.indexOf(caret.paragraph) : -1;
    const start = caret && clicked >= 0 ? clicked + caret.offset : written.length;
    // At once, since a drawing that is under way would fill the field only after the caret is set.
    field.value = text;
    field.setSelectionRange(start + selectionStart, start + selectionEnd);
    this.fill(text);
  }

  /** The box stays, so that the rest of the sentence is not taken for the board's keys. */
  private refuse(): void {
    this.isReadOnly = true;
    this.typedAhead = undefined;
    this.player.showError({
      message: t('This comment can only be edited in the text. Press Enter to go on'),
    });
  }

  /** The file has changed, and taken the board to another move. The rest of the sentence must not go there. */
  private stopTyping(): void {
    this.isReadOnly = true;
    const message = t('The file has changed, and the board is at another move. Press Enter to go on');
    this.player.showError({ message });
  }

  /** Another program has changed the comment, and the next key would write the old words over that. */
  private followText(): void {
    const { text } = this;
    const spaced = (words: string): string => words.trim().replace(/\s+/g, ' ');
    // A command that is being typed is not among the words.
    if (!this.write || text.includes('[%') || spaced(text) === spaced(this.written)) return;
    this.write = undefined;
    this.fill(this.written.trimEnd() + text.slice(text.trimEnd().length));
  }
}
