// The first screen of a report on a player: what to expect with one colour, and where to aim.
import { t } from '../../text/l10n';
import { heading, paragraph, quiet, type Block, type Phrase, type Text } from '../page/blocks';
import { gamesText, percent } from '../words';
import { FEW_GAMES, finishedOf, nameOf, scoreText, shownPerformance, type ColourPart } from './colourPart';
import type { Habit } from './habits';
import type { LikelyLine, UnansweredMove } from './meeting';
import { FEWEST_GAMES, type Target } from './standouts';

function habitText(part: ColourPart, habit: Habit): Text {
  const { games, choices } = habit;
  const filters = part.habitFilters;
  const shares = choices.flatMap((choice, at): (string | Phrase)[] => [
    at > 0 ? ', ' : '',
    { ...part.moves(choice, choice.moves, filters), look: 'strong' },
    ` ${games < FEW_GAMES ? t('{0} of {1}', choice.games, games) : percent(choice.games, games)}`,
  ]);
  const start = habit.line ? t('After {0}', habit.line) : t('First move');
  return [part.moves(habit, start, filters), ' ', quiet(`(${gamesText(games)})`), ': ', ...shares];
}

function mainLineText(part: ColourPart, { mainLine }: Habit): Text[] {
  if (!mainLine) return [];
  const facts = [nameOf(mainLine).split(',')[0], gamesText(mainLine.games)].filter(Boolean).join(', ');
  return [[part.moves(mainLine, mainLine.line, part.habitFilters), ' ', quiet(`(${facts})`)]];
}

function listUnder(title: string, items: readonly Text[]): Block[] {
  return items.length > 0 ? [heading(3, title), { kind: 'list', items }] : [];
}

function standoutText(part: ColourPart, standout: Target): Text {
  const games = finishedOf(standout);
  const expected = percent(standout.expectedPoints, games);
  const doubt = standout.isClear ? t('That is unlikely to be chance.') : t('That may be chance.');
  const sentences = [
    t('Scores {0} in {1} games, where {2} is expected.', scoreText(standout), games, expected),
    games < FEW_GAMES ? t('These are few games.') : doubt,
    standout.likelihood < 1 &&
      t('If you aim for it, you get it about {0} of the time.', percent(standout.likelihood)),
    standout.lastYear && `${t('Last played in {0}', standout.lastYear)}.`,
  ];
  return [...part.named(standout), `. ${sentences.filter(Boolean).join(' ')}`];
}

function aimAt(part: ColourPart): Block[] {
  const { target, worst } = part.report;
  const none =
    worst.length > 0
      ? t('No line that went badly has been played lately.')
      : t('No line with {0} games or more has gone badly.', FEWEST_GAMES);
  return [
    heading(3, t('Where to aim')),
    ...(target ? [part.diagram(target), paragraph(...standoutText(part, target))] : [paragraph(none)]),
  ];
}

function againstRepertoire(part: ColourPart): Block[] {
  const { likely = [], unanswered = [] } = part.report.meeting ?? {};
  const item = (label: string, line: LikelyLine | UnansweredMove): Text => {
    const isRecent = 'isRecent' in line && line.isRecent;
    const games = isRecent
      ? t('{0} since {1}', gamesText(line.games), part.whole.latelySince ?? '')
      : gamesText(line.games);
    const figures = `${percent(line.likelihood)}, ${games}`;
    return [`${label} `, part.moves(line), ' ', quiet(`(${figures})`)];
  };
  const items = [
    ...likely.slice(0, 1).map((line) => item(t('Likeliest:'), line)),
    ...unanswered.slice(0, 1).map((line) => item(t('You have no answer to'), line)),
  ];
  return listUnder(t('Against your repertoire'), items);
}

export function summaryOf(part: ColourPart): Block[] {
  const { report, whole } = part;
  const { games, habits, areHabitsRecent } = report;
  if (games === 0) return [heading(2, part.title), paragraph(t('No games.'))];
  const [score, performance] = [scoreText(report), shownPerformance(report)];
  const totals = [score && t('scores {0}', score), performance && t('performance {0}', performance)];
  const expect = areHabitsRecent
    ? t('What to expect, from the games since {0}', whole.latelySince ?? '')
    : t('What to expect');
  return [
    heading(2, part.title),
    paragraph(
      { text: gamesText(games), link: part.linkTo() },
      ...totals.flatMap((each) => (each ? ` · ${each}` : [])),
    ),
    ...listUnder(
      expect,
      habits.map((each) => habitText(part, each)),
    ),
    ...aimAt(part),
    ...againstRepertoire(part),
    ...listUnder(
      t('Main lines'),
      habits.flatMap((each) => mainLineText(part, each)),
    ),
  ];
}
