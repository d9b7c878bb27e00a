// Check Repertoire with the Engine: judges each own move once, and marks the faults wherever the chapters have them.
import { whyNotAnalysable } from '../../../core/chess/engine/analysable';
import type { Evaluation } from '../../../core/chess/engine/score';
import { pgnLanguage } from '../../../core/chess/pgn/language';
import { isInScope, judgeAllLines, type Fault, type ReviewScope } from '../../../core/chess/study/review';
import { allLinesScope, moveKey, type SeenMoves } from '../../../core/chess/study/scope';
import { explanationOf, verdictOn } from '../../../core/chess/study/verdict';
import type { VisitKey } from '../../../core/chess/study/visits';
import type { Chapter } from '../../../core/repertoire/chapter';
import { t } from '../../../core/text/l10n';
import { printable, quoted } from '../../../core/text/printable';
import { memo } from '../../../core/work/memo';
import type { Reviewer } from '../../../workspace/questions/review';
import { Stored } from '../../../workspace/snapshot/snapshot';
import type { DiagnosticSource } from '../lsp/findings';
import type { Context, Server } from '../lsp/server';
import type { RepertoireFault } from '../protocol/study';
import { chaptersOfDocument, type WorkspaceChapter } from '../repertoire/chapters';
import { allRepertoires } from '../repertoire/repertoires';
import { orRefusal, progressOf, withReviewer } from './requests';

interface FaultyMove {
  readonly fault: Fault;
  readonly message: string;
  readonly text: string;
  /** The key of the position after it, by which most moves are ruled out. */
  readonly leadsTo: number;
}

/** By `moveKey`, so they hold in any chapter and after any edit. */
type FaultyMoves = ReadonlyMap<string, FaultyMove>;

const NONE: FaultyMoves = new Map();
const FAULTY_MOVES = new Stored(NONE);

const nodesIn = memo((faulty: FaultyMoves, chapter: Chapter) => {
  const positions = new Set([...faulty.values()].map(({ leadsTo }) => leadsTo));
  const found: { node: number; move: FaultyMove }[] = [];
  for (let node = 1; node < chapter.size; node++) {
    const parent = chapter.parentOf(node);
    if (!positions.has(chapter.keys[node]) || !chapter.isOwnTurnAfter(parent)) continue;
    const move = faulty.get(moveKey(chapter.keys[parent], chapter.moveOf(node)));
    if (move) found.push({ node, move });
  }
  return found;
});

/** Each at the first place that has it. */
function faultsIn(
  chapters: readonly WorkspaceChapter[],
  faulty: FaultyMoves,
): (RepertoireFault & FaultyMove)[] {
  const found = new Map<FaultyMove, RepertoireFault & FaultyMove>();
  for (const { chapter, source, uri, title } of faulty.size > 0 ? chapters : []) {
    for (const { node, move } of nodesIn(faulty, chapter)) {
      const location = { uri, range: source.rangeOf(chapter.spanOf(node)) };
      if (!found.has(move)) found.set(move, { ...move, location, chapter: printable(title) });
    }
  }
  return [...found.values()];
}

export const repertoireFaults: DiagnosticSource = {
  *find(document, snapshot) {
    const faulty = FAULTY_MOVES.in(snapshot);
    return faultsIn(faulty.size > 0 ? yield* chaptersOfDocument(document) : [], faulty).map(
      ({ location, fault, message }) => ({
        range: location.range,
        severity: 'information' as const,
        code: fault,
        message,
      }),
    );
  },
};

export function clearRepertoireFaults({ store }: Context): void {
  store.set(FAULTY_MOVES, () => NONE);
}

function countMoves(scope: ReviewScope): number {
  return scope.lines.flatMap((line) => line.slice(1)).filter((to) => isInScope(scope, to)).length;
}

/** What is found is kept after each chapter, so it outlives a failure or a cancellation. */
async function check(scopes: readonly ReviewScope[], reviewer: Reviewer, context: Context): Promise<number> {
  const progress = progressOf('scoresheet/checkRepertoire', context);
  const counts = scopes.map(countMoves);
  const total = counts.reduce((sum, count) => sum + count, 0);
  const known = new Map<VisitKey, Evaluation>();
  let done = 0;
  for (const [at, scope] of scopes.entries()) {
    const onProgress = (share: number): void => progress((done + share * counts[at]) / total);
    const moves = judgeAllLines(await reviewer.review({ scope, known, onProgress })).filter(
      ({ isJudged }) => isJudged,
    );
    context.store.set(FAULTY_MOVES, (old) => {
      const faulty = new Map(old);
      for (const move of moves) {
        const { fault, from, to } = move;
        const key = moveKey(from.positionKey, to.step.move);
        if (fault)
          faulty.set(key, {
            fault,
            message: verdictOn(move, fault),
            text: explanationOf(move).text,
            leadsTo: to.positionKey,
          });
        else if (!context.task.signal.aborted) faulty.delete(key);
      }
      return faulty;
    });
    if (context.task.signal.aborted) break;
    done += counts[at];
  }
  return done;
}

export function serveRepertoireCheck(server: Server): void {
  server.answer('scoresheet/checkRepertoire', 'background', (params, context) =>
    orRefusal(async () => {
      const chaptersNow = async (): Promise<WorkspaceChapter[]> =>
        (await allRepertoires(server.contextFor(context.task))).chapters.filter(
          ({ name }) => name.name === params.repertoire,
        );
      const seen: SeenMoves = new Set();
      const scopes: ReviewScope[] = [];
      const skipped: string[] = [];
      for (const { text, title } of await chaptersNow()) {
        const { start } = pgnLanguage.analyze(text, {}).games[0];
        const reason = whyNotAnalysable(start);
        if (reason) skipped.push(`${printable(title)}: ${reason}`);
        else scopes.push(allLinesScope(start, [], seen));
        await context.task.pause();
      }
      if (seen.size === 0)
        return { refusal: skipped.at(0) ?? t('The repertoire {0} has no move', quoted(params.repertoire)) };
      const moves = await withReviewer(params, context, (reviewer) => check(scopes, reviewer, context));
      if (moves === undefined) return null;
      // The chapters may have been edited meanwhile.
      return {
        moves,
        skipped,
        faults: faultsIn(await chaptersNow(), FAULTY_MOVES.in(context.store.current)),
      };
    }),
  );
}
