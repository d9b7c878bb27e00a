/** A word in SAN or UCI, one of `legalMoves()`, a game's node, or two squares. A promotion is a letter such as `q`. */
export type AnyMove =
  | string
  | { readonly uci: string }
  | { readonly san: string }
  | { readonly from: string; readonly to: string; readonly promotion?: string };

/** @internal */
export function wordOf(move: AnyMove): string {
  if (typeof move === 'string') return move;
  const { uci, san, from, to, promotion = '' }: Partial<Record<string, unknown>> = move ?? {};
  const word = uci ?? san ?? (typeof from === 'string' && `${from}${String(to)}${String(promotion)}`);
  if (typeof word !== 'string') throw new TypeError('A move is a string, or has uci, san, or from and to');
  return word;
}
