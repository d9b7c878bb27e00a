import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openDatabase } from '../../library/index';
import { folderWith } from '../support/folder';

async function roundsFound(text, filters) {
  const database = await openDatabase([folderWith({ 'a.pgn': text })]);
  const rounds = [];
  for await (const { tags } of database.find(filters)) rounds.push(tags.Round);
  return rounds.join(' ');
}

describe('opponent-elo', () => {
  const game = (round, white, whiteElo, black, blackElo) =>
    `[Round "${round}"]\n[White "${white}"]\n[WhiteElo "${whiteElo}"]\n[Black "${black}"]\n[BlackElo "${blackElo}"]\n\n1. e4 *\n\n`;
  const GAMES =
    game(1, 'Roy, Ann', 2000, 'Lee, Bo', 1800) +
    game(2, 'Lee, Bo', 2200, 'Roy, Ann', 1500) +
    game(3, 'Roy, Ann', 2000, 'Lee, Bo', 2201) +
    game(4, 'Roy, Ann', 2000, 'Lee, Bo', '?') +
    game(5, 'Roy,A', 1700, 'Roy, Ann', 2000);

  test.each([
    [{ player: 'Ann Roy', opponentElo: '1800..2200' }, '1 2'],
    [{ opponentElo: '2200..', player: 'Ann Roy' }, '2 3'],
    [{ white: 'Ann Roy', opponentElo: '..1800' }, '1'],
    [{ black: 'Ann Roy', 'opponent-elo': '2000..' }, '2'],
    [{ player: ['lee', 'roy'], opponentElo: '..1600' }, '2'],
    [{ player: 'Ann Roy', not: 'opponent-elo:1800..2200' }, '3 4 5'],
  ])('%j finds rounds %s', async (filters, rounds) => {
    expect(await roundsFound(GAMES, filters)).toBe(rounds);
  });

  test.each([
    [{ opponentElo: '1800..' }, 'say whose opponents'],
    [{ not: { player: 'roy' }, opponentElo: '1800..' }, 'say whose opponents'],
    [{ player: 'roy', opponentElo: '1800' }, 'no range of ratings'],
    [{ player: 'roy', opponentElo: '..' }, 'no range of ratings'],
    [{ player: 'roy', opponentElo: '2200..1800' }, 'ends before it starts'],
  ])('refuses %j', async (filters, message) => {
    await expect(roundsFound(GAMES, filters)).rejects.toThrow(message);
  });
});

describe('in-repertoire', () => {
  const games = (...lines) => lines.map((moves, at) => `[Round "${at + 1}"]\n\n${moves} *\n\n`).join('');
  const BLACK = '[Repertoire "black"]\n\n';

  test('finds the games that reach the end of a line, also by the moves of another line', async () => {
    const folder = folderWith({
      'a.pgn': `${BLACK}1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 *\n`,
      'b.pgn': `${BLACK}1. c4 Nf6 (1... e5? 2. g3) 2. Nc3 e6 3. d4 *\n`,
    });
    const text = games(
      '1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 4. e3',
      '1. c4 Nf6 2. Nc3 e6 3. d4 Bb4',
      '1. c4 Nf6 2. Nc3 e6 3. d4 d5',
      '1. d4 Nf6 2. c4 e6 3. Nc3',
      '1. d4 e6 2. c4 Nf6 3. Nc3 Bb4',
      '1. c4 e5 2. g3',
    );
    expect(await roundsFound(text, { inRepertoire: folder })).toBe('1 2');
    expect(
      await roundsFound(text, { inRepertoire: ['a.pgn', 'b.pgn'].map((name) => join(folder, name)) }),
    ).toBe('1 2');
    expect(await roundsFound(text, { not: { inRepertoire: folder } })).toBe('3 4 5 6');
  });

  test('enters a chapter that is set up, and needs no Repertoire tag', async () => {
    const fen = 'rnbqkb1r/pppp1ppp/4pn2/8/2PP4/8/PP2PPPP/RNBQKBNR w KQkq - 0 3';
    const inRepertoire = folderWith({ 'a.pgn': `[FEN "${fen}"]\n\n3. g3?! d5 *\n` });
    const text = games('1. c4 e6 2. d4 Nf6 3. g3 d5', '1. c4 e6 2. d4 Nf6 3. g3 c5', '1. e4');
    expect(await roundsFound(text, { inRepertoire })).toBe('1');
  });

  test('a chapter is no model game', async () => {
    const chapter = `[Round "9"]\n${BLACK}1. e4 c6 *\n\n`;
    const inRepertoire = folderWith({ 'a.pgn': chapter });
    expect(await roundsFound(chapter + games('1. e4 c6'), { inRepertoire })).toBe('1');
  });

  test('refuses a repertoire that is missing or empty', async () => {
    const folder = folderWith({ 'a.pgn': `${BLACK}*\n` });
    await expect(roundsFound('', { inRepertoire: folder })).rejects.toThrow('has no move');
    await expect(roundsFound('', { inRepertoire: join(folder, 'b.pgn') })).rejects.toThrow('no such file');
  });
});
