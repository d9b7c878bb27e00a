// The language server's frames, steps and actions, from the real core, for the documents of the fake VS Code.
import { frameAt, navigate, stepUnder } from '../../core/language/frame';
import { languageWithId } from '../../core/languages';
import { applyEdits } from '../../core/text/edits';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { EventEmitter, Range, workspace } from './fakeVscode';

function answer(method, { uri, position, index, navigation, action }) {
  const document = workspace.textDocuments.find((each) => String(each.uri) === uri);
  const { version, positionAt } = document;
  const text = document.getText();
  const analysis = languageWithId(document.languageId).analyze(text, {});
  const cursor = { offset: document.offsetAt(position), index };
  if (method === 'scoresheet/frame') return { version, frame: frameAt(text, analysis, cursor) };
  if (method === 'scoresheet/navigate') {
    const target = navigate(analysis, cursor, navigation);
    return target ? { position: positionAt(target.offset), index: target.index } : null;
  }
  const change = analysis.act(stepUnder(analysis, cursor), action);
  if ('refusal' in change) return change;
  return {
    version,
    confirm: change.confirm,
    cursor: TextDocument.create('', '', 0, applyEdits(text, change.edits)).positionAt(change.cursor),
    edits: change.edits.map(({ start, end, text }) => ({
      range: new Range(positionAt(start), positionAt(end)),
      newText: text,
    })),
  };
}

/** `answers` holds a test's own, by method. */
export function fakeServer(answers = {}) {
  const notifications = new EventEmitter();
  const requests = [];
  return {
    answers,
    client: { protocol2CodeConverter: { asRange: (range) => range } },
    asked: (name) => requests.filter(({ method }) => method === `scoresheet/${name}`),
    notify: (method, params) => notifications.fire({ method, params }),
    on: (wanted, listener) =>
      notifications.event(({ method, params }) => method === wanted && listener(params)),
    async request(method, params, token) {
      requests.push({ method, params, token });
      const result = await (answers[method] ? answers[method](params) : answer(method, params));
      // Like another process, it never answers in the same turn.
      await new Promise(setImmediate);
      return result;
    },
  };
}
