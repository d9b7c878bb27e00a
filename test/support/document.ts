// An open document, edited and checked with no server.
import { pgnLanguage } from '../../core/chess/pgn/language';
import { finished } from '../../core/work/work';
import { textProblems } from '../../server/src/problems/textProblems';
import { GameDocument } from '../../workspace/documents/document';

export const OPTIONS = { editing: true };

export const openPgn = (text) => GameDocument.open('untitled:game', 0, pgnLanguage, OPTIONS, text);

export const changed = (document, changes) => document.changed(document.version + 1, changes);

export const problemsOf = (document) => finished(textProblems.find(document, { stored: new Map() }));
