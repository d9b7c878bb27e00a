// Ratings over time, as lines that can be told apart in print too.
import { t } from '../../text/l10n';
import type { Block } from './blocks';
import { element, type Element } from './markup';

const [WIDTH, HEIGHT] = [640, 190];
const MARGIN = { left: 40, right: 16, top: 10, bottom: 22 };
const RATING_STEPS = [10, 25, 50, 100, 200, 500, 1000, 2000];
const YEAR_STEPS = [1, 2, 5, 10, 20, 50, 100, 500, 2000];
const MOST_TICKS = 8;
/** In years. A line is not drawn across a longer time with no rating. */
const LONGEST_GAP = 3;

type Series = Extract<Block, { kind: 'chart' }>['series'];

/** In years, at the middle of what is known. */
function timeOf(date: string): number {
  const [year, month = 6.5, day = 15] = date.split('.').map(Number);
  return year + (month - 1 + (day - 1) / 31) / 12;
}

function ticksIn(least: number, most: number, steps: readonly number[], count: number): number[] {
  const step = steps.find((each) => (most - least) / each <= count) ?? steps[steps.length - 1];
  const first = Math.floor(least / step);
  return Array.from({ length: Math.ceil(most / step) - first + 1 }, (_, at) => (first + at) * step);
}

export function ratingChart(series: Series): Element {
  const all = series.flatMap(({ ratings }) => ratings).sort((a, b) => timeOf(a.date) - timeOf(b.date));
  const ratings = all.map(({ rating }) => rating);
  const levels = ticksIn(Math.min(...ratings) - 1, Math.max(...ratings) + 1, RATING_STEPS, 5);
  const ends = [all[0].date, all[all.length - 1].date];
  const [start, end] = ends.map(timeOf);
  const scaled = (value: number, from: number, to: number, size: number): number =>
    Math.round(10 * size * (to === from ? 0.5 : (value - from) / (to - from))) / 10;
  const xOf = (time: number): number =>
    MARGIN.left + scaled(time, start, end, WIDTH - MARGIN.left - MARGIN.right);
  const yOf = (rating: number): number =>
    MARGIN.top + scaled(rating, levels[levels.length - 1], levels[0], HEIGHT - MARGIN.top - MARGIN.bottom);
  const label = (x: number, y: number, anchor: string, text: string | number): Element =>
    element('text', { x, y, 'text-anchor': anchor }, String(text));
  const years = ticksIn(start, end, YEAR_STEPS, MOST_TICKS).filter((year) => year >= start && year <= end);
  const times =
    years.length > 1
      ? years.map((year) => label(xOf(year), HEIGHT - 5, 'middle', year))
      : [
          label(xOf(start), HEIGHT - 5, 'start', ends[0]),
          label(xOf(end), HEIGHT - 5, 'end', end > start ? ends[1] : ''),
        ];
  const lines = series.map(({ ratings: own }, index) => {
    const steps = own.map(({ date, rating }, at) => {
      const point = `${xOf(timeOf(date))} ${yOf(rating)}`;
      // A step of no length is drawn as a dot.
      return at > 0 && timeOf(date) - timeOf(own[at - 1].date) <= LONGEST_GAP ? `L${point}` : `M${point}h0`;
    });
    return element('path', { class: `series series-${index}`, d: steps.join('') });
  });
  const grid = levels.flatMap((level) => [
    element('path', { class: 'grid', d: `M${MARGIN.left} ${yOf(level)}H${WIDTH - MARGIN.right}` }),
    label(MARGIN.left - 6, yOf(level) + 4, 'end', level),
  ]);
  const keys = series.map(({ label: name, ratings: own }, index) => {
    const sample = element(
      'svg',
      { viewBox: '0 0 24 8' },
      element('path', { class: `series series-${index}`, d: 'M1 4h22' }),
    );
    const [last, best] = [own[own.length - 1].rating, Math.max(...own.map(({ rating }) => rating))];
    return element('span', {}, sample, t('{0}: last {1}, at best {2}', name, last, best));
  });
  const attributes = {
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: 'img',
    'aria-label': t('The rating over time'),
  };
  return element(
    'figure',
    { class: 'chart' },
    element('svg', attributes, ...grid, ...times, ...lines),
    element('figcaption', {}, ...keys),
  );
}
