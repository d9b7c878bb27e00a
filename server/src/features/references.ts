// Find This Position: the references of a move are all the moves that reach the same position.
import type { CancellationToken, Location } from 'vscode-languageserver';
import { EVERY_GAME } from '../../../core/database/filters';
import { gamesWith } from '../../../core/database/flags';
import { patternOf, type Pattern } from '../../../core/database/patterns';
import { occurrencesIn } from '../../../core/database/places';
import { Selector } from '../../../core/database/selector';
import { t } from '../../../core/text/l10n';
import type { Part } from '../database/database';
import { TextReader, canOpen, locatorFor } from '../database/games';
import { uriName } from '../database/uris';
import type { Session } from '../session';
import { backgroundPacer, inBackground } from '../slices';
import { moveAt } from './journey';

/** `1. e4` would otherwise list half of a database. */
const MOST_FOUND = 10_000;
const MOST_NAMED = 3;

export function provideReferences(session: Session): void {
  const { connection, database } = session;
  const tell = (message: string): void => session.tell('information', message);

  async function search(
    parts: readonly Part[],
    pattern: Pattern,
    unread: Set<string>,
    token: CancellationToken,
  ): Promise<Location[]> {
    const selector = new Selector({ ...EVERY_GAME, patterns: [pattern] }, 'listing');
    const [reader, pause] = [new TextReader(database.shelf), backgroundPacer(token)];
    const found: Location[] = [];
    try {
      for (const part of parts) {
        for (const game of gamesWith(await inBackground(selector.judge(part.table), token))) {
          // One file that has changed or gone since it was indexed does not spoil the search.
          const text = await reader.textOf({ part, game }).catch(() => void unread.add(uriName(part.uri)));
          if (text === undefined) break;
          const locate = locatorFor(session, { part, game }, text);
          for (const { span } of occurrencesIn(part.language, text, part.options, pattern))
            found.push(locate(span));
          if (found.length >= MOST_FOUND) return found;
          await pause();
        }
      }
      return found;
    } finally {
      await reader.close();
    }
  }

  connection.onReferences(async (params, token) => {
    const spot = session.spotAt(params);
    const sought = spot && moveAt(spot)?.position();
    if (!sought) return null;
    const { parts, coverage } = await database.snapshot('whole');
    const unread = new Set<string>();
    const openFirst = [...parts.filter(({ file }) => !file), ...parts.filter(({ file }) => file)];
    const found = await search(
      openFirst.filter((part) => canOpen(session, part)),
      patternOf(sought),
      unread,
      token,
    );
    if (found.length >= MOST_FOUND) tell(t('Only the first {0} places are listed.', MOST_FOUND));
    else if (coverage.indexing) tell(t('Indexing is stopped, so some games were not searched.'));
    const gaps = [...coverage.remarks, ...[...unread].map((name) => t('{0} could not be read again', name))];
    if (gaps.length > 0)
      session.tell('warning', t('Some games were not searched: {0}', gaps.slice(0, MOST_NAMED).join('; ')));
    return found.slice(0, MOST_FOUND);
  });
}
