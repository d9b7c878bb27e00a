// Two people edit a file at random. What the merge holds is judged by sets of lines and notes, apart from the merge's own code.
import { Chess } from 'chess.js';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffGames, mergeGames, parsePgn, writePgn } from '../../library';
import { formatPgn } from '../../core/chess/pgn/format';
import { applyEdits } from '../../core/text/edits';
import { errorsIn, everyResolution, taking } from '../support/conflicts';
import { PGN_FRAGMENTS, annotatedGame, damagedPgn, spliced, splices } from '../support/games';
import { scaledRuns } from '../support/runs';

function nodesOf(game) {
  const nodes = [game];
  for (const node of nodes) nodes.push(...node.children);
  return nodes;
}

function addMove(node, choice) {
  const moves = new Chess(node.fen).moves();
  return moves.length > 0 ? node.add(moves[choice % Math.min(3, moves.length)]) : node;
}

/** Each takes a node, a number to choose by, words that nobody else writes, and the game. */
const EDITS = [
  (node, choice) => addMove(node, choice),
  (node, choice, words) => addMove(addMove(node, choice), choice).comments.push(words),
  (node, _, words) => node.comments.push(words),
  (node, _, words) => node.comments.splice(0, 1, words),
  (node) => node.comments.pop(),
  (node, choice) => node.nags?.splice(0, 9, [1, 2, 14, 16, 146][choice % 5]),
  (node, choice) => node.comments.push(`[%csl Ga${1 + (choice % 8)}]`),
  (node) => node.children.reverse(),
  (node, choice) => node.children.splice(choice % 2, 1),
  (_node, choice, words, game) => (game.tags[['Annotator', 'Opening'][choice % 2]] = words),
];

const number = fc.noBias(fc.nat(9999));
const side = fc.record({
  edits: fc.array(fc.tuple(number, number, number, number), { maxLength: 8, size: 'max' }),
  fileEdit: fc.tuple(number, number),
  layout: fc.constantFrom('packed', 'indented', undefined, undefined),
});

function edited(base, { edits, fileEdit: [kind, place], layout }, who) {
  const texts = [...base];
  for (const [index, [which, where, what, choice]] of edits.entries()) {
    const [game] = parsePgn(texts[which % texts.length]);
    const nodes = nodesOf(game);
    // The first moves are chosen more often, so that the two sides meet.
    const node = nodes[where % (where % 2 ? nodes.length : Math.min(4, nodes.length))];
    EDITS[what % EDITS.length](node, choice, `${who}${index}`, game);
    texts[which % texts.length] = writePgn(game);
  }
  if (kind % 6 === 0) texts.splice(place % texts.length, 1);
  if (kind % 6 === 1) texts.splice(place % texts.length, 0, `[Event "${who}"]\n\n1. h4 {${who}} *\n\n`);
  if (kind % 6 === 2) texts.reverse();
  const text = texts.join('');
  return layout ? applyEdits(text, formatPgn(text, { layout }).edits) : text;
}

const versions = fc
  .tuple(fc.array(annotatedGame, { minLength: 1, maxLength: 3 }), side, side)
  .map(([games, ours, theirs]) => {
    const named = games.map(
      (text, at) => `[Event "G${at}"]\n[Guid "${at}"]\n\n${text.replace(/^\[[^]*?\n\n/, '')}\n`,
    );
    return {
      base: named.join(''),
      ours: edited(named, ours, 'ours'),
      theirs: edited(named, theirs, 'theirs'),
    };
  });

/** Every tag, line, sign, word and command of a text, each with its game and its moves. */
function factsOf(text) {
  const facts = new Set();
  for (const game of parsePgn(text)) {
    for (const tag of Object.entries(game.tags)) facts.add(`${game.tags.Event} [${tag}]`);
    const paths = [[game, game.tags.Event]];
    for (const [node, path] of paths) {
      const comments = [...(node.startingComments ?? []), ...node.comments].join(' ');
      const words = comments.split(/[\s,[\]]+/).filter(Boolean);
      for (const note of ['', ...(node.nags ?? []), ...words]) facts.add(`${path}: ${note}`);
      for (const child of node.children) paths.push([child, `${path} ${child.san}`]);
    }
  }
  return facts;
}

const sides = (text) => ['ours', 'theirs'].map((each) => factsOf(taking(text, () => each)));
const holds = (law) => fc.assert(fc.property(versions, law), scaledRuns(100));

test('merging with an unchanged side gives the other, and with a reformatted one its games', () => {
  holds(({ ours, base }) => {
    expect([mergeGames(ours, base, base).text, mergeGames(base, base, ours).text]).toEqual([ours, ours]);
    const reformatted = applyEdits(base, formatPgn(base, { layout: 'indented' }).edits);
    expect(diffGames(base, reformatted)).toEqual([]);
    for (const { text } of [mergeGames(ours, base, reformatted), mergeGames(reformatted, base, ours)])
      expect(factsOf(text)).toEqual(factsOf(ours));
  });
});

test('the two orders give the same lines and notes', () => {
  holds(({ ours, base, theirs }) => {
    const [forth, back] = [mergeGames(ours, base, theirs), mergeGames(theirs, base, ours)];
    expect(sides(forth.text)).toEqual(sides(back.text).reverse());
  });
});

test('nothing that a side added is lost, nothing is made up, and any mix of sides is valid', () => {
  holds(({ ours, base, theirs }) => {
    const { text, conflicts } = mergeGames(ours, base, theirs);
    const [old, own, other] = [base, ours, theirs].map(factsOf);
    const [forUs, forThem] = sides(text);
    expect([...own].filter((fact) => !old.has(fact) && !forUs.has(fact))).toEqual([]);
    expect([...other].filter((fact) => !old.has(fact) && !forThem.has(fact))).toEqual([]);
    expect([...forUs, ...forThem].filter((fact) => !own.has(fact) && !other.has(fact))).toEqual([]);
    expect(everyResolution(text).flatMap(errorsIn)).toEqual([]);
    expect(errorsIn(text).map(({ code }) => code)).toEqual(Array(2 * conflicts).fill('conflict-marker'));
  });
});

test('diff finds a change wherever the lines or notes differ', () => {
  holds(({ ours, base }) => {
    const [old, now] = [base, ours].map((text) => String([...factsOf(text)].sort()));
    if (old !== now) expect(diffGames(base, ours)).not.toEqual([]);
  });
});

test('any three texts merge, and what is only on one side is not lost', () => {
  fc.assert(
    fc.property(damagedPgn, splices(PGN_FRAGMENTS), splices(PGN_FRAGMENTS), (base, ourEdits, theirEdits) => {
      const [ours, theirs] = [spliced(base, ourEdits), spliced(base, theirEdits)].map((text, at) =>
        text.replace(at === 0 ? ' 1.' : ' *', ` {only${at}}$&`),
      );
      const { text } = mergeGames(ours, base, theirs);
      const marks = (each) => new Set(each.match(/only\d/g));
      expect(marks(text)).toEqual(marks(ours + theirs));
      expect(diffGames(ours, ours)).toEqual([]);
      expect(diffGames(base, ours).length).toBeGreaterThanOrEqual(marks(ours).size);
    }),
    scaledRuns(50),
  );
});
