// What the repertoire checks find in one document.
import type { Range } from 'vscode-languageserver';
import type { AskedName } from '../../../core/database/askedName';
import type { Work } from '../../../core/database/work';
import type { Chapter } from '../../../core/repertoire/chapter';
import { findingsOf, type ChapterFinding, type RepertoireFinding } from '../../../core/repertoire/checks';
import { gapFindings, type CommonReplies } from '../../../core/repertoire/commonReplies';
import { OwnGameReader, departureFinding, type OwnGame } from '../../../core/repertoire/ownGames';
import type { Repertoire } from '../../../core/repertoire/repertoire';
import type { GameDocument } from '../document/document';
import type { Section } from '../document/section';
import type { Session } from '../session';
import { ChapterSource, chaptersOfDocument, type WorkspaceChapter } from './chapters';
import type { Library } from './library';

export interface PlacedFinding extends RepertoireFinding {
  range(): Range;
}

export interface DocumentFindings {
  readonly library: Library;
  readonly findings: readonly PlacedFinding[];
}

interface KnownFindings {
  readonly common?: CommonReplies;
  readonly byDocument: WeakMap<readonly WorkspaceChapter[], ChapterFinding[]>;
  readonly gaps: readonly ChapterFinding[];
}

const inChapters = new WeakMap<Repertoire, KnownFindings>();

/** Those in the chapters of one document. */
function chapterFindings(
  repertoire: Repertoire,
  common: CommonReplies | undefined,
  chapters: readonly WorkspaceChapter[],
): ChapterFinding[] {
  const own = new Set<Chapter>(chapters.map(({ chapter }) => chapter));
  if (!repertoire.chapters.some((chapter) => own.has(chapter))) return [];
  let known = inChapters.get(repertoire);
  if (!known || known.common !== common) {
    known = { common, byDocument: new WeakMap(), gaps: common ? gapFindings(repertoire, common) : [] };
    inChapters.set(repertoire, known);
  }
  const findings = known.byDocument.get(chapters) ?? [
    ...findingsOf(repertoire, own),
    ...known.gaps.filter(({ place }) => own.has(place.chapter)),
  ];
  known.byDocument.set(chapters, findings);
  return findings;
}

interface OwnGames {
  readonly player: AskedName;
  readonly games: readonly OwnGame[];
  readonly source: ChapterSource;
  library?: Library;
  findings?: PlacedFinding[];
}

const ownGames = new WeakMap<Section, OwnGames>();

function readOwnGames({ uri }: GameDocument, section: Section, player: AskedName): OwnGames {
  const { language, text, options } = section;
  const read = language.isChess ? language.visit(text, options, () => new OwnGameReader(player)) : [];
  const games = [...read].flatMap((game) => game ?? []);
  return { player, games, source: new ChapterSource(uri, text, section, true) };
}

function* departures(document: GameDocument, library: Library, player: AskedName): Work<PlacedFinding[]> {
  const findings: PlacedFinding[] = [];
  for (const section of document.sections) {
    let own = ownGames.get(section);
    if (own?.player !== player) ownGames.set(section, (own = readOwnGames(document, section, player)));
    if (own.library !== library) {
      const { source, games } = own;
      const found = games.flatMap((game) => departureFinding(game, library.repertoires) ?? []);
      own.findings = found.map((each) => ({ ...each, range: () => source.rangeOf(each.span) }));
      own.library = library;
      yield;
    }
    if (own.findings?.length) findings.push(...own.findings);
  }
  return findings;
}

export function* findingsIn(
  { repertoires }: Session,
  document: GameDocument,
): Work<DocumentFindings | undefined> {
  const { player, commonReplies } = repertoires;
  const chapters = yield* chaptersOfDocument(document);
  if (!document.language.isChess || (chapters.length === 0 && !player)) return undefined;
  const library = yield* repertoires.current();
  const findings: PlacedFinding[] = [];
  for (const repertoire of library.repertoires) {
    const common = commonReplies.get(repertoire.name);
    for (const { place, code, severity, details } of chapterFindings(repertoire, common, chapters))
      findings.push({ code, severity, details, range: () => library.locationOf(place).range });
  }
  const hasDepartures = player !== undefined && library.repertoires.length > 0;
  return {
    library,
    findings: hasDepartures ? findings.concat(yield* departures(document, library, player)) : findings,
  };
}
