// What a click on the board does during set-up.
import { t } from '@vscode/l10n';
import { pieceName } from '../chess/pieces';

export const HAND = 'hand';
export const ERASER = 'eraser';

/** One of those two, or the FEN letter of the piece to put down. */
export type Tool = string;

export function toolName(tool: Tool): string {
  return tool === HAND ? t('Move pieces') : tool === ERASER ? t('Remove pieces') : pieceName(tool);
}
