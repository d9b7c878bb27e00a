// One edit for each place where a game's words changed, so that all between them keeps its bytes.
import { diffIndices } from 'node-diff3';
import { cleanBreaks, type Rewording, type Stretch } from '../chess/pgn/write/splice';
import { takesRestOfLine, type Word } from '../chess/pgn/write/words';
import { replacement, type Edit } from '../text/edits';

function changedStretches({ old, words, sources }: Rewording): Stretch[] {
  const [before, after] = [old, words].map((list) =>
    list.map(
      ({ offset, kind, text, depth, startsLine }) => `${offset} ${kind} ${depth} ${startsLine} ${text}`,
    ),
  );
  const hunks = diffIndices(before, after);
  const isClean = cleanBreaks(sources);
  const stretches: Stretch[] = [];
  // Each grows until the text can be cut at both its ends, and takes in those that it meets.
  for (let next = 0; next < hunks.length;) {
    let [oldStart, newStart] = [hunks[next].buffer1[0], hunks[next].buffer2[0]];
    while (oldStart > 0) {
      const last = stretches.at(-1);
      if (last && oldStart <= last.old.end) {
        stretches.pop();
        [oldStart, newStart] = [last.old.start, last.now.start];
      } else if (isClean.after[oldStart - 1]) break;
      else [oldStart, newStart] = [oldStart - 1, newStart - 1];
    }
    let [oldEnd, newEnd] = hunks[next].buffer1;
    for (;;) {
      if (hunks.at(next)?.buffer1[0] === oldEnd) {
        const { buffer1, buffer2 } = hunks[next++];
        [oldEnd, newEnd] = [buffer1[0] + buffer1[1], buffer2[0] + buffer2[1]];
      } else if (oldEnd === old.length || isClean.before[oldEnd]) break;
      else [oldEnd, newEnd] = [oldEnd + 1, newEnd + 1];
    }
    stretches.push({ old: { start: oldStart, end: oldEnd }, now: { start: newStart, end: newEnd } });
  }
  return stretches;
}

function isSign({ kind }: Word): boolean {
  return kind === 'sign' || kind === 'suffix';
}

/** Signs, and a comment in place of another, leave the white space around them alone and wrap no line. */
function editInPlace(rewording: Rewording, { old, now }: Stretch): Edit | undefined {
  const [removed, added] = [
    rewording.old.slice(old.start, old.end),
    rewording.words.slice(now.start, now.end),
  ];
  const [before, last] = [rewording.sources[old.start - 1], rewording.sources[old.end - 1]];
  const all = [...removed, ...added];
  if (!last) return undefined;
  if (before && all.every(isSign) && !takesRestOfLine(rewording.old[old.start - 1])) {
    const text = added.map(({ kind, text }) => (kind === 'suffix' ? text : ` ${text}`)).join('');
    return { start: before.end, end: last.end, text };
  }
  const isOneComment = removed.length === 1 && added.length === 1 && all.every(({ text }) => text[0] === '{');
  return isOneComment ? replacement(last, added[0].text) : undefined;
}

export function scatteredEdits(rewording: Rewording): Edit[] {
  return changedStretches(rewording).flatMap(
    (stretch) => editInPlace(rewording, stretch) ?? rewording.write(stretch).edits,
  );
}
