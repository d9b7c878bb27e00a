// Lists a node's current notes in writing order. Unchanged notes keep the spelling and place that they were read with.
import type { Move } from '../rules/move';
import type { Origin, ReadNote } from './gameTree';
import type { Note } from './visitor';

/** A node of our own, or one that a program made of plain data. */
export interface NodeData {
  readonly comments?: readonly string[];
  readonly children?: readonly MoveData[];
  readonly origin?: Origin;
}

export interface MoveData extends NodeData {
  readonly san: string;
  readonly move?: Move;
  readonly nags?: readonly number[];
  readonly startingComments?: readonly string[];
}

export type PlacedNotes = Readonly<Record<ReadNote['place'], readonly Note[]>>;

const NO_NOTES: PlacedNotes = { before: [], after: [], late: [] };

/** Returns a lookup that finds a note as it was read, by its content. Each is returned at most once. */
function readNotesOf(origin: Origin | undefined): (note: Note, isBefore: boolean) => ReadNote | undefined {
  const keyOf = (note: Note, isBefore: boolean): string =>
    `${isBefore} ${note.kind === 'sign' ? note.nag : note.kind === 'comment' ? `{${note.words}` : ''}`;
  const unused = new Map<string, ReadNote[]>();
  for (const read of origin?.notes?.toReversed() ?? []) {
    const key = keyOf(read.note, read.place === 'before');
    if (!unused.get(key)?.push(read)) unused.set(key, [read]);
  }
  return (note, isBefore) => unused.get(keyOf(note, isBefore))?.pop();
}

export function notesOf(node: Partial<MoveData>): PlacedNotes {
  const { origin, nags, comments, startingComments } = node;
  if (!origin?.notes && !nags?.length && !comments?.length && !startingComments?.length) return NO_NOTES;
  for (const list of [nags, comments, startingComments])
    if (list && !Array.isArray(list)) throw new TypeError('comments, startingComments and nags are arrays');
  const notes: Record<ReadNote['place'], Note[]> = { before: [], after: [], late: [] };
  const takeRead = readNotesOf(origin);
  /** Whatever follows a late note is late too, so that the order holds. */
  const place = (list: readonly Note[], first: ReadNote['place']): void => {
    let at = first;
    for (const note of list) {
      const read = takeRead(note, first === 'before');
      if (read?.place === 'late') at = 'late';
      notes[at].push(read?.note ?? note);
    }
  };
  const asComment = (words: string): Note => ({ kind: 'comment', words });
  // A sign with no move before it is not in `nags`, so it is known only from the origin.
  const isUnlisted = ({ note, place }: ReadNote): boolean =>
    note.kind !== 'comment' && (note.kind !== 'sign' || place === 'before' || !nags);
  const unlisted = origin?.notes?.filter(isUnlisted) ?? [];

  for (const { note, place } of unlisted) if (note.kind === 'sign') notes[place].push(note);
  place(nags?.map((nag): Note => ({ kind: 'sign', nag })) ?? [], 'after');
  place(startingComments?.map(asComment) ?? [], 'before');
  place(comments?.map(asComment) ?? [], 'after');
  for (const { note, place } of unlisted) if (note.kind !== 'sign') notes[place].push(note);
  return notes;
}
