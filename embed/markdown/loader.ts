// VS Code puts this in every Markdown preview, so it loads the chess code only for a page that has a use for it.
import { FENCES, UPDATE_EVENT } from './fences';
import './markdown.css';

const { src, nonce } = document.currentScript as HTMLScriptElement;

function loadIfNeeded(): void {
  if (!document.querySelector(FENCES)) return;
  removeEventListener(UPDATE_EVENT, loadIfNeeded);
  document.head.append(
    Object.assign(document.createElement('script'), { nonce, src: new URL('markdownBoards.js', src).href }),
  );
}

addEventListener(UPDATE_EVENT, loadIfNeeded);
loadIfNeeded();
