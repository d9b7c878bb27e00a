import type { Command } from '../command';
import { withOutOption } from '../outOption';
import { explore } from './explore';
import { find } from './find';
import { index } from './index';

export const SEARCH_COMMANDS: Readonly<Record<string, Command>> = {
  find: withOutOption(find),
  explore,
  index,
};
