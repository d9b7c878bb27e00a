// The language server, timed from the client's side of a real connection.
import { TextDocument } from 'vscode-languageserver-textdocument';
import { Client, time, uri } from './client.mjs';
import { percentile, row } from './tools.mjs';

/** @typedef {import('./client.mjs').Position} Position */

const OPENS = 5;
const SAMPLES = 300;
/** What the Moves pane asks for until it has measured itself. */
const MOVE_LIST = { folds: { areAllFolded: false, exceptions: [] }, reach: 5000 };

/**
 * Opens the text in a new server, and asks for a board every 30 ms until the diagnostics are complete.
 * @param {string} languageId
 * @param {string} text
 * @param {(sample: number) => Position} placeFor
 * @returns {Promise<{ client: Client, opening: number, boards: number[] }>}
 */
async function openFresh(languageId, text, placeFor) {
  const client = new Client();
  await client.start();
  let isOpen = false;
  const textDocument = { uri, languageId, version: 1, text };
  const opening = time(() => client.change('didOpen', { textDocument })).finally(() => (isOpen = true));
  const boards = [];
  while (!isOpen) {
    boards.push(await time(() => client.ask('scoresheet/frame', placeFor(boards.length))));
    await new Promise((resolve) => setTimeout(resolve, 30));
  }
  return { client, opening: await opening, boards };
}

/**
 * Plays a move that the game lacks, as the page does, and then undoes it.
 * @param {Client} client
 * @param {TextDocument} document
 * @param {Position} place
 * @param {number} choice
 * @returns {Promise<Record<string, number>>} the time to the end of each stage; none if no edit came of it
 */
async function timeBoardMove(client, document, place, choice) {
  const { moves } = (await client.ask('scoresheet/frame', place)).frame.scene;
  const start = performance.now();
  const action = { kind: 'move', move: moves[choice % moves.length] ?? '' };
  const { edits: [edit] = [], cursor } = await client.ask('scoresheet/act', place, { action });
  if (!edit) return {};
  const edited = performance.now();
  await client.replace(edit.range, edit.newText);
  const checked = performance.now();
  await client.ask('scoresheet/frame', cursor);
  const drawn = performance.now();
  await client.ask('scoresheet/moveList', cursor, MOVE_LIST);
  const listed = performance.now();

  const changed = TextDocument.create(uri, 'pgn', 1, TextDocument.applyEdits(document, [edit]));
  const end = changed.positionAt(document.offsetAt(edit.range.start) + edit.newText.length);
  await client.replace({ start: edit.range.start, end }, document.getText(edit.range));
  return {
    'board move to its edit': edited - start,
    'and on to diagnostics': checked - start,
    'and on to the frame': drawn - start,
    'and on to the Moves pane': listed - start,
  };
}

/**
 * @param {string} title
 * @param {string} languageId
 * @param {string} text
 * @param {{ edits?: number, boardMoves?: number, peerPass?: number }} options `peerPass` is pgn-extract's time for 10 MB
 * @returns {Promise<void>}
 */
export async function benchServer(title, languageId, text, { edits = 0, boardMoves = 0, peerPass }) {
  const lines = TextDocument.create(uri, languageId, 1, text);
  const beforeMove = /(?<=\d\.\s?)[A-Za-h]|^[a-h][1-8]-/gm;
  /** @type {(sample: number) => Position} The start of a move, in a fixed scatter over the whole file. */
  const placeFor = (sample) => {
    beforeMove.lastIndex = Math.floor(((sample * 0.618034) % 1) * text.length);
    return lines.positionAt(beforeMove.exec(text)?.index ?? 0);
  };
  /** @type {(name: string, milliseconds: number) => void} */
  const report = (name, milliseconds) =>
    row(
      name,
      `${milliseconds.toFixed(1)} ms`,
      peerPass ? `${((100 * milliseconds) / peerPass).toFixed(1)}% of a pgn-extract pass` : '',
    );

  console.log(
    `\nThe server on ${title}${peerPass ? `. pgn-extract reads 10 MB in ${peerPass.toFixed(0)} ms` : ''}`,
  );
  const opens = [await openFresh(languageId, text, placeFor)];
  while (opens.length < OPENS) {
    opens[opens.length - 1].client.stop();
    opens.push(await openFresh(languageId, text, placeFor));
  }
  const { client } = opens[OPENS - 1];
  report(
    `open to complete diagnostics, median of ${OPENS}`,
    percentile(
      opens.map(({ opening }) => opening),
      0.5,
    ),
  );
  report(
    'the first board',
    percentile(
      opens.map(({ boards }) => boards[0]),
      0.5,
    ),
  );
  report('the slowest later board meanwhile', Math.max(0, ...opens.flatMap(({ boards }) => boards.slice(1))));

  /** @type {Record<string, number[]>} */
  const times = {};
  for (let sample = 0; sample < SAMPLES; sample++) {
    const place = placeFor(sample);
    for (const typed of ['N{('[sample % 3], '']) {
      (times.keystroke ??= []).push(await time(() => client.type(place, typed)));
      (times['frame after it'] ??= []).push(await time(() => client.ask('scoresheet/frame', place)));
    }
    for (const [i, method] of [
      'textDocument/hover',
      'textDocument/inlayHint',
      'textDocument/completion',
      'scoresheet/frame',
    ].entries()) {
      (times[method.split('/')[1]] ??= []).push(
        await time(() => client.ask(method, placeFor(sample + (i + 1) * SAMPLES))),
      );
    }
  }
  for (let sample = 0; sample < boardMoves; sample++) {
    const stages = await timeBoardMove(client, lines, placeFor(sample), sample);
    for (const [name, milliseconds] of Object.entries(stages)) (times[name] ??= []).push(milliseconds);
  }
  for (const [name, values] of Object.entries(times))
    report(`${name}, 95th percentile`, percentile(values, 0.95));
  for (const method of ['documentSymbol', 'foldingRange']) {
    const [first, again] = [
      await time(() => client.ask(`textDocument/${method}`, placeFor(0))),
      await time(() => client.ask(`textDocument/${method}`, placeFor(0))),
    ];
    row(`${method}, first and again`, `${first.toFixed(0)} ms`, `then ${again.toFixed(0)} ms`);
  }

  const memory = [client.memory()];
  for (let edit = 1; edit <= edits; edit++) {
    await client.type(placeFor((edit - 1) >> 1), edit % 2 ? 'N' : '');
    if (edit % (edits / 4) === 0) memory.push(client.memory());
  }
  if (edits > 0)
    row(
      `memory, over ${edits} more edits`,
      `${Math.max(...memory).toFixed(0)} MB`,
      memory.map((each) => each.toFixed(0)).join(', '),
    );
  client.stop();
}
