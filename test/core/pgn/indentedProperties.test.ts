import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Draft } from '../../../core/chess/pgn/edit/draft';
import { pgnLanguage } from '../../../core/chess/pgn/language';
import { applyEdits } from '../../../core/text/edits';
import { seenByChessops, wrappedGame } from '../../support/chessops';
import { annotatedGame, choices, damagedPgn } from '../../support/games';
import { findProgram, lacksProgram } from '../../support/machine';
import { allSteps, wholeTree } from '../../support/tree';
import finds from './fuzzFinds.json';

const analyze = (text) => pgnLanguage.analyze(text, {});
const format = (text, layout?) =>
  applyEdits(text, pgnLanguage.format(text, {}, { continues: false, layout }));
const stepsOf = (text) => allSteps(analyze(text).stepAt(0).seek(0));
const hasEmptyLine = (text) => /\n\s*\n/.test(text.replace(/^(\[.*\]\r?\n)+\r?\n/, ''));

const game = fc
  .tuple(fc.oneof(annotatedGame, wrappedGame), fc.constantFrom('\n', '\r\n'))
  .map(([text, end]) => text.replaceAll('\n', end));
const indentedGame = game.map((text) => format(text, 'indented'));

test('indenting any text keeps its games, and changes nothing the second time', () => {
  fc.assert(
    fc.property(fc.oneof(damagedPgn, game), (text) => {
      const formatted = format(text, 'indented');
      expect(wholeTree(analyze(formatted))).toEqual(wholeTree(analyze(text)));
      expect(format(formatted, 'indented')).toBe(formatted);
    }),
    { examples: finds.map((text) => [text]) },
  );
});

test('a formatted game keeps its layout and its line ends, and has no empty line', () => {
  fc.assert(
    fc.property(game, fc.constantFrom('packed', 'indented'), (text, layout) => {
      const formatted = format(text, layout);
      expect(format(formatted)).toBe(formatted);
      expect(format(formatted, 'packed')).toBe(format(text, 'packed'));
      expect(hasEmptyLine(formatted)).toBe(false);
      expect(new Set(formatted.match(/\r?\n/g))).toEqual(new Set(text.match(/\r?\n/g)));
    }),
  );
});

test('chessops reads both layouts alike', () => {
  fc.assert(
    fc.property(wrappedGame, (text) => {
      expect(seenByChessops(format(text, 'indented'))).toEqual(seenByChessops(format(text, 'packed')));
    }),
  );
});

test.skipIf(lacksProgram('pgn-extract'))('so does pgn-extract', () => {
  // It knows no `;` comments.
  const games = fc.sample(wrappedGame, 100).map((text) => text.replaceAll('; to the end', ''));
  const [indented, packed] = ['indented', 'packed'].map((layout) =>
    execFileSync(findProgram('pgn-extract'), ['-s'], {
      input: format(games.join('\n'), layout),
      stdio: 'pipe',
    }).toString(),
  );
  expect(indented).toBe(packed);
  expect(indented.match(/^\[Event /gm)).toHaveLength(games.length);
});

/** The lines of each text between those that both start and end with. */
function changedLines(before, after) {
  const [old, now] = [before, after].map((text) => text.split(/\r?\n/));
  while (old.length > 0 && old[0] === now[0]) [old, now].forEach((lines) => lines.shift());
  while (old.length > 0 && old.at(-1) === now.at(-1)) [old, now].forEach((lines) => lines.pop());
  return [old, now];
}

test("typing a sign, a comment or a variation and formatting again changes only that move's line", () => {
  fc.assert(
    fc.property(indentedGame, fc.nat(9999), fc.nat(3), (text, choice, kind) => {
      const steps = stepsOf(text).slice(1);
      const { span } = steps[choice % steps.length];
      fc.pre(!/[!?]/.test(text[span.end]));
      const typed = [
        ' $18',
        ' {short}',
        ` {${'long '.repeat(30)}}`,
        ` (${text.slice(span.start, span.end)})`,
      ][kind];
      const edited = format(text.slice(0, span.end) + typed + text.slice(span.end), 'indented');
      const [old] = changedLines(text, edited);
      const ownLine = text.split(/\r?\n/)[text.slice(0, span.end).split('\n').length - 1];
      expect([[], [ownLine]]).toContainEqual(old);
    }),
  );
});

function actionFor(step, choice) {
  const { moves } = step.scene();
  const actions = [
    { kind: 'sign', nag: [1, 14][choice % 2] },
    { kind: 'comment', text: ['', 'new', 'one\n\ntwo', 'long '.repeat(30)][choice % 4] },
    { kind: 'shape', from: 'a1', to: 'h8', colour: 'G' },
    { kind: 'promoteVariation' },
    { kind: 'deleteVariation' },
  ];
  return (
    actions[choice % 7] ??
    (moves.length > 0 ? { kind: 'move', move: moves[choice % moves.length] } : actions[0])
  );
}

/** As the tree spells it: a sign that was read after a comment goes before it at the first edit near it. */
const tidyGame = indentedGame.map((text) => format(text.replace(/\} \$16/g, '}'), 'indented'));

test('the board leaves an indented game just as formatting would', () => {
  fc.assert(
    fc.property(tidyGame, choices(8), (original, list) => {
      let text = original;
      for (const choice of list) {
        // A text that is the same in both layouts counts as packed.
        if (format(text, 'packed') === text) break;
        const steps = stepsOf(text);
        const step = steps[(choice >> 3) % steps.length];
        const change = analyze(text).act(step, actionFor(step, choice));
        if ('refusal' in change) continue;
        text = applyEdits(text, change.edits);
        expect(text).toBe(format(text, 'indented'));
      }
    }),
  );
});

test('so does any change of the tree, in any number of places', () => {
  fc.assert(
    fc.property(tidyGame, choices(4), (text, list) => {
      fc.pre(format(text, 'packed') !== text);
      const draft = new Draft(analyze(text).stepAt(0).game);
      const nodes = [...draft.tree.children];
      for (const node of nodes) nodes.push(...node.children);
      for (const choice of list) {
        const node = nodes[(choice >> 2) % nodes.length];
        if (choice % 2 === 0) node.children.shift();
        else
          for (let each = node; each.parent; each = each.parent)
            each.parent.children.sort((a, b) => Number(b === each) - Number(a === each));
      }
      const edited = applyEdits(text, draft.change(draft.tree).edits);
      expect(edited).toBe(format(edited, 'indented'));
      expect(stepsOf(edited)).toHaveLength(countOf(draft.tree));
    }),
  );
});

const countOf = ({ children }) => children.reduce((sum, child) => sum + countOf(child), 1);

test('the board adds no empty line to a game in any layout', () => {
  fc.assert(
    fc.property(wrappedGame, choices(8), (original, list) => {
      let text = original;
      for (const choice of list) {
        const steps = stepsOf(text);
        const step = steps[(choice >> 3) % steps.length];
        text = applyEdits(text, analyze(text).act(step, actionFor(step, choice)).edits ?? []);
        expect(hasEmptyLine(text)).toBe(false);
      }
    }),
  );
});
