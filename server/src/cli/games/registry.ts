import type { Command } from '../command';
import type { Runner } from '../commands/run';

export const SMALL_GAME_RUNNERS: Readonly<Record<string, Runner>> = {};

export const SMALL_GAME_COMMANDS: Readonly<Record<string, Command>> = {};
