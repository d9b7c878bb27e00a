import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { folderWith } from '../support/folder';
import { at, startServer } from '../support/lsp';

const chapter = (title, moves, name = 'black') =>
  `[Event "${title}"]\n[Repertoire "${name}"]\n\n${moves} *\n\n`;
const puzzle = (fen, moves, tags = '') => `[Event "Puzzle"]\n${tags}[FEN "${fen}"]\n\n${moves} *\n\n`;
const BACK_RANK = '6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1';

/** Does what our client does: holds the session and the log. */
async function trainee(text, { files = {}, language = 'pgn', log = [] } = {}) {
  const server = await startServer({ params: { rootUri: pathToFileURL(folderWith(files)).href } });
  const ask = (method, params = {}) => server.connection.sendRequest(`scoresheet/${method}`, params);
  const { uri } = await server.open(language, text);
  const share = () => ask('trainingLogs', { logs: [{ name: 'log', text: log.join('\n') }] });
  let session;
  function take(reply) {
    if (reply.record) log.push(reply.record);
    session = reply.session ?? session;
    return reply.view ?? reply;
  }
  const start = async (subject) =>
    share().then(() => ask('startTraining', { subject, notes: [] }).then(take));
  const choices = (job, position = at(0, 0)) =>
    share().then(() => ask('trainingChoices', { job, place: { uri, position } }));
  const input = async (input) => take(await ask('trainingTurn', { session, input }));
  return {
    log,
    input,
    due: () => share().then(() => ask('trainingDue')),
    choices,
    labels: async (job, position?) =>
      (await choices(job, position)).map(({ label, description }) => `${label} (${description})`),
    choose: async (job, label, position?) =>
      start((await choices(job, position)).find((each) => each.label.includes(label)).subject),
    solve: () => start({ job: 'solve', uri }),
    /** Gives the view after the last. */
    async play(...moves) {
      let view;
      for (const move of moves) view = await input({ kind: 'move', move });
      return view;
    },
  };
}

describe('a drill', () => {
  const CARO = chapter(
    'Caro 2...d5',
    '1. e4 c6 2. d4 d5 {Strike} (2... e5? {Loses a pawn} 3. dxe5 Qa5+) 3. e5 Bf5',
  );

  test('offers the repertoire, the cursor and each chapter, open or on disk', async () => {
    const files = { 'more.pgn': chapter('Slav', '1. d4 d5') + chapter('King', '1. e4', 'white') };
    const { labels } = await trainee(CARO, { files });
    expect(await labels('drill', at(3, 13))).toEqual([
      'The whole repertoire: black (0 due · 4 new)',
      'The lines from the cursor, after 2. d4 (0 due · 2 new)',
      'This chapter: Caro 2...d5 (0 due · 3 new)',
      'Chapter: Slav (0 due · 1 new)',
      'The whole repertoire: white (0 due · 1 new)',
      'Chapter: King (0 due · 1 new)',
    ]);
  });

  test('says nothing of an answer until it is missed, and then asks it again', async () => {
    const { choose, play, log } = await trainee(CARO);
    await choose('drill', 'This chapter');
    const { pictures, ...words } = await play('c6');
    expect(JSON.stringify(words)).not.toMatch(/d5|Strike/);
    expect(pictures.flatMap(({ shapes }) => shapes)).toEqual([]);
    expect(await play('e5')).toMatchObject({
      verdict: { text: 'Not 2... e5. The move is 2... d5.' },
      paragraphs: ['2... d5: Strike', '2... e5: Loses a pawn', 'Chapter: Caro 2...d5'],
      counts: '1 due · 1 new',
    });
    expect(await play('a6')).toEqual({ refusal: 'Play the move that is shown' });
    expect(await play('d5', 'Bf5')).toMatchObject({
      prompt: 'Black to play, once more',
      line: '1. e4 c6 2. d4',
    });
    expect((await play('d5')).prompt).toBe('Finished: 2 of 3 right at the first try');
    expect(log.map((line) => JSON.parse(line).right)).toEqual([true, false, true, true]);
  });

  test('takes a move that another chapter prepares, by transposition too', async () => {
    const other = chapter('Other', '1. d4 c6 2. e4 g6') + chapter('Blitz', '1. e4 e5', 'black blitz');
    const { choose, play } = await trainee(CARO + other);
    await choose('drill', 'This chapter');
    expect((await play('c6', 'g6')).verdict.text).toBe(
      '2... g6 is right. This line goes on with 2... d5, which is prepared too.',
    );
    await choose('drill', 'The lines', at(3, 4));
    expect((await play('Bf5')).verdict.isRight).toBe(true);
    await choose('drill', 'This chapter');
    expect((await play('e5')).verdict.isRight).toBe(false);
  });

  test('follows the move that was chosen, and says when it leaves a line', async () => {
    const { choose, play } = await trainee(chapter('Both', '1. e4 c6 (1... e6 2. d4 d5) 2. Nc3 d5'));
    await choose('drill', 'whole');
    expect(await play('e6')).toMatchObject({
      verdict: { text: '1... e6 is right.' },
      line: '1. e4 e6 2. d4',
    });
    const { verdict, line, pictures } = await play('d5');
    expect([verdict.text, line]).toEqual(['2... d5 is right. Now another line.', '1. e4 c6 2. Nc3']);
    expect(pictures[0].endsLine).toBe(true);
    expect((await play('h6', 'd5', 'd5')).paragraphs).toEqual(['Missed: 1. e4 c6 2. Nc3 d5']);
  });

  test('refuses what is no legal move, and logs no miss', async () => {
    const { choose, play, log } = await trainee(CARO);
    await choose('drill', 'whole');
    for (const word of ['hello', 'Ke7', '--']) expect(await play(word)).toHaveProperty('refusal');
    expect(log).toEqual([]);
  });

  test('asks what is due first, after the chapters were renamed and merged', async () => {
    const { choose, play, log } = await trainee(CARO);
    await choose('drill', 'whole');
    await play('c6', 'd5', 'h6');
    const later = await trainee(chapter('All', '1. d4 (1. e4 c6 2. d4 d5 3. e5 Bf5) 1... d5'), { log });
    expect(await later.due()).toBe(1);
    expect(await later.choose('drill', 'whole')).toMatchObject({
      line: '1. e4 c6 2. d4 d5 3. e5',
      counts: '1 due · 1 new',
    });
  });

  test('with no repertoire, says how to make one, and counts nothing', async () => {
    const { choices, due } = await trainee('1. e4 *');
    expect((await choices('drill')).refusal).toContain('Mark as Repertoire');
    expect(await due()).toBeNull();
  });
});

describe('a puzzle', () => {
  test('takes any mate, but not the variation that was played in the game', async () => {
    const { solve, play, input } = await trainee(
      puzzle(BACK_RANK, '1. Ra8# (1. Ra7?? {Played in the game})'),
    );
    await solve();
    expect((await play('Ra7')).paragraphs).toEqual(['1. Ra7: Played in the game']);
    await input({ kind: 'next' });
    expect((await play('Re8')).verdict.text).toBe('1. Re8# solves it.');
  });

  test('takes a move that is typed with its number', async () => {
    const { solve, play } = await trainee(puzzle(BACK_RANK, '1. Ra8#'));
    await solve();
    expect((await play('1. Ra8')).verdict.text).toBe('1. Ra8# solves it.');
  });

  test('does not name its solution in its introduction', async () => {
    const { solve } = await trainee(puzzle(BACK_RANK, '{Ra7 is slow, and 1.Ra8#! wins.} 1. Ra8#'));
    expect((await solve()).paragraphs).toEqual(['Ra7 is slow, and 1.…! wins.']);
  });

  test.each(['Ta8#', 'Ra1-a8', '♖a8', 'Rxa8+', 'a1a8'])('nor where it is spelt %s', async (spelling) => {
    const { solve } = await trainee(puzzle(BACK_RANK, `{Look at a8: ${spelling} wins.} 1. Ra8#`));
    expect((await solve()).paragraphs).toEqual(['Look at a8: … wins.']);
  });

  test('nor castling that is spelt with zeros', async () => {
    const { solve } = await trainee(puzzle('5k2/8/8/8/8/8/8/R3K2R w KQ', '{Not 0-0-0 but 0-0+.} 1. O-O+'));
    expect((await solve()).paragraphs).toEqual(['Not 0-0-0 but ….']);
  });

  test("may start with the opponent's move", async () => {
    const fen = BACK_RANK.replace(' w ', ' b ');
    const { solve } = await trainee(puzzle(fen, '1... Kh8 2. Ra8#', '[Orientation "white"]\n'));
    expect(await solve()).toMatchObject({ prompt: 'White to play', line: '1... Kh8' });
  });

  test('with a broken or missing solution is left out, with its place', async () => {
    const bad = puzzle(BACK_RANK, '1. Ra7 h6 2. Qh5') + puzzle(BACK_RANK, '') + puzzle('nonsense', '1. e4');
    const { solve } = await trainee(`1. e4 *\n\n${bad}${puzzle(BACK_RANK, '1. Ra8#')}`);
    expect(await solve()).toMatchObject({
      counts: '0 due · 1 new',
      notes: [expect.stringMatching(/^Left out: 3. The first is at line 6: .*Qh5/)],
    });
    expect((await (await trainee('1. e4 *')).solve()).refusal).toContain('has no puzzle');
  });
});

describe('guessing', () => {
  test('goes through one side of a game, from the start or the cursor, and logs nothing', async () => {
    const { labels, choose, play, log } = await trainee('[White "Ann"]\n\n1. e4 e5 2. Nf3 -- 3. Bc4 *');
    expect(await labels('guess', at(2, 7))).toEqual([
      'White · Ann (to guess: 3)',
      'Black (to guess: 1)',
      'White · Ann (to guess: 2)',
    ]);
    await choose('guess', 'White');
    expect((await play('d4')).verdict.text).toBe('You chose 1. d4. The game went 1. e4.');
    expect((await play('e4', 'Nf3', 'Bc4')).prompt).toBe('Finished: 2 of 3 guessed');
    expect(log).toEqual([]);
  });

  test('takes a move file', async () => {
    const { choose, play } = await trainee('e2-e4\ne7-e5\n', { language: 'chess' });
    await choose('guess', 'Black');
    expect((await play('e7e5')).prompt).toBe('Finished: 1 of 1 guessed');
  });
});
