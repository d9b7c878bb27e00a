// What is wrong in what a game's tags say. Both readers ask here, so they cannot disagree.
import type { Problem } from '../../../language/contract';
import { problemAt } from '../../../language/problems';
import { replacement } from '../../../text/edits';
import { t } from '../../../text/l10n';
import { quoted } from '../../../text/printable';
import { findTag, valueSpan } from '../syntax/tags';
import type { Tag } from '../syntax/token';
import { intendedName, marksUnplayedGame, standardName } from './names';
import { REPERTOIRE_TAG, sideOfRepertoire } from './repertoireTag';
import { isNobody } from './unknown';
import { impossibleValue, valueProblem } from './values';

const ENGINE = /stockfish|lc0|leela|komodo|alphazero|engine|computer/i;

/** Reports a name that looks like a typo, unless the game also has the tag that it resembles. */
function misspeltTag(
  text: string,
  tag: Tag,
  tags: readonly Tag[],
  inOtherCase?: string,
): Problem | undefined {
  const meant = inOtherCase ?? intendedName(tag.name);
  if (!meant || !tag.isStandard || tags.some(({ name }) => name === meant)) return undefined;
  const start = text.indexOf(tag.name, tag.start);
  const span = { start, end: start + tag.name.length };
  const fix = { title: t('Change to {0}', meant), edits: [replacement(span, meant)] };
  if (inOtherCase)
    return problemAt(span, 'hint', 'misspelt-tag', t('The standard spelling is {0}', meant), fix);
  const message = t('{0} is no standard tag. Is it {1}?', quoted(tag.name), meant);
  return problemAt(span, 'warning', 'misspelt-tag', message, fix);
}

function sidelessRepertoire(text: string, tag: Tag): Problem | undefined {
  if (sideOfRepertoire(tag.value) !== undefined) return undefined;
  const message = t("This game is no chapter: a repertoire's name starts with white or black");
  return problemAt(valueSpan(text, tag), 'warning', 'repertoire-tag', message);
}

/** Two players with the same one may be one and the same. */
export function comparableName(player: string): string {
  return player.trim().toLowerCase();
}

/** Engines are exempt, and so are lessons and puzzles, which put a title or an author in these tags. */
function playerOnBothSides(text: string, black: Tag, tags: readonly Tag[]): Problem | undefined {
  const { value } = black;
  const isSame = comparableName(findTag(tags, 'White')?.value ?? '') === comparableName(value);
  if (!isSame || isNobody(value) || ENGINE.test(value)) return undefined;
  const isLesson = findTag(tags, 'FEN') !== undefined || tags.some(({ name }) => marksUnplayedGame(name));
  if (isLesson || findTag(tags, 'WhiteType')?.value === 'program') return undefined;
  const [one, other] = ['WhiteFideId', 'BlackFideId'].map((name) => findTag(tags, name)?.value);
  const areNamesakes = one && other && one !== other;
  return areNamesakes ? undefined : impossibleValue(text, black, t('{0} plays both sides', quoted(value)));
}

function contentProblem(text: string, tag: Tag, name: string, tags: readonly Tag[]): Problem | undefined {
  if (name === 'Black') return playerOnBothSides(text, tag, tags);
  return name === REPERTOIRE_TAG ? sidelessRepertoire(text, tag) : valueProblem(text, tag, name);
}

/** More than any real game has. Some checks look at all the tags for each one. */
const MOST_TAGS_CHECKED = 200;

/** The problems in a game's tags, in text order. */
export function tagProblems(text: string, tags: readonly Tag[]): Problem[] {
  const problems: Problem[] = [];
  if (tags.length > MOST_TAGS_CHECKED) return problems;
  for (const tag of tags) {
    const name = standardName(tag.name);
    const inName = name === tag.name ? undefined : misspeltTag(text, tag, tags, name);
    if (inName) problems.push(inName);
    const inValue = name && contentProblem(text, tag, name, tags);
    if (inValue) problems.push(inValue);
  }
  return problems;
}
