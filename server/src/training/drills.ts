// What can be drilled in the workspace.
import type { Move } from '../../../core/chess/rules/move';
import { writeUci } from '../../../core/chess/rules/uci';
import type { ChessStep } from '../../../core/chess/steps/step';
import type { Refusal } from '../../../core/language/contract';
import type { Repertoire } from '../../../core/repertoire/repertoire';
import { t } from '../../../core/text/l10n';
import { quoted } from '../../../core/text/printable';
import { Drill } from '../../../core/training/drill';
import type { TrainingProgress } from '../../../core/training/progress';
import { countCards, type Card } from '../../../core/training/selection';
import { moveNamed, settingOf, startOf } from '../../../core/training/task';
import { countsText } from '../../../core/training/view';
import type { Work } from '../../../core/work/work';
import { comparable, uriName } from '../../../workspace/snapshot/uris';
import { chessStepAt, type Focus } from '../lsp/focus';
import type { DrillSubject, TrainingChoice } from '../protocol/training';
import type { WorkspaceChapter } from '../repertoire/chapters';
import type { RepertoireSet } from '../repertoire/repertoireSet';
import type { Material } from './material';

type DrillLine = NonNullable<DrillSubject['line']>;

function lineTo(step: ChessStep): DrillLine {
  const start = step.seek(0).position();
  return { start: settingOf(start), moves: step.movesSince(0).map((move) => writeUci(start, move)) };
}

function cardsAfter(drill: Drill, line: DrillLine): Work<Card[]> {
  const moves: Move[] = [];
  const position = startOf(line.start);
  for (const name of line.moves) {
    const move = moveNamed(position, name);
    if (move === undefined) throw new RangeError(`Cannot play ${name}`);
    moves.push(move);
    position.play(move);
  }
  return drill.from(startOf(line.start), moves);
}

function chaptersOf({ chapters }: RepertoireSet, { name }: Repertoire): WorkspaceChapter[] {
  return chapters.filter((each) => each.name.name === name);
}

function namesakes(chapters: readonly WorkspaceChapter[], uri: string, title: string): WorkspaceChapter[] {
  return chapters.filter((each) => each.title === title && comparable(each.uri) === comparable(uri));
}

export function* drillMaterial(
  repertoireSet: RepertoireSet,
  subject: DrillSubject,
): Work<Material | Refusal> {
  const repertoire = repertoireSet.named(subject.repertoire);
  if (!repertoire) return { refusal: t('The repertoire {0} has no chapter now', quoted(subject.repertoire)) };
  const chapters = chaptersOf(repertoireSet, repertoire);
  const drill = new Drill(repertoire, chapters);
  const { chapter: named, line } = subject;
  const found = named && namesakes(chapters, named.uri, named.title).at(named.rank);
  if (named && !found)
    return { refusal: t('{0} has no chapter {1} now', uriName(named.uri), quoted(named.title)) };
  const cards = yield* found
    ? drill.ofChapter(found.chapter)
    : line
      ? cardsAfter(drill, line)
      : drill.whole();
  // Not the chapter's title, which often names its moves.
  return { title: t('Drill: {0}', repertoire.name), cards, notes: [] };
}

function isAtCursor({ uri, source }: WorkspaceChapter, focus: Focus | undefined): boolean {
  return uri === focus?.document.uri && source.text === focus.section.text;
}

/** The repertoire at the cursor comes first. In each, the whole, then what is at the cursor, then the rest. */
export function* drillChoices(
  repertoireSet: RepertoireSet,
  focus: Focus | undefined,
  progress: TrainingProgress,
  now: number,
): Work<TrainingChoice[] | Refusal> {
  if (repertoireSet.chapters.length === 0)
    return { refusal: t('There is no repertoire yet. Open its PGN, and run Mark as Repertoire.') };
  const step = chessStepAt(focus);
  const here = repertoireSet.chapters.find((each) => isAtCursor(each, focus));
  const isHere = ({ name }: Repertoire): number => Number(name === here?.name.name);
  const choices: TrainingChoice[] = [];
  for (const repertoire of repertoireSet.repertoires.toSorted((a, b) => isHere(b) - isHere(a))) {
    const chapters = chaptersOf(repertoireSet, repertoire);
    const drill = new Drill(repertoire, chapters);
    const offer = function* (label: string, work: Work<Card[]>, scope?: Partial<DrillSubject>): Work<void> {
      const cards = yield* work;
      if (cards.length === 0) return;
      const description = countsText(yield* countCards(cards, progress, now));
      const subject: DrillSubject = { job: 'drill', repertoire: repertoire.name, ...scope };
      choices.push({ label, description, group: repertoire.name, subject });
    };
    yield* offer(t('The whole repertoire: {0}', repertoire.name), drill.whole());
    if (step?.isOrthodox && step.index > 0) {
      const line = lineTo(step);
      yield* offer(t('The lines from the cursor, after {0}', step.label()), cardsAfter(drill, line), {
        line,
      });
    }
    for (const each of chapters.toSorted((a, b) => Number(b === here) - Number(a === here))) {
      const { uri, title } = each;
      const chapter = { uri, title, rank: namesakes(chapters, uri, title).indexOf(each) };
      const label = each === here ? t('This chapter: {0}', title) : t('Chapter: {0}', title);
      yield* offer(label, drill.ofChapter(each.chapter), { chapter });
    }
  }
  return choices.length > 0 ? choices : { refusal: t('The repertoire has no move of its own side yet') };
}
