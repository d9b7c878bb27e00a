// On every file of outside games, the kernel and the full reader tell a visitor the same.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { pgnLanguage } from '../../core/chess/pgn/language';
import { visitPgn } from '../../core/chess/pgn/read/reader';
import { chunksOf } from '../../node/files/chunks';
import { Source } from '../../node/files/source';
import { DATA, lacksData } from '../support/machine';
import { bareRecorder, readInFull, recorder } from '../support/twoReaders';

const isMissing = lacksData();
const names = isMissing ? [] : readdirSync(DATA, { recursive: true, encoding: 'utf8' });

describe.skipIf(isMissing)('the outside games', () => {
  test.each(names.filter((name) => /\.(pgn|pgn\.gz|cbh|cbv|csv)$/.test(name)))(
    '%s',
    async (name) => {
      let games = 0;
      for await (const { text } of chunksOf(new Source(join(DATA, name)), pgnLanguage)) {
        // A FEN for each of the ten million moves of the master games would take minutes.
        for (const visitor of name.endsWith('.gz') ? [bareRecorder] : [bareRecorder, recorder]) {
          const [fast, full] = [visitPgn, readInFull].map((read) => [...read(text, {}, visitor)]);
          if (JSON.stringify(fast) !== JSON.stringify(full)) expect(fast).toEqual(full);
          games += fast.length;
        }
      }
      expect(games).toBeGreaterThan(0);
    },
    600_000,
  );
});
