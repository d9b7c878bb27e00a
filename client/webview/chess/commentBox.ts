import { t } from '@vscode/l10n';
import type { Action } from '../../../core/languages';
import { html } from '../dom';
import type { ViewContext } from '../view';

/** A move's comment. Each key is written to the text as soon as the move is known, so the page keeps no words to lose. */
export class CommentBox {
  private readonly field: HTMLTextAreaElement;
  /** Holds a hidden copy of the words, which gives the field its height. */
  readonly element: HTMLElement = html('div', { class: 'comment-box' });
  private write?: (action: Action) => void;
  /** What has been typed while the board is still on its way to the move. */
  private ahead?: { text: string };
  private place = '';
  private written = '';
  /** What the field has held since it got the focus. The browser's undo also knows other moves' comments. */
  private readonly held = new Set<string>();

  constructor(
    private readonly context: ViewContext,
    label: string,
    private readonly isBefore: boolean,
  ) {
    this.field = html('textarea', { rows: 1, 'aria-label': label, placeholder: label });
    this.element.append(this.field);
    this.field.addEventListener('input', (event) => this.onInput(event as InputEvent));
    this.field.addEventListener('keydown', (event) => this.onKey(event));
    this.field.addEventListener('focus', () => context.isSettled || this.typeAhead());
    this.field.addEventListener('blur', () => {
      this.write = this.ahead = undefined;
      this.field.readOnly = false;
      this.held.clear();
      context.whenSettled(() => this.isInUse || this.fill(this.written));
    });
  }

  get isInUse(): boolean {
    return document.hasFocus() && document.activeElement === this.field;
  }

  /** `place` tells one move from another. */
  show(words: string, place: string): void {
    // What is being typed may be ahead of the text, or end in a space that the text does not keep.
    const isBeingTyped = this.write !== undefined && place === this.place;
    const isReworded = words !== this.written;
    if (this.write && !isBeingTyped) this.stopTyping();
    // Words that are added must not stick to a diagram mark.
    [this.written, this.place] = [words.endsWith('[#]') ? `${words} ` : words, place];
    if (isBeingTyped && isReworded) this.context.whenSettled(() => this.followText());
    if (isBeingTyped || this.ahead) return;
    this.write = undefined;
    this.fill(this.written);
  }

  edit(): void {
    this.field.focus();
    this.field.setSelectionRange(this.field.value.length, this.field.value.length);
  }

  /** The file has changed, and taken the board to another move. The rest of the sentence must not go there. */
  private stopTyping(): void {
    this.field.readOnly = true;
    this.context.tell(t('The file has changed, and the board is at another move. Press Enter to go on'));
  }

  /** Another program has changed the comment, and the next key would write the old words over that. */
  private followText(): void {
    const { value } = this.field;
    const spaced = (words: string): string => words.trim().replace(/\s+/g, ' ');
    // A command that is being typed is not among the words.
    if (!this.write || value.includes('[%') || spaced(value) === spaced(this.written)) return;
    this.write = undefined;
    this.fill(this.written.trimEnd() + value.slice(value.trimEnd().length));
  }

  private fill(words: string): void {
    if (this.field.value !== words) this.field.value = words;
    this.element.dataset.words = words;
  }

  /** The words on show may be another move's. So the box starts empty, and is added to the right ones when they come. */
  private typeAhead(): void {
    const ahead = (this.ahead = { text: '' });
    this.fill('');
    this.context.whenSettled(() => {
      const { field, written, isBefore } = this;
      const text = written + ahead.text;
      const write = ahead.text ? this.context.startWriting() : undefined;
      write?.({ kind: 'comment', text, isBefore });
      if (this.ahead !== ahead) return;
      const { selectionStart, selectionEnd } = field;
      [this.ahead, this.write] = [undefined, write];
      this.fill(text);
      field.setSelectionRange(written.length + selectionStart, written.length + selectionEnd);
    });
  }

  private onInput({ inputType }: InputEvent): void {
    const { field, isBefore } = this;
    const { value, selectionEnd } = field;
    const before = this.element.dataset.words ?? '';
    if (/^history/.test(inputType) && !this.held.has(value)) return this.fill(before);
    this.held.add(before);
    // A brace would end the comment. Those that the file already holds can stay.
    const known = new Set(this.written.split(/\s+/));
    const text = value.replace(/\S+/g, (word) =>
      known.has(word) ? word : word.replaceAll('{', '(').replaceAll('}', ')'),
    );
    this.fill(text);
    if (text !== value) field.setSelectionRange(selectionEnd, selectionEnd);
    if (this.ahead) this.ahead.text = text;
    else (this.write ??= this.context.startWriting())({ kind: 'comment', text, isBefore });
  }

  private onKey(event: KeyboardEvent): void {
    const isDone = event.key === 'Escape' || (event.key === 'Enter' && !event.shiftKey);
    if (!isDone || event.isComposing) return;
    event.preventDefault();
    this.context.focus();
  }
}
