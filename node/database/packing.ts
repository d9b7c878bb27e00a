// A table as bytes: the length of a JSON heading, the heading, and then each column as it is in memory.
import type { Column, Columns, TableData } from '../../core/database/table';

const ALIGNMENT = 4;

interface PackedHeader extends Omit<TableData, 'columns'> {
  /** For each column: its name, its bytes per element and its length. */
  readonly layout: readonly (readonly [string, number, number])[];
}

function aligned(length: number): number {
  return Math.ceil(length / ALIGNMENT) * ALIGNMENT;
}

export function packed({ columns, ...rest }: TableData): Buffer {
  const entries: [string, Column][] = Object.entries(columns);
  const layout = entries.map(([name, each]) => [name, each.BYTES_PER_ELEMENT, each.length] as const);
  const heading = Buffer.from(JSON.stringify({ ...rest, layout } satisfies PackedHeader));
  const parts = [Uint32Array.of(heading.length), heading, ...entries.map(([, column]) => column)];
  const bytes = Buffer.alloc(parts.reduce((sum, part) => sum + aligned(part.byteLength), 0));
  let at = 0;
  for (const { buffer, byteOffset, byteLength } of parts) {
    bytes.set(new Uint8Array(buffer, byteOffset, byteLength), at);
    at += aligned(byteLength);
  }
  return bytes;
}

/** The columns are views of the buffer, so nothing is copied. */
export function unpacked(buffer: ArrayBuffer): TableData {
  const [headingLength] = new Uint32Array(buffer, 0, 1);
  const { layout, ...rest } = JSON.parse(
    Buffer.from(buffer, ALIGNMENT, headingLength).toString(),
  ) as PackedHeader;
  let at = ALIGNMENT + aligned(headingLength);
  const entries = layout.map(([name, width, length]) => {
    const column = new (width === 1 ? Uint8Array : width === 2 ? Uint16Array : Uint32Array)(
      buffer,
      at,
      length,
    );
    at += aligned(column.byteLength);
    return [name, column];
  });
  return { ...rest, columns: Object.fromEntries(entries) as Columns };
}
