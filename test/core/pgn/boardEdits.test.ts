// After a board edit, chessops sees the same game but for the intended change.
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { pgnLanguage } from '../../../core/chess/pgn/language';
import { legalMoves } from '../../../core/chess/rules/fullRules';
import { writeSan } from '../../../core/chess/rules/san';
import { writeUci } from '../../../core/chess/rules/uci';
import { applyEdits } from '../../../core/text/edits';
import { seenByChessops, wrappedGame } from '../../support/chessops';
import { choices } from '../../support/games';
import { DATA, lacksData } from '../../support/machine';
import { scaledRuns } from '../../support/runs';

/** Our step beside chessops's node, for every move of a game. */
function pairs(step, parent) {
  return step
    .next()
    .flatMap((next, i) => [
      { step: next, node: parent.children[i], parent },
      ...pairs(next, parent.children[i]),
    ]);
}

const firstOfLine = (all, { line }) => all.find(({ step }) => step.line === line && step.at === 0);
const isInside = (line, outer) => line === outer || (line.parentAt === 0 && isInside(line.parent, outer));

/** Each makes its change in chessops's tree, and returns the action that should make it in the text. */
const EDITS = {
  delete(all, { step }) {
    if (!step.line.parent) return undefined;
    const { parent } = firstOfLine(all, step);
    const doomed = all.filter((each) => each.parent === parent && isInside(each.step.line, step.line));
    parent.children = parent.children.filter((child) => !doomed.some(({ node }) => node === child));
    return { kind: 'deleteVariation' };
  },
  promote(all, { step }) {
    const { line } = step;
    if (!line.parent) return undefined;
    const { node, parent } = firstOfLine(all, step);
    const replaced = all.find(
      (each) => each.step.line === line.parent && each.step.at === line.parentAt,
    ).node;
    const others = parent.children.filter((each) => each !== node);
    parent.children = others.toSpliced(others.indexOf(replaced), 0, node);
    // A main line has no place for a comment before a move, so it stays with the move, after it.
    if (parent.children[0] === node) node.comments.unshift(...node.startingComments.splice(0));
    return { kind: 'promoteVariation' };
  },
  sign(_, { node }) {
    const rival = node.nags.findIndex((nag) => nag >= 1 && nag <= 6);
    node.nags =
      rival < 0 ? [1, ...node.nags] : node.nags.toSpliced(rival, 1, ...(node.nags[rival] === 1 ? [] : [1]));
    return { kind: 'sign', nag: 1 };
  },
  removeArrow(_, { node }) {
    if (node.comments[0] !== '[%cal Ge2e4]') return undefined;
    node.comments.shift();
    return { kind: 'shape', from: 'e2', to: 'e4', colour: 'G' };
  },
  addArrow(_, { node }) {
    if (node.comments.length > 0) return undefined;
    node.comments.push('[%cal Ra1a2]');
    return { kind: 'shape', from: 'a1', to: 'a2', colour: 'R' };
  },
  move(_, { step, node }) {
    const position = step.position();
    const move = legalMoves(position).find((each) => !step.next().some((next) => next.move === each));
    if (!move) return undefined;
    node.children.push({
      san: writeSan(position, move),
      nags: [],
      comments: [],
      startingComments: [],
      children: [],
    });
    return { kind: 'move', move: writeUci(position, move) };
  },
};

/** Says whether the edit applied. */
function checkEdit(text, edit, choice) {
  const analysis = pgnLanguage.analyze(text, {});
  const [expected] = seenByChessops(text);
  const all = pairs(analysis.games[0].start, expected);
  const chosen = all[choice % all.length];
  const action = edit(all, chosen);
  if (!action) return false;
  const edited = applyEdits(text, analysis.act(chosen.step, action).edits);
  expect(seenByChessops(edited), edited).toEqual([expected]);
  expect(pgnLanguage.check(edited, {}).problems.filter(({ severity }) => severity === 'error')).toEqual([]);
  return true;
}

test.each(Object.keys(EDITS))('%s, in any layout', (name) => {
  let applied = 0;
  fc.assert(
    fc.property(wrappedGame, choices(8), (text, list) => {
      for (const choice of list) applied += Number(checkEdit(text, EDITS[name], choice));
    }),
    scaledRuns(50),
  );
  expect(applied).toBeGreaterThan(0);
});

describe.skipIf(lacksData())('on real games', () => {
  test.each([
    'pgn/nested-variations.pgn',
    'pgn/informant-d00-8bit.pgn',
    'pgn/scid-style-indented.pgn',
    'repertoire/caro-kann-black.pgn',
  ])('%s', (name) => {
    const whole = readFileSync(join(DATA, name), 'latin1');
    const games = pgnLanguage.analyze(whole, {}).games.map(({ span }) => whole.slice(span.start, span.end));
    const chosen = games
      .filter((text) => text.includes('(') && seenByChessops(text).length === 1)
      .slice(0, Number(process.env.REAL_GAMES ?? 4));
    const applied = chosen.flatMap((text) =>
      Object.values(EDITS).flatMap((edit) =>
        [3, 17, 40, 97].filter((choice) => checkEdit(text, edit, choice)),
      ),
    );
    expect(applied.length).toBeGreaterThan(5);
  });
});
