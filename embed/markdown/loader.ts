// VS Code puts this in every Markdown preview, so it loads the chess code only for a page that has a use for it.
import { FENCES } from './fences';
import './markdown.css';

const { src, nonce } = document.currentScript as HTMLScriptElement;

// The preview's own script may add the first content after this one has run, and sends no event for it.
const observer = new MutationObserver(loadIfNeeded);

function loadIfNeeded(): void {
  if (!document.querySelector(FENCES)) return;
  observer.disconnect();
  document.head.append(
    Object.assign(document.createElement('script'), { nonce, src: new URL('markdownBoards.js', src).href }),
  );
}

observer.observe(document, { subtree: true, childList: true, attributeFilter: ['class'] });
loadIfNeeded();
