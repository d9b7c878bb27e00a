// What the repertoire checks find in one document: in its chapters, and in the player's own games.
import { DidChangeWatchedFilesNotification, type Range } from 'vscode-languageserver';
import type { AskedName } from '../../../core/database/askedName';
import { EVERY_GAME } from '../../../core/database/filters/query';
import type { Chapter } from '../../../core/repertoire/chapter';
import {
  findingsOf,
  type ChapterFinding,
  type MoveAddition,
  type RepertoireFinding,
} from '../../../core/repertoire/checks';
import { ReplyCounter, gapFindings, type CommonReplies } from '../../../core/repertoire/commonReplies';
import { OwnGameReader, departureFinding, type OwnGame } from '../../../core/repertoire/ownGames';
import type { Repertoire } from '../../../core/repertoire/repertoire';
import { fromLast, memo } from '../../../core/work/memo';
import type { Work } from '../../../core/work/work';
import type { WorkspaceDatabase } from '../../../workspace/database/database';
import type { GameDocument } from '../../../workspace/documents/document';
import { perSection } from '../../../workspace/documents/perSection';
import type { SectionContent } from '../../../workspace/documents/sectionContent';
import { Stored } from '../../../workspace/snapshot/snapshot';
import type { Client } from '../lsp/client';
import { shownOf, type DiagnosticSource, type Finding } from '../lsp/findings';
import type { Context } from '../lsp/server';
import { ADD_MOVE, offer } from './additions';
import { ChapterSource, chaptersOfDocument, type WorkspaceChapter } from './chapters';
import type { RepertoireSet } from './repertoireSet';
import { knownRepertoires, readRepertoires } from './repertoires';

const WATCHED_FILES = '**/*.{pgn,PGN,chess,gz,zst,zip,cbh,cbg,cbv}';

/** By the repertoire's name. */
const COMMON_REPLIES = new Stored<ReadonlyMap<string, CommonReplies>>(new Map());

interface PlacedFinding extends RepertoireFinding {
  range(): Range;
}

const gapsIn = memo(gapFindings);

/** Those in the chapters of one document. */
const chapterFindings = memo(
  (
    repertoire: Repertoire,
    chapters: readonly WorkspaceChapter[],
    common: CommonReplies | undefined,
  ): ChapterFinding[] => {
    const own = new Set<Chapter>(chapters.map(({ chapter }) => chapter));
    if (!repertoire.chapters.some((chapter) => own.has(chapter))) return [];
    const gaps = common ? gapsIn(repertoire, common) : [];
    return [...findingsOf(repertoire, own), ...gaps.filter(({ place }) => own.has(place.chapter))];
  },
);

const ownGamesIn = memo((player: AskedName, { language, text, options }: SectionContent): OwnGame[] => {
  const read = language.isChess ? language.visit(text, options, () => new OwnGameReader(player)) : [];
  return [...read].flatMap((game) => game ?? []);
});

const departureFinder = memo((repertoires: readonly Repertoire[], player: AskedName) =>
  perSection((content) =>
    ownGamesIn(player, content).flatMap((game) => departureFinding(game, repertoires) ?? []),
  ),
);

function* departures(
  document: GameDocument,
  repertoires: readonly Repertoire[],
  player: AskedName,
): Work<PlacedFinding[]> {
  return (yield* departureFinder(repertoires, player)(document)).flatMap(({ section, items }) => {
    const source = new ChapterSource(document.uri, section.content, section.start, true);
    return items.map((each) => ({ ...each, range: () => source.rangeOf(each.span) }));
  });
}

function describe({ range, severity, code, details }: PlacedFinding, set: RepertoireSet): Finding {
  const { message, related, additions } = details();
  const isEditable = ({ places }: MoveAddition): boolean =>
    places.every((place) => set.ownerOf(place).source.isEditable);
  return {
    range: range(),
    severity,
    code,
    message,
    related: related.map(({ place, message }) => ({
      location: set.locationOf(place),
      message: `${message} · ${set.ownerOf(place).title}`,
    })),
    fixes: () =>
      additions
        .filter(isEditable)
        .map((each) => ({ title: each.title, command: ADD_MOVE, argument: offer(each) })),
  };
}

/** Once for each client. */
const watchFiles = memo(({ capabilities, connection }: Client): void => {
  if (!capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
  const watchers = [{ globPattern: WATCHED_FILES }];
  connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }).catch(() => undefined);
});

/** Each repertoire keeps its counter for as long as it exists. */
const countersFor = fromLast(
  ({ repertoires }: RepertoireSet, last?: ReadonlyMap<string, ReplyCounter>) =>
    new Map(repertoires.map(({ name, side }) => [name, last?.get(name) ?? new ReplyCounter(side)])),
);

async function countReplies(
  set: RepertoireSet,
  database: WorkspaceDatabase,
  { store, task }: Context,
): Promise<void> {
  const { identity, documents } = database.snapshot;
  const open = new Set(set.chapters.filter(({ uri }) => documents.has(uri)).map(({ name }) => name.name));
  for (const [name, counter] of countersFor(identity, set)) {
    const repertoire = set.named(name);
    if (!repertoire || !open.has(name)) continue;
    const replies = await task.run(
      counter.commonReplies(repertoire, await database.selectAll(EVERY_GAME, 'counting')),
    );
    const isSame = (last?: CommonReplies): boolean =>
      JSON.stringify([...replies]) === JSON.stringify([...(last ?? [])]);
    store.set(COMMON_REPLIES, (all) => (isSame(all.get(name)) ? all : new Map(all).set(name, replies)));
  }
}

export const repertoireChecks: DiagnosticSource = {
  *find(document, snapshot) {
    const { player } = snapshot.settings;
    const chapters = yield* chaptersOfDocument(document);
    if (!document.language.isChess || (chapters.length === 0 && !player)) return [];
    const set = yield* knownRepertoires(snapshot);
    const inChapters = set.repertoires
      .flatMap((repertoire) =>
        chapterFindings(repertoire, chapters, COMMON_REPLIES.in(snapshot).get(repertoire.name)),
      )
      .map(({ place, code, severity, details }) => ({
        code,
        severity,
        details,
        range: () => set.locationOf(place).range,
      }));
    const inGames =
      player && set.repertoires.length > 0 ? yield* departures(document, set.repertoires, player) : [];
    return shownOf([...inChapters, ...inGames], (finding) => describe(finding, set));
  },

  /** Asks nothing of the database until a chapter is open or the player is named. */
  async afterPause(context) {
    const { snapshot, task, client } = context;
    if (![...snapshot.documents.values()].some(({ language }) => language.isChess)) return;
    const { chapters } = await task.run(knownRepertoires(snapshot));
    if (!snapshot.settings.player && !chapters.some(({ uri }) => snapshot.documents.has(uri))) return;
    const database = await context.database('typing');
    const set = await readRepertoires(database, context);
    watchFiles(client);
    // This runs again when more has been indexed.
    if (!database.coverage.indexing) await countReplies(set, database, context);
  },
};
