// Some records of a base in a row, with all that they refer to. It is plain data, so any thread can decode it.
import type { TagPair } from '../tree/visitor';
import type { Team, Tournament } from './entities';
import { HEADER_BYTES, readHeader, type GameHeader } from './header';

/** By their numbers. One that cannot be read is missing. */
export interface Entities {
  readonly players: Map<number, string>;
  readonly tournaments: Map<number, Tournament>;
  readonly annotators: Map<number, string>;
  readonly sources: Map<number, readonly TagPair[]>;
  readonly teams: Map<number, Team>;
  readonly titles: Map<number, string>;
}

/** The fields of `GameBatch.links`. A team or a title is -1 if there is none. */
const LINK = { movesEnd: 0, annotationsEnd: 1, whiteTeam: 2, blackTeam: 3, title: 4 } as const;
const LINKS_PER_GAME = 5;

type Link = keyof typeof LINK;

export interface GameBatch {
  /** The first record's number in ChessBase's list, from 1. */
  readonly first: number;
  readonly count: number;
  /** The records of the .cbh file. */
  readonly headers: Uint8Array;
  /** Each game's record of moves, and then that of its annotations. Either is left out if it cannot be read. */
  readonly data: Uint8Array;
  readonly links: Int32Array;
  readonly entities: Entities;
  /** Why a game's moves or annotations could not be read, by its index. */
  readonly faults: ReadonlyMap<number, string>;
  /** What has been found wrong with whole files since the last batch, by their names. */
  readonly fileFaults: ReadonlyMap<string, string>;
}

/** Hears of what does not become PGN. */
export interface Losses {
  damaged(place: string, cause: string): void;
  leaveOut(singular: string, plural?: string): void;
}

export function linkOf({ links }: GameBatch, index: number, link: Link): number {
  return links[LINKS_PER_GAME * index + LINK[link]];
}

/** For each record, add what could be read of it and then call `endRecord`. */
export class BatchBuilder {
  /** Of the moves and annotations so far. */
  size: number = 0;
  readonly entities: Entities = {
    players: new Map(),
    tournaments: new Map(),
    annotators: new Map(),
    sources: new Map(),
    teams: new Map(),
    titles: new Map(),
  };
  private count = 0;
  private movesEnd = 0;
  private data = new Uint8Array(1024);
  private readonly headers: Uint8Array;
  private readonly links: Int32Array;
  private readonly faults = new Map<number, string>();

  constructor(mostRecords: number) {
    this.headers = new Uint8Array(mostRecords * HEADER_BYTES);
    this.links = new Int32Array(mostRecords * LINKS_PER_GAME);
  }

  addHeader(record: Uint8Array): GameHeader {
    this.headers.set(record, this.count * HEADER_BYTES);
    return readHeader(record, 0);
  }

  addMoves(record: Uint8Array): void {
    this.addAnnotations(record);
    this.movesEnd = this.size;
  }

  addAnnotations(record: Uint8Array): void {
    const { data, size } = this;
    this.size += record.length;
    if (this.size > data.length) (this.data = new Uint8Array(2 * this.size)).set(data);
    this.data.set(record, size);
  }

  link(link: Link, value: number): number {
    return (this.links[LINKS_PER_GAME * this.count + LINK[link]] = value);
  }

  endRecord(fault?: string): void {
    if (fault) this.faults.set(this.count, fault);
    this.link('movesEnd', this.movesEnd);
    this.link('annotationsEnd', (this.movesEnd = this.size));
    this.count++;
  }

  finish(first: number, fileFaults: ReadonlyMap<string, string>): GameBatch {
    const { count, headers, links, entities, faults } = this;
    return {
      first,
      count,
      headers,
      data: this.data.slice(0, this.size),
      links,
      entities,
      faults,
      fileFaults,
    };
  }
}
