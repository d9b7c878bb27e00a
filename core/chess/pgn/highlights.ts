// What each part of a game is, for an editor that has no grammar for PGN. No move is played.
import type { Highlight } from '../../language/contract';
import { bodyOf, commandsIn, wordsOf } from './comments';
import { gameTexts } from './syntax/games';
import type { Token, TokenKind } from './syntax/token';

const KINDS: Partial<Record<TokenKind, Highlight['kind']>> = {
  tag: 'header',
  sign: 'sign',
  result: 'result',
  remark: 'prose',
  unclosedComment: 'prose',
  escape: 'data',
};
const MOVE_PARTS: readonly TokenKind[] = ['number', 'word', 'suffix', 'open', 'close'];

function partsOfComment(text: string, comment: Token): Highlight[] {
  const { start, end } = comment;
  const body = bodyOf(text, comment);
  const commands = commandsIn(body);
  if (commands.length > 0 && wordsOf(body) === '') return [{ start, end, kind: 'data' }];
  const parts: Highlight[] = [];
  let done = start;
  for (const command of commands) {
    const from = start + 1 + command.start;
    parts.push({ start: done, end: from, kind: 'prose' });
    done = start + 1 + command.end;
    parts.push({ start: from, end: done, kind: 'data' });
  }
  parts.push({ start: done, end, kind: 'prose' });
  return parts.filter((part) => part.start < part.end);
}

export function highlights(text: string): Highlight[] {
  const found: Highlight[] = [];
  for (const game of gameTexts(text)) {
    let depth = 0;
    let lastKind: Highlight['kind'] | undefined;
    for (const token of game.tokens) {
      const { start, end } = token;
      if (token.kind === 'open') depth++;
      const kind = MOVE_PARTS.includes(token.kind) ? (depth > 0 ? 'branch' : 'main') : KINDS[token.kind];
      if (token.kind === 'close' && depth > 0) depth--;
      // A run of moves is one span, which spares the editor most of a large file's.
      if (kind)
        found.push({ start: (kind === lastKind ? found.pop()?.start : undefined) ?? start, end, kind });
      lastKind = kind;
      if (token.kind === 'comment' || token.kind === 'lineComment')
        for (const part of partsOfComment(text, token)) found.push(part);
    }
  }
  return found;
}
