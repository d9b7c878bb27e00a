// The panes under the board, one to a line.
export { enginePane } from './engine/pane';
export { explorerPane } from './explorer/pane';
export { movesPane } from './moves/pane';
export { reviewPane } from './review/pane';
export { playPane } from './play/pane';
