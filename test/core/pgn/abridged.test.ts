// A game that is read with what is known from its last version must give what a fresh reading gives.
import { Chess } from 'chess.js';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { pgnLanguage } from '../../../core/chess/pgn/language';
import { GameReader } from '../../../core/chess/pgn/syntax/games';
import { cursorOnListed, graphsAt, moveListAt } from '../../../core/chess/reading/reader';
import { frameAt, navigate } from '../../../core/language/frame';
import { chaptersIn } from '../../../core/repertoire/tagged';
import { applyEdits, insertion } from '../../../core/text/edits';
import { changed, openPgn, problemsOf } from '../../support/document';
import { PGN_FRAGMENTS, movesIn } from '../../support/games';
import { scaledRuns } from '../../support/runs';

const OPTIONS = { editing: true };
const NO_FOLDS = { areAllFolded: false, exceptions: [] };
const NOTES = ['!', '?', ' $14', ' {a note}', ' {(so)\n\nand [%clk 0:01:00] so}', ' {[%eval 0.3]}'];
const ODD_NOTES = [' +-', ' ; 9. e4\n', ' {late} $2', ' 1-0 {inner}'];

const format = (text, layout) => applyEdits(text, pgnLanguage.format(text, {}, { continues: false, layout }));

/** A chapter with about so many moves, in variations up to eleven deep. Few moves are chosen from, so lines meet. */
function chapterText(seed, size, notes = NOTES) {
  const dice = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: 997 });
  let rolls = 0;
  const roll = (sides) => (dice[rolls % dice.length] + Math.floor(rolls++ / dice.length)) % sides;
  const lineFrom = (fen, budget, depth, taken) => {
    const chess = new Chess(fen);
    const length = Math.min(budget, 1 + roll(12) + (depth === 0 ? 6 : 0));
    const words = [];
    for (let at = 0, left = budget - length; at < length; at++) {
      const all = movesIn(chess).filter((san) => at > 0 || !taken.includes(san));
      const likely = all.filter((san) => /^Q|^[de]|^N[cf]/.test(san));
      const pool = likely.length > 0 ? likely : all;
      if (pool.length === 0) break;
      const before = chess.fen();
      const number = `${chess.moveNumber()}${chess.turn() === 'w' ? '.' : '...'}`;
      const { san } = chess.move(pool[roll(pool.length)]);
      const given = at === 0 ? taken : [];
      given.push(san);
      words.push(`${at === 0 && roll(9) === 0 ? '{first} ' : ''}${number} ${san}${notes[roll(60)] ?? ''}`);
      const mayBranch = depth < 11 && (at > 0 || (notes.length > 0 && roll(9) === 0));
      for (let more = at === length - 1 ? 4 : roll(4) - 1; mayBranch && more > 0 && left > 0; more--) {
        const share = more === 1 && at === length - 1 ? left : 1 + roll(left);
        const variation = lineFrom(before, share, depth + 1, given);
        if (variation) words.push(`(${variation})`);
        left -= share;
      }
    }
    return words.join(' ');
  };
  return `[Repertoire "white"]\n[Result "*"]\n\n${lineFrom(undefined, size, 0, [])} *\n`;
}

function actionFor(step, choice) {
  const { moves } = step.scene();
  const written = step.next().at(-1)?.scene();
  const onward = written?.moves[0] && [written.lastMove.join(''), written.moves[0]];
  const actions = [
    { kind: 'sign', nag: [2, 14][choice % 2] },
    { kind: 'comment', text: ['', 'new', 'one\n\ntwo'][choice % 3], isBefore: choice % 5 === 0 },
    { kind: 'shape', from: 'a1', to: 'h8', colour: 'G' },
    { kind: 'diagramMark' },
    { kind: 'promoteVariation' },
    { kind: 'makeMainLine' },
    { kind: 'deleteVariation' },
    { kind: 'deleteFromHere' },
    onward && { kind: 'line', moves: onward },
  ];
  return actions[choice % 13] ?? { kind: 'move', move: moves[choice % moves.length] ?? 'a1a2' };
}

function changeAt(analysis, offset, choice) {
  const step = analysis.stepAt(offset);
  return analysis.act(step, actionFor(step, choice));
}

const told = (step) => [step.span, step.index, step.lastIndex, step.scene()];

function rowsOf({ chapter, span }) {
  const row = (node) => [
    chapter.keys[node],
    chapter.moveOf(node),
    chapter.childrenOf(node),
    chapter.spanOf(node),
    chapter.endsItsLine(node),
    chapter.isOwnTurnAfter(node),
  ];
  return [span, Array.from({ length: chapter.size }, (_, node) => row(node))];
}

/** What an editor asks after a key, and then what needs the whole game. */
function answers(analysis, text, offset, choice, folds) {
  const cursor = { offset };
  const chapters = chaptersIn(analysis).map(rowsOf);
  const list = moveListAt(analysis, cursor, { folds, reach: choice % 150 }, '');
  const far = { folds, marked: list.current, around: choice % (list.length + 1), reach: 60 };
  const farList = moveListAt(analysis, cursor, far, '');
  const clicked = farList.paragraphs.at(-1).runs.find((run) => run.key !== undefined)?.key ?? 1;
  return {
    chapters,
    list,
    farList,
    spans: analysis.games.map(({ span }) => span),
    frame: frameAt(text, analysis, cursor),
    hover: analysis.hover(offset)?.paragraphs,
    hints: analysis.hints({ start: offset, end: offset + 80 }),
    completions: analysis.completions(offset).map(({ text, span }) => [text, span]),
    graphs: graphsAt(analysis, cursor),
    clicked: cursorOnListed(analysis, cursor, clicked),
    changes: [choice, choice + 4, choice + 8].map((each) => changeAt(analysis, offset, each)),
    places: ['last', 'mainLine', 'nextFork'].map((to) => navigate(analysis, cursor, { to })),
    next: analysis.stepAt(offset).next().map(told),
    problems: analysis.problems.map((each, at) => ({
      ...each,
      fixes: at < 2 ? each.fixes?.().map(({ title, edits }) => [title, edits]) : !each.fixes,
    })),
    tokens: analysis.games.map(({ start }) => start.game.tokens.length),
  };
}

const KEYS = [
  '(',
  ')',
  '{',
  '}',
  'N',
  'Cf3 ',
  '',
  ' ',
  '?',
  '3',
  ' (',
  ') ',
  '\n',
  ' {a} ',
  '[Result "0-0"]\n',
];
const natural = fc.noBias(fc.nat(99_999));
const edit = fc.record({
  kind: fc.constantFrom('key', 'key', 'key', 'board', 'board', 'undo', 'undo', 'fold'),
  place: natural,
  removed: fc.constantFrom(0, 0, 0, 1, 1, 4, 60),
  keys: fc.oneof({ weight: 3, arbitrary: fc.constantFrom(...KEYS) }, fc.constantFrom(...PGN_FRAGMENTS)),
  look: natural,
  choice: natural,
});
const chapter = fc
  .tuple(fc.nat(39), fc.constantFrom('packed', 'indented', 'loose'))
  .map(([seed, layout]) =>
    layout === 'loose'
      ? chapterText(seed, 200, [...NOTES, ...ODD_NOTES])
      : format(chapterText(seed, 200), layout),
  );

function expectSame(text, lineage, offset, choice = 1, folds = NO_FOLDS) {
  const starts = pgnLanguage.splitter.gameStarts(text, lineage);
  const analysis = pgnLanguage.analyze(text, OPTIONS, lineage);
  const isAbridged = analysis.stepAt(offset).game.lines.some(({ unread }) => unread);
  const fresh = pgnLanguage.analyze(text, OPTIONS);
  expect(starts).toEqual(fresh.games.map(({ span }) => span.start));
  expect(answers(analysis, text, offset, choice, folds)).toEqual(answers(fresh, text, offset, choice, folds));
  return { fresh, isAbridged };
}

test('after any edits, every answer is that of a fresh reading', () => {
  const counts = { abridged: 0, all: 0 };
  fc.assert(
    fc.property(chapter, fc.array(edit, { minLength: 4, maxLength: 8 }), (original, edits) => {
      const lineage = {};
      const texts = [original];
      let folds = NO_FOLDS;
      let { fresh } = expectSame(original, lineage, 0);
      for (const { kind, place, removed, keys, look, choice } of edits) {
        const text = texts.at(-1);
        const at = place % (text.length + 1);
        if (kind === 'key') texts.push(text.slice(0, at) + keys + text.slice(at + removed));
        if (kind === 'board') texts.push(applyEdits(text, changeAt(fresh, at, choice).edits ?? []));
        if (kind === 'undo' && texts.length > 1) texts.pop();
        if (kind === 'fold') {
          const { paragraphs } = moveListAt(fresh, { offset: at }, { folds, reach: 100 }, '');
          const exceptions = paragraphs.flatMap(({ variation }) => variation ?? []).slice(-1);
          folds = { areAllFolded: choice % 3 === 0, exceptions };
        }
        const offset = (look % 2 === 0 ? at : look) % (texts.at(-1).length + 1);
        const result = expectSame(texts.at(-1), lineage, offset, choice, folds);
        fresh = result.fresh;
        counts.all++;
        counts.abridged += Number(result.isAbridged);
      }
    }),
    scaledRuns(20),
  );
  expect(counts.abridged).toBeGreaterThan(counts.all / 2);
});

const FILLER = `{${'far '.repeat(12)}}`;
const SOUND = '(2. Qh5 Nc6 3. Qf3 Nf6 4. Qe2 d6)';
const game = (head, moves = '1. e4 e5 2. Nf3', variation = SOUND) =>
  `${head}\n\n${moves} ${FILLER} ${variation} ${FILLER} 2... Nc6 *\n`;
const fenWith = (number) =>
  `[SetUp "1"]\n[FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 ${number}"]`;
const nested = (depth) => `1. e4 e5 2. Nf3 ${'(2. d4 '.repeat(depth)}`;
const TWO_DEEP = `(2. Qh5 Nc6 3. Qf3 (3. Qg4 d6) 3... Nf6)`;
const UNNUMBERED = '(Qh5 Nc6 3. Qf3)';
const ODD_LINE_ENDS =
  '[Event "?"]\n\n1. e4 e5 2. Nf3\n (2. Qh5\nNc6\n3. Qf3\nNf6\n4. Qe2\nd6)\n2... Nc6\n*\n';

test.each([
  ['a move above it changes', game(''), game('', '1. d4 e5 2. Nf3')],
  [
    'the game starts on another move number',
    game(fenWith(1), 'e4 e5 Nf3', UNNUMBERED),
    game(fenWith(7), 'e4 e5 Nf3', UNNUMBERED),
  ],
  ['the game becomes another variant', game('[Variant "Standard"]'), game('[Variant "Atomic"]')],
  [
    'the other moves turn German',
    game('', undefined, '(2. Qh5 a6 3. a3)'),
    game('', '1. Sf3 Sf6 2. Sc3 Sc6 3. Sb1 Sb8 4. e4', '(2. Qh5 a6 3. a3)'),
  ],
  ['it comes to lie too deep', game('', nested(1), TWO_DEEP), game('', nested(999), TWO_DEEP)],
  [
    'the next game starts in its comment',
    game('', undefined, '(2. Qh5 Nc6 {a\n\n[B "c} 3. Qf3)').replace('2... Nc6', '{d"'),
    game('', undefined, '(2. Qh5 Nc6 {a\n\n[B "c} 3. Qf3)').replace('2... Nc6 *', '{d"]\n1. d4 *'),
  ],
  ['its line ends decide the layout', ODD_LINE_ENDS, ODD_LINE_ENDS],
])('a sound variation is read anew when %s', (_, before, after) => {
  const lineage = {};
  expectSame(before, lineage, 0);
  expect(expectSame(before, lineage, 0).isAbridged).toBe(true);
  expectSame(after, lineage, 0);
  expectSame(before, lineage, 0);
});

const LONG_CHAPTER = chapterText(5, 5000, []);

describe.each(['packed', 'indented'])('in a long %s chapter of an open document', (layout) => {
  afterEach(() => vi.restoreAllMocks());
  const text = format(LONG_CHAPTER, layout);
  const places = [0.2, 0.5, 0.8].map((share) => text.indexOf('. ', share * text.length) + 2);

  /** All that follows an edit when the board is open. */
  function follow(document, { start, end, text: typed }) {
    const [section] = document.sections;
    const next = changed(document, [{ range: section.rangeOf({ start, end }), text: typed }]);
    const { chess, text } = next.sections[0];
    problemsOf(next);
    chaptersIn(chess);
    frameAt(text, chess, { offset: start });
    moveListAt(chess, { offset: start }, { folds: NO_FOLDS, reach: 200 }, '');
    return next;
  }

  /** In tokens. */
  function longestReading(work) {
    const next = vi.spyOn(GameReader.prototype, 'next');
    work();
    const lengths = next.mock.results.map(({ value }) => value?.tokens.length ?? 0);
    next.mockRestore();
    return Math.max(...lengths);
  }

  const opened = () => follow(openPgn(text), { start: 0, end: 0, text: '' });
  const tokenCount = pgnLanguage.analyze(text, {}).games[0].start.game.tokens.length;

  test.each(['N', '{', '(', ')'])('typing %s and deleting it reads less than half of the game', (key) => {
    let document = opened();
    for (const start of places) {
      for (const edit of [insertion(start, key), { start, end: start + 1, text: '' }])
        expect(longestReading(() => (document = follow(document, edit)))).toBeLessThan(tokenCount / 2);
    }
  });

  test('so does a move on the board', () => {
    let document = opened();
    for (const offset of places) {
      const longest = longestReading(() => {
        const { chess } = document.sections[0];
        const step = chess.stepAt(offset);
        const { edits } = chess.act(step, { kind: 'move', move: step.scene().moves.at(-1) });
        document = follow(document, edits[0]);
      });
      expect(longest).toBeLessThan(tokenCount / 2);
    }
  });
});
