// A file of players, tournaments or the like, read a record at a time.
import { Damage, orDamage } from '../../core/chess/chessbase/bytes';
import { ENTITY_HEADER_BYTES, entityLayout, type EntityLayout } from '../../core/chess/chessbase/entities';
import type { PagedFile } from './pagedFile';

/** The Mega Database has about half a million players, of whom far fewer are active in any one year. */
const MOST_KEPT = 100_000;

export class EntityFile<Entity> {
  private readonly known = new Map<number, Entity | undefined>();
  private layout?: EntityLayout | Damage;

  constructor(
    private readonly file: PagedFile | undefined,
    private readonly read: (record: Uint8Array) => Entity,
    private readonly onFault: (cause: string) => void,
  ) {}

  /** Puts an entity into a batch's map, if it can be read. */
  copy(number: number, into: Map<number, Entity>): void {
    if (into.has(number)) return;
    const { known } = this;
    if (known.size === MOST_KEPT) known.clear();
    if (!known.has(number)) known.set(number, this.entity(number));
    const entity = known.get(number);
    if (entity !== undefined) into.set(number, entity);
  }

  private entity(number: number): Entity | undefined {
    const { file } = this;
    if (!file) return void this.onFault('it is missing');
    const layout = (this.layout ??= orDamage(() => entityLayout(file.read(0, ENTITY_HEADER_BYTES))));
    const record =
      layout instanceof Damage
        ? layout
        : orDamage(() => file.read(layout.first + number * layout.stride, layout.length));
    return record instanceof Damage ? void this.onFault('it is damaged or cut short') : this.read(record);
  }
}
