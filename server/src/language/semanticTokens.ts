// Colours for other editors. Our own client has a grammar, which needs no request and so never lags behind a key.
import {
  SemanticTokensDeltaRequest,
  SemanticTokensRangeRequest,
  SemanticTokensRequest,
  type SemanticTokens,
  type SemanticTokensEdit,
  type SemanticTokensOptions,
} from 'vscode-languageserver';
import type { Highlight } from '../../../core/language/contract';
import { linesOf } from '../../../core/text/lines';
import { memo } from '../../../core/work/memo';
import type { Work } from '../../../core/work/work';
import type { DocumentIdentity, GameDocument } from '../../../workspace/documents/document';
import { LineTable } from '../../../workspace/documents/lines';
import type { Section } from '../../../workspace/documents/section';
import type { SectionContent } from '../../../workspace/documents/sectionContent';
import type { Client } from '../lsp/client';
import type { Context, Server } from '../lsp/server';

/** `comment` is the only standard type that themes dim, so commands get it and prose is a `string`. */
const TYPES: Readonly<Record<Highlight['kind'], string>> = {
  main: 'function',
  branch: 'variable',
  prose: 'string',
  data: 'comment',
  sign: 'operator',
  header: 'property',
  result: 'keyword',
};

/** A token is its line, its character, its length, its type and its modifiers. */
const TOKEN_SIZE = 5;

const legendOf = memo((capabilities: Client['capabilities']) =>
  Object.values(TYPES).filter((type) => capabilities.textDocument?.semanticTokens?.tokenTypes.includes(type)),
);

export function semanticTokenOptions({ capabilities, isOurs }: Client): SemanticTokensOptions | undefined {
  const tokenTypes = legendOf(capabilities);
  const requests = capabilities.textDocument?.semanticTokens?.requests;
  if (isOurs || !requests || tokenTypes.length === 0) return undefined;
  const { full, range } = requests;
  return {
    legend: { tokenTypes, tokenModifiers: [] },
    range: Boolean(range),
    full: typeof full === 'object' && full.delta ? { delta: true } : Boolean(full),
  };
}

/** Their places count from the section's start. Few editors take a token of several lines, so each is split. */
const tokensIn = memo(({ text, language }: SectionContent, legend: readonly string[]) => {
  const lines = new LineTable(text);
  const tokens: number[] = [];
  for (const { start, end, kind } of language.highlights?.(text) ?? []) {
    const type = legend.indexOf(TYPES[kind]);
    if (type < 0) continue;
    for (const piece of linesOf(text.slice(start, end))) {
      const { line, character } = lines.positionAt(start + piece.start);
      if (piece.end > piece.start) tokens.push(line, character, piece.end - piece.start, type, 0);
    }
  }
  return Uint32Array.from(tokens);
});

/** The sections' tokens on some lines, each placed from the one before it, as the protocol asks. */
function* encode(
  sections: readonly Section[],
  legend: readonly string[],
  firstLine: number = 0,
  lastLine: number = Infinity,
): Work<Uint32Array> {
  let most = 0;
  for (const { content } of sections) {
    if (!tokensIn.peek(content, legend)) yield;
    most += tokensIn(content, legend).length;
  }
  const data = new Uint32Array(most);
  let length = 0;
  let line = 0;
  let character = 0;
  for (const { content, start } of sections) {
    const tokens = tokensIn(content, legend);
    for (let at = 0; at < tokens.length; at += TOKEN_SIZE) {
      const nextLine = start.line + tokens[at];
      if (nextLine < firstLine || nextLine > lastLine) continue;
      const nextCharacter = tokens[at + 1] + (tokens[at] === 0 ? start.character : 0);
      data[length] = nextLine - line;
      data[length + 1] = nextCharacter - (nextLine === line ? character : 0);
      data[length + 2] = tokens[at + 2];
      data[length + 3] = tokens[at + 3];
      length += TOKEN_SIZE;
      line = nextLine;
      character = nextCharacter;
    }
    yield;
  }
  return data.subarray(0, length);
}

/** In whole tokens, though the protocol would allow less. */
function editBetween(old: Uint32Array, data: Uint32Array): SemanticTokensEdit {
  const most = Math.min(old.length, data.length);
  let head = 0;
  let tail = 0;
  while (head < most && old[head] === data[head]) head++;
  head -= head % TOKEN_SIZE;
  while (tail < most - head && old[old.length - 1 - tail] === data[data.length - 1 - tail]) tail++;
  tail -= tail % TOKEN_SIZE;
  return {
    start: head,
    deleteCount: old.length - head - tail,
    data: Array.from(data.subarray(head, data.length - tail)),
  };
}

interface Sent {
  readonly resultId: string;
  readonly data: Uint32Array;
}

const entryFor = memo<[DocumentIdentity], { last?: Sent }>(() => ({}));

async function allTokens(document: GameDocument, { task, client }: Context): Promise<Sent> {
  const data = await task.run(encode(document.sections, legendOf(client.capabilities)));
  return (entryFor(document.identity).last = { resultId: String(document.version), data });
}

function inFull({ resultId, data }: Sent): SemanticTokens {
  return { resultId, data: Array.from(data) };
}

export function provideSemanticTokens(server: Server): void {
  server.onDocument(SemanticTokensRequest.type, 'document', async (document, _params, context) =>
    inFull(await allTokens(document, context)),
  );

  server.onDocument(SemanticTokensDeltaRequest.type, 'document', async (document, params, context) => {
    const { last } = entryFor(document.identity);
    const next = await allTokens(document, context);
    if (last?.resultId !== params.previousResultId) return inFull(next);
    return { resultId: next.resultId, edits: [editBetween(last.data, next.data)] };
  });

  server.onDocument(SemanticTokensRangeRequest.type, 'document', async (document, { range }, context) => {
    const sections = Array.from(document.spansIn(range), ([section]) => section);
    const legend = legendOf(context.client.capabilities);
    return {
      data: Array.from(await context.task.run(encode(sections, legend, range.start.line, range.end.line))),
    };
  });
}
