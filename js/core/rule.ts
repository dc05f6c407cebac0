/** A rule: a dead and a live table of 256 entries, indexed by the byte that the neighbours form. */

import type { Cell } from "./cells";
import type { Grid } from "./grid";

/** The neighbours in the order of their bits, least significant first. */
export const NEIGHBOURS: readonly Cell[] = [
  [-1, 1],
  [0, 1],
  [1, 1],
  [-1, 0],
  [1, 0],
  [-1, -1],
  [0, -1],
  [1, -1],
];

export class Rule {
  /** `bytes` is the dead table and then the live one; entry `n` is bit `n % 8` of byte `n / 8`. */
  constructor(
    readonly bytes: Uint8Array,
    readonly grid: Grid | null = null,
  ) {}

  static from(decide: (alive: boolean, neighbours: number) => boolean): Rule {
    const bytes = new Uint8Array(64);
    for (let entry = 0; entry < 512; entry++) {
      if (decide(entry >= 256, entry & 255)) bytes[entry >> 3] |= 1 << (entry & 7);
    }
    return new Rule(bytes);
  }

  next(alive: boolean, neighbours: number): boolean {
    return ((this.bytes[(alive ? 32 : 0) + (neighbours >> 3)] >> (neighbours & 7)) & 1) === 1;
  }

  nextBackground(background: boolean): boolean {
    return this.next(background, background ? 255 : 0);
  }

  withGrid(grid: Grid | null): Rule {
    return grid === this.grid ? this : new Rule(this.bytes, grid);
  }

  equals(other: Rule): boolean {
    return this.sameEntries(other) && this.grid?.text === other.grid?.text;
  }

  sameEntries(other: Rule): boolean {
    return this.bytes.every((byte, index) => byte === other.bytes[index]);
  }
}
