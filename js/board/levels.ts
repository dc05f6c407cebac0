/**
 * Each square's age, trail or tally: the twin of Python's `board/colouring.py`. On a live
 * background, all three are of the cells that differ from it.
 */

import { type Bounds, type Cell, type Cells, keyOf, TILE, type Tile } from "../core/cells";
import { inside, withCopies } from "../core/grid";
import { stamped } from "../core/neighbourhood";
import type { Pattern } from "../core/pattern";
import type { Colouring } from "./view";

/** A byte a square, bottom row first: 0 if it has no number, and otherwise its number plus 1. */
export interface LevelTile {
  readonly x: number;
  readonly y: number;
  readonly levels: Uint8Array;
}

/** Added to the level of a live cell's tally. */
export const ALIVE = 128;
const NO_ROWS = new Int32Array(TILE);
const NO_LEVELS = new Uint8Array(TILE * TILE);

export class Levels {
  readonly pattern: Pattern;
  /** The tiles that have a square with a number. */
  readonly #covered: ReadonlyMap<string, Tile>;
  readonly #stampers: Cells;
  readonly #computed = new Map<string, LevelTile>();

  /** The tiles of an earlier generation, so many `back`, which spare looking further than that. */
  readonly #earlier?: { tiles: ReadonlyMap<string, LevelTile>; back: number };

  /** `recent` is the pattern on show and, for age and trail, those before it, newest first. */
  constructor(
    readonly colouring: Colouring,
    private readonly recent: readonly Pattern[],
    previous?: Levels,
  ) {
    const back = previous?.colouring === colouring ? recent.indexOf(previous.pattern) : -1;
    if (
      previous &&
      back > 0 &&
      recent.slice(back).every((one, at) => one === previous.recent[at])
    ) {
      this.#earlier = { tiles: previous.#computed, back };
    }
    [this.pattern] = recent;
    const { cells, rule } = this.pattern;
    this.#stampers = colouring === "tally" ? withCopies(cells, rule.grid) : cells;
    if (colouring === "age") this.#covered = cells.tiles;
    else if (colouring === "trail") this.#covered = everyTile(recent);
    else this.#covered = inside(stamped(this.#stampers, null), rule.grid).tiles;
  }

  /** The tiles that reach into `bounds`. Only they are computed. */
  within(bounds: Bounds): LevelTile[] {
    const [xMin, yMin, xMax, yMax] = bounds.map((edge) => Math.floor(edge / TILE));
    const found: LevelTile[] = [];
    for (const [key, tile] of this.#covered) {
      const { x, y } = tile;
      if (xMin <= x && x <= xMax && yMin <= y && y <= yMax) found.push(this.#tile(key, tile));
    }
    return found;
  }

  numberAt([x, y]: Cell): number | null {
    const [tile] = this.within([x, y, x, y]);
    const level = tile?.levels[(y - tile.y * TILE) * TILE + (x - tile.x * TILE)];
    return level ? (level % ALIVE) - 1 : null;
  }

  #tile(key: string, tile: Tile): LevelTile {
    const known = this.#computed.get(key);
    if (known) return known;
    const levels = new Uint8Array(TILE * TILE);
    if (this.colouring === "tally") countStamps(levels, tile, this.#stampers);
    else {
      const earlier = this.#earlier?.tiles.get(key)?.levels;
      const newer = this.recent.slice(0, earlier && this.#earlier?.back);
      const rows = newer.map(({ cells }) => cells.tiles.get(key)?.rows ?? NO_ROWS);
      const count = this.colouring === "age" ? countAges : countTrails;
      count(levels, rows, earlier ?? NO_LEVELS, this.recent.length);
    }
    const computed = { x: tile.x, y: tile.y, levels };
    this.#computed.set(key, computed);
    return computed;
  }
}

function everyTile(patterns: readonly Pattern[]): Map<string, Tile> {
  const all = new Map<string, Tile>();
  for (const { cells } of patterns) cells.tiles.forEach((tile, key) => void all.set(key, tile));
  return all;
}

function setLevels(levels: Uint8Array, row: number, word: number, level: number): void {
  for (let rest = word; rest !== 0; rest &= rest - 1) {
    levels[row * TILE + 31 - Math.clz32(rest & -rest)] = level;
  }
}

/**
 * A cell's age is how far back it is first missing. `newer` are a tile's rows, newest first, and
 * `earlier` its levels in the generation before those. No more than `known` generations count.
 */
function countAges(levels: Uint8Array, newer: Int32Array[], earlier: Uint8Array, known: number) {
  for (let row = 0; row < TILE; row++) {
    let unbroken = newer[0][row];
    for (let age = 1; age < newer.length && unbroken !== 0; age++) {
      setLevels(levels, row, unbroken & ~newer[age][row], age + 1);
      unbroken &= newer[age][row];
    }
    for (; unbroken !== 0; unbroken &= unbroken - 1) {
      const at = row * TILE + 31 - Math.clz32(unbroken & -unbroken);
      levels[at] = Math.min(newer.length + (earlier[at] || 1), known + 1);
    }
  }
}

/** Takes what `countAges` does. */
function countTrails(levels: Uint8Array, newer: Int32Array[], earlier: Uint8Array, known: number) {
  for (let at = 0; at < earlier.length; at++) {
    const level = earlier[at] + newer.length;
    if (earlier[at] !== 0 && level <= known) levels[at] = level;
  }
  for (let row = 0; row < TILE; row++) {
    for (let ago = 0, seen = 0; ago < newer.length; ago++) {
      setLevels(levels, row, newer[ago][row] & ~seen, ago + 1);
      seen |= newer[ago][row];
    }
  }
}

// For a tile's rows and one more at each end: the two bits of each square's count across three columns.
const [ones, twos] = [new Int32Array(TILE + 2), new Int32Array(TILE + 2)];

function countStamps(levels: Uint8Array, { x, y, rows }: Tile, stampers: Cells): void {
  const near = [-1, 0, 1].map((dy) =>
    [-1, 0, 1].map((dx) => stampers.tiles.get(keyOf(x + dx, y + dy))?.rows ?? NO_ROWS),
  );
  for (let row = -1; row <= TILE; row++) {
    const [west, middle, east] = near[(row >> 5) + 1];
    const own = middle[row & 31];
    const left = (own << 1) | (west[row & 31] >>> 31);
    const right = (own >>> 1) | (east[row & 31] << 31);
    ones[row + 1] = left ^ own ^ right;
    twos[row + 1] = (left & own) | (right & (left ^ own));
  }
  const members = near[1][1];
  for (let row = 0; row < TILE; row++) {
    for (let rest = rows[row]; rest !== 0; rest &= rest - 1) {
      const column = 31 - Math.clz32(rest & -rest);
      let level = 1 + ALIVE * ((members[row] >>> column) & 1);
      for (let at = row; at < row + 3; at++) {
        level += ((ones[at] >>> column) & 1) + 2 * ((twos[at] >>> column) & 1);
      }
      levels[row * TILE + column] = level;
    }
  }
}
