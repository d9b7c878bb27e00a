import { describe, expect, test } from 'vitest';
import { CancellationTokenSource } from 'vscode-languageserver/node';
import { scoresheet } from '../support/cli';
import { watchedStockfish } from '../support/fakeEngine';
import { at, startBuiltServer, startServer } from '../support/lsp';
import { lacksProgram } from '../support/machine';

const SCHOLAR = '1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n';
const review = (text, name = 'a.pgn', ...args) =>
  scoresheet(['review', '--depth', '8', name, ...args], { files: { [name]: text } });
const flat = (text) => review(text).stdout.replace(/\s+/g, ' ');

describe.skipIf(lacksProgram('stockfish'))('with the real Stockfish', () => {
  describe('scoresheet review', () => {
    test('marks the blunder, gives the better line, and keeps all that was there', () => {
      const text = flat(`[Event "Kept"]\n\n${SCHOLAR.replace('e5', 'e5! {mine} (1... c5)')}`);
      expect(text).toMatch(/^\[Event "Kept"\].*e5! \{\[%eval [-\d.]+\].*mine\} \(1\.\.\. c5\)/);
      expect(text).toMatch(
        /Nf6\?\? \{ \[%eval #1\] Blunder.*was best\. 3\.\.\. Nf6\?\? allows mate.* \} \(3\.\.\. \w+.*\) 4\. Qxf7# \{ \[%reviewed .*\] \} 1-0 $/,
      );
    });

    test("scores are from White's side, for both colours and for mates", () => {
      expect(flat('1. f3 e5 2. g4 Qh4#')).toContain('g4?? { [%eval #-1]');
      const scores = [
        ...flat('[FEN "3qk3/pppp4/8/8/8/8/PPPP4/4K3 b - - 0 9"]\n9... a6 10. a3 *').matchAll(
          /%eval ([^\]]+)/g,
        ),
      ];
      expect(scores.map(([, score]) => /^#?-/.test(score))).toEqual([true, true]);
    });

    test('a missed mate is a blunder', () => {
      expect(flat('[FEN "6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1"]\n1. h3 *')).toContain('1. h3??');
    });

    test.each([
      ['allows', 'w - - 0 1', '1. Qd2 Kg8 2. Qd1 Kh8 3. Qd2 Kg8 4. Qd1 Kh8', '4. Qd1??'],
      ['makes', 'b - - 0 1', '1... Kg8 2. Qd2 Kh8 3. Qd1 Kg8 4. Qd2 Kh8 5. Qd1', '5. Qd1??'],
    ])('the move that %s a threefold repetition throws the win away', (_, fields, moves, blunder) => {
      const text = flat(`[FEN "5r1k/5ppp/8/8/8/8/5PPP/3Q2K1 ${fields}"]\n${moves} 1/2-1/2`);
      expect(text.match(/\d+\.+ \w+\?\?(?= \{)/g)).toEqual([blunder]);
      expect(text.match(/%eval [^\]]+/g).at(-1)).toBe('%eval 0.00');
    });

    test('Chess960 castling is understood, as a move and as advice', () => {
      const game = (move) =>
        `[Variant "Chess960"]\n[FEN "4rkr1/4p1p1/8/8/8/8/8/6KR w H - 0 1"]\n1. ${move} *`;
      expect(flat(game('Rh2'))).toContain('1. O-O# was best');
    });

    test('a move file comes out as PGN, unless only the basic rules allow it', () => {
      expect(review('e2-e4\n', 'a.chess').stdout).toMatch(/1\. e4\S* \{ \[%eval/);
      expect(review('a1-a3\n', 'a.chess')).toMatchObject({
        stdout: '',
        stderr: expect.stringContaining('full rules'),
        exit: 1,
      });
    });

    test('a missing engine is one clear line', () => {
      expect(review(SCHOLAR, 'a.pgn', '--engine', '/no/engine')).toMatchObject({
        stderr: expect.stringMatching(/^scoresheet: .*no program.*\n$/),
        exit: 69,
      });
    });
  });

  describe('the server', () => {
    async function start(text = SCHOLAR, startIt = startBuiltServer) {
      const server = await startIt({ options: { preview: true } });
      const stockfish = watchedStockfish();
      return {
        server,
        stockfish,
        file: await server.open('pgn', text),
        choice: { engine: stockfish.path, depth: 8 },
      };
    }
    const blunders = async (file) => (await file.diagnostics()).filter(({ code }) => code === 'blunder');

    test('a review becomes diagnostics with a fix, and an edit drops only what it outdates', async () => {
      const { file, choice, stockfish } = await start(`1. d4 *\n\n${SCHOLAR}`, startServer);
      expect((await file.own('review', at(2, 0), choice)).summary).toContain('Blunders: 1');
      const [{ range, severity, message }] = await blunders(file);
      expect([range.start, severity, message]).toEqual([
        at(2, 27),
        3,
        expect.stringMatching(/3\.\.\. \w+ was best/),
      ]);
      const [fix] = await file.ask('codeAction', { range, context: { diagnostics: [] } });
      expect(fix.edit.documentChanges[0].edits[0].newText).toMatch(/^\s?\(3\.\.\. /);
      const { accuracy } = (await file.own('frame', at(2, 4))).review;
      expect(accuracy.white).toBeGreaterThan(accuracy.black);

      await file.edit(at(2, 8), at(2, 8), ' {a note}\n');
      expect(await blunders(file)).toMatchObject([{ range: { start: at(3, 19) } }]);
      await file.edit(at(3, 12), at(3, 23), '3. Qf3 Nd4 ');
      expect(await blunders(file)).toEqual([]);
      expect((await file.own('frame', at(2, 4))).review.points).toHaveLength(4);
      await expect.poll(stockfish.alive).toEqual([]);
    });

    test('live analysis gives three lines, and 200 quick moves leave no process', async () => {
      const { server, file, choice, stockfish } = await start();
      let source;
      const replies = [];
      for (let move = 0; move <= 200; move++) {
        source?.cancel();
        source = new CancellationTokenSource();
        replies.push(file.own('analyse', at(0, move % 2 ? 4 : 29), { ...choice, id: move }, source.token));
        await new Promise((resolve) => setTimeout(resolve, 3));
      }
      // An earlier request for the same position may have reported too.
      await expect.poll(() => server.all('scoresheet/analysis').at(-1)?.id).toBe(200);
      source.cancel();
      const { lines } = (await Promise.all(replies)).at(-1);
      expect([lines.length, lines[0].score, lines[0].moves[0].text, stockfish.started().length]).toEqual([
        3,
        '#1',
        '4. Qxf7#',
        1,
      ]);
      await expect.poll(stockfish.alive).toEqual([]);
    });

    test('a cancelled review leaves no finding and no process', async () => {
      const { file, choice, stockfish } = await start();
      const source = new CancellationTokenSource();
      const reply = file.own('review', at(0, 0), { ...choice, depth: 40 }, source.token);
      await expect.poll(stockfish.alive).toHaveLength(1);
      source.cancel();
      expect([await reply, await blunders(file)]).toEqual([null, []]);
      await expect.poll(stockfish.alive).toEqual([]);
    });

    test.each(['SIGTERM', 'SIGKILL'])('a server ended by %s leaves no process', async (signal) => {
      const { server, file, choice, stockfish } = await start();
      file.own('analyse', at(0, 4), choice).catch(() => undefined);
      await expect.poll(() => server.all('scoresheet/analysis')).not.toEqual([]);
      expect(stockfish.alive()).toHaveLength(1);
      server.child.kill(signal);
      await expect.poll(stockfish.alive).toEqual([]);
    });
  });
});
