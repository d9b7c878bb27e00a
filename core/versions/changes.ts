// What a comparison of two versions gives. It is plain data, which `--json` prints as it is.

export interface Change {
  readonly kind: 'added' | 'removed' | 'changed' | 'promoted' | 'moved';
  /** A `command` stands in a comment, as `[%eval 0.3]` does. `text` is what is not read as chess. */
  readonly what: 'line' | 'comment' | 'command' | 'sign' | 'tag' | 'result' | 'review' | 'text';
  /** The name of a tag or of a command. */
  readonly name?: string;
  /** The moves that lead to it, as in `1. e4 c6 2. d4`. Empty at the start of the game. */
  readonly moves?: string;
  readonly old?: string;
  readonly new?: string;
  /** Where to look in the new text: as a rule the start of the move. */
  readonly offset: number;
  /** All this in a player's words. */
  readonly description: string;
}

export interface GameChanges {
  /** A game that is `moved` may have changes too. */
  readonly kind: 'added' | 'removed' | 'changed' | 'moved';
  /** Its name and number. */
  readonly title: string;
  /** Its places among the games, from 1. Text between games has neither. */
  readonly oldNumber?: number;
  readonly newNumber?: number;
  /** Where it starts in the new text, or where it would. */
  readonly offset: number;
  readonly changes: readonly Change[];
}
