import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkPgn } from '../../../core/chess/pgn/check';
import { gamesOfPgn, writeBase } from '../../support/chessbase/base';
import { readPath } from '../../support/chessbase/read';
import { DATA, lacksData } from '../../support/machine';

const sample = (name) => readPath(join(DATA, 'chessbase', name));

describe.skipIf(lacksData())('real bases', () => {
  test.each([
    ['linares.cbh', 503, 41_911],
    ['twic1134.cbv', 6117, 502_402],
  ])('%s has %i games, all legal', async (name, games, plies) => {
    const { text, error, leftOut } = await sample(name);
    expect({ ...checkPgn(text, {}), error, leftOut }).toEqual({ games, plies, problems: [] });
  });

  test('an annotated game has its notes at the moves that they speak of', async () => {
    const { moves, tags } = await sample('linares.cbh');
    expect(tags[0]).toMatchObject({ White: 'Eslon, Jaan', Date: '1978.??.??', ECO: 'B03', Annotator: 'JvR' });
    expect(moves[0]).toMatch(
      /12\. c5 Nd7\?! \(\{Black [^}]*\} 12\.\.\. Nc4!\? .* 46\. Qb6 \{Pawn b5 [^}]*\} 1-0$/,
    );
    expect(tags.some(({ White }) => White.startsWith('Lékó'))).toBe(true);
  });

  test("the tests' writer gives the bytes that ChessBase gave", async () => {
    const { text } = await sample('linares.cbh');
    const [ours, real] = [
      writeBase(gamesOfPgn(text))['base.cbg'],
      readFileSync(join(DATA, 'chessbase/linares.cbg')),
    ];
    let same = 0;
    for (let at = 26; at < ours.length; at += ours.readUIntBE(at + 1, 3))
      same += Number(real.includes(ours.subarray(at + 4, at + ours.readUIntBE(at + 1, 3))));
    expect(same).toBe(503);
  });
});
