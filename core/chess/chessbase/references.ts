// The annotations that point elsewhere, as words: a quoted game and a link. Each gives nothing if it does not read.
import { bigEndian, yearOf } from './bytes';
import { paceOf } from './entities';
import { SET_UP_BYTES } from './setUp';
import { resultNumbered } from './tags';
import { asComment, nameIn, type Charset } from './text';

const WITH_MOVES = 2;
const IS_SET_UP = 0x40;

/** Reads field after field. Past the end it gives nonsense, and `isOverrun` tells. */
class Fields {
  constructor(
    private readonly data: Uint8Array,
    private readonly charset: Charset,
    private at: number,
  ) {}

  get isOverrun(): boolean {
    return !(this.at <= this.data.length);
  }

  number(length: number): number {
    return bigEndian(this.data, (this.at += length) - length, length);
  }

  /** A length and that many bytes, and then `gap` more. */
  text(gap: number): string {
    const length = this.number(1);
    const start = this.at;
    this.at += length + gap;
    return nameIn(this.data.subarray(start, start + length), this.charset);
  }
}

/** `Tratar,M (2409)` */
function playerOf(name: string, rating: number): string {
  return (
    name.replace(/,\s*(.?).*/u, (_, initial: string) => initial && `,${initial}`) +
    (rating ? ` (${rating})` : '')
  );
}

export function quotesMoves(data: Uint8Array): boolean {
  return bigEndian(data, 2, 2) === WITH_MOVES;
}

/** As ChessBase prints it: `1-0 Cheparinov,I (2686)-Tratar,M (2409) SLO-chT 32nd Ljubljana 2022 (8.4)`. */
export function quotation(data: Uint8Array, charset: Charset): string | undefined {
  const fields = new Fields(data, charset, 6 + (data[5] & IS_SET_UP ? SET_UP_BYTES : 0));
  const [white, black] = [fields.text(1), fields.text(1)];
  const [whiteRating, blackRating] = [2, 2, 2].map((length) => fields.number(length));
  const [event, site] = [fields.text(1), fields.text(1)];
  const [date, type, , , , subround, round, result] = [4, 2, 2, 2, 2, 1, 1, 1].map((length) =>
    fields.number(length),
  );
  if (fields.isOverrun) return undefined;
  const pace = paceOf(type);
  const occasion = [site, pace === 'corr' ? '' : pace, String(yearOf(date) || '')].reduce(
    (words, part) => (words.toLowerCase().includes(part.toLowerCase()) ? words : `${words} ${part}`),
    event,
  );
  const parts = [
    resultNumbered(result).replace('1/2-1/2', '1/2').replace('*', ''),
    `${playerOf(white, whiteRating)}-${playerOf(black, blackRating)}`,
    occasion.trim(),
    round ? `(${round}${subround ? `.${subround}` : ''})` : '',
  ];
  return asComment(parts.filter(Boolean).join(' '));
}

export function webLink(data: Uint8Array, charset: Charset): string | undefined {
  const fields = new Fields(data, charset, 2);
  const [address, caption] = [fields.text(0), fields.text(0)];
  return fields.isOverrun ? undefined : asComment(`${caption} ${address}`);
}
