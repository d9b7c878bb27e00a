import type { HighScores } from '../../../core/games/snake/highScores';
import { MANUAL_SECONDS, MODES, TICKS_PER_SECOND, TOP_LEVEL } from '../../../core/games/snake/settings';
import type { Mode, SnakeSettings } from '../../../core/games/snake/settings';
import { stdout } from '../../io/output';
import { INTERRUPT, type Screen } from '../../io/screen';
import { drawIfRoom } from '../../io/window';

const SMALLEST_WINDOW = { columns: 44, rows: 15 };
const SCORES_SHOWN = 5;

const DESCRIPTIONS: Readonly<Record<Mode, string>> = {
  manual: `a step per key, ${MANUAL_SECONDS} seconds`,
  auto: 'faster every 10 points',
  crosswall: '5 lives, through the walls',
  versus: 'race a computer snake',
  perfect: 'watch the computer win',
};

function menuLines({ mode, level }: SnakeSettings, { tables }: HighScores): string[] {
  const modes = MODES.map((each, i) => {
    const line = `${each === mode ? '>' : ' '} ${i + 1} ${each.padEnd(10)} ${DESCRIPTIONS[each]}`;
    return each === mode ? stdout.styled('green', line) : line;
  });
  const best = tables[level - 1].slice(0, SCORES_SHOWN).map(({ score }) => score);
  return [
    stdout.styled('bold', 'Snake'),
    '',
    ...modes,
    '',
    `Level ${level}: ${TICKS_PER_SECOND[level - 1]} ticks a second`,
    `High scores: ${best.join(', ') || 'none yet'}`,
    '',
    stdout.styled('dim', '↑/↓ mode  ←/→ level  Enter plays  Esc quits'),
  ];
}

/** Resolves to the choice, or to the key by which the player left. */
export async function chooseFromMenu(
  screen: Screen,
  usual: SnakeSettings,
  scores: HighScores,
): Promise<SnakeSettings | string> {
  let row = MODES.indexOf(usual.mode);
  let { level } = usual;
  for (;;) {
    const settings = { ...usual, mode: MODES[row], level };
    const isShown = drawIfRoom(screen, SMALLEST_WINDOW, () => menuLines(settings, scores));
    const key = (await screen.nextKey()) ?? '';
    if (key === 'escape' || key === INTERRUPT) return key;
    if (!isShown) continue;
    if (key === 'return' || key === 'space') return settings;
    if (/^[1-5]$/.test(key)) row = Number(key) - 1;
    if (key === 'up' || key === 'z') row = (row + MODES.length - 1) % MODES.length;
    if (key === 'down' || key === 's') row = (row + 1) % MODES.length;
    if (key === 'left' || key === 'q') level = Math.max(1, level - 1);
    if (key === 'right' || key === 'd') level = Math.min(TOP_LEVEL, level + 1);
  }
}
