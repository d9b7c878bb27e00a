// Draws chess, pgn and fen fences in the Markdown preview.
import { config } from '@vscode/l10n';
import { html } from '../../client/webview/dom';
import type { FenceKind, FenceText } from '../../core/chess/markdown/fence';
import { fenceContent, withLine, type Message } from './fenceContent';
import { FENCES, UPDATE_EVENT } from './fences';
import { matchFences, storePlaces, storedPlaces, type FencePlaces } from './places';
import { SteppingBoard } from './steppingBoard';

/** A name of our own, since the preview would patch a `div` into one of its own, listeners and all. */
const HOLDER = 'scoresheet-boards';

interface RenderedFence extends FenceText {
  readonly heading: string;
}

/** Kept for as long as its fence stays the same, so that typing costs only the fence that is typed in. */
class FenceView implements FencePlaces {
  readonly heading: string;
  readonly text: string;
  private readonly boards: SteppingBoard[];
  private readonly messages: readonly Message[];

  constructor(fence: RenderedFence, paths: FencePlaces['paths'] = []) {
    const { boards, flipped, messages } = fenceContent(fence);
    // If the number of diagrams has changed, the old places cannot be matched to the new boards.
    const kept = paths.length === boards.length ? paths : [];
    this.heading = fence.heading;
    this.text = fence.text;
    this.messages = messages;
    this.boards = boards.map(
      (step, index) => new SteppingBoard(step, flipped, kept.at(index) ?? null, remember),
    );
  }

  get paths(): FencePlaces['paths'] {
    return this.boards.map(({ path }) => path);
  }

  showUnder(code: Element): void {
    const paragraphs = this.messages.map((message) => {
      const { severity } = message;
      const text = withLine(message, code.getAttribute('data-line'));
      return html('p', severity === 'note' ? {} : { class: `scoresheet-${severity}`, role: 'alert' }, text);
    });
    const holder = Object.assign(document.createElement(HOLDER), { className: HOLDER });
    holder.append(...this.boards.map(({ element }) => element), ...paragraphs);
    code.parentElement?.after(holder);
  }
}

let shown: readonly FencePlaces[] = storedPlaces();

function remember(): void {
  storePlaces(shown.map(({ heading, text, paths }) => ({ heading, text, paths })));
}

function fenceOf(code: Element): RenderedFence {
  const kind = /language-(\w+)/.exec(code.className)?.[1].toLowerCase() as FenceKind;
  const options = code.getAttribute('data-scoresheet-options') ?? '';
  return { kind, options, heading: `${kind} ${options}`, text: code.textContent ?? '' };
}

function drawAll(): void {
  for (const old of document.querySelectorAll(HOLDER)) old.remove();
  const codes = [...document.querySelectorAll(FENCES)];
  const messages = codes.at(0)?.getAttribute('data-scoresheet-messages');
  if (messages) config({ contents: messages });
  const fences = codes.map(fenceOf);
  shown = matchFences(shown, fences).map((old, index) => {
    const fence = fences[index];
    const view = old instanceof FenceView && old.text === fence.text ? old : new FenceView(fence, old?.paths);
    view.showUnder(codes[index]);
    return view;
  });
}

addEventListener(UPDATE_EVENT, drawAll);
drawAll();
