import type { ComponentChild } from 'preact';
import { Icon } from '../../../buttons';

export const DIAGRAM_ICON = 'M2.5 2.5h11v11h-11zM6.2 2.5v11M9.8 2.5v11M2.5 6.2h11M2.5 9.8h11';

const OUTLINES: Readonly<Record<string, string>> = {
  '⩲': 'M8 2v6.5M4 5.2h8M4 11h8M4 14h8',
  '⩱': 'M8 7.5V14M4 10.8h8M4 2h8M4 5h8',
};

/** Few fonts have the two signs for "slightly better", so they are drawn. The character stays, for copying. */
export function withDrawnSigns(text: string): ComponentChild {
  return text.split(/([⩲⩱])/).map((part, at) =>
    at % 2 === 0 ? (
      part
    ) : (
      <span class="drawn-sign">
        <Icon outline={OUTLINES[part]} />
        <i>{part}</i>
      </span>
    ),
  );
}
