/** An immutable set of cells on the endless plane, held as 32 × 32 tiles of bits. y points up. */

export type Cell = readonly [x: number, y: number];
export type Bounds = readonly [xMin: number, yMin: number, xMax: number, yMax: number];

export const TILE = 32;
export const REACH = 2 ** 52;

/** Bit `i` of `rows[r]` is the cell `(32 x + i, 32 y + r)`. */
export interface Tile {
  readonly x: number;
  readonly y: number;
  readonly rows: Int32Array;
}

export const keyOf = (x: number, y: number): string => `${x},${y}`;
export const onThePlane = ([x, y]: Cell): boolean => Math.abs(x) <= REACH && Math.abs(y) <= REACH;
export const readingOrder = (a: Cell, b: Cell): number => b[1] - a[1] || a[0] - b[0];
const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);

export function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Calls `visit` with the column and row, within the tile, of each of its cells. */
export function eachInTile({ rows }: Tile, visit: (column: number, row: number) => void): void {
  for (let row = 0; row < TILE; row++) {
    for (let word = rows[row]; word !== 0; word &= word - 1) visit(lowestBit(word), row);
  }
}

export function tileBounds({ x, y, rows }: Tile): Bounds {
  let columns = 0;
  for (let row = 0; row < TILE; row++) columns |= rows[row];
  return [
    x * TILE + lowestBit(columns),
    y * TILE + rows.findIndex(Boolean),
    x * TILE + 31 - Math.clz32(columns),
    y * TILE + rows.findLastIndex(Boolean),
  ];
}

export class Cells {
  static readonly none = new Cells(new Map());

  #population?: number;

  /** No tile may be empty. */
  constructor(readonly tiles: ReadonlyMap<string, Tile>) {}

  static of(cells: Iterable<Cell>): Cells {
    return Cells.none.with(cells, true);
  }

  get population(): number {
    if (this.#population === undefined) {
      let total = 0;
      for (const { rows } of this.tiles.values()) {
        for (let row = 0; row < TILE; row++) total += countBits(rows[row]);
      }
      this.#population = total;
    }
    return this.#population;
  }

  get bounds(): Bounds | null {
    let all: Bounds | null = null;
    for (const tile of this.tiles.values()) {
      const one = tileBounds(tile);
      all = all ? union(all, one) : one;
    }
    return all;
  }

  has(x: number, y: number): boolean {
    const tile = this.tiles.get(keyOf(Math.floor(x / TILE), Math.floor(y / TILE)));
    if (!tile) return false;
    return ((tile.rows[y - tile.y * TILE] >>> (x - tile.x * TILE)) & 1) === 1;
  }

  /** This set with `cells` put in, or taken out. */
  with(cells: Iterable<Cell>, member: boolean): Cells {
    const touched = new Map<string, Tile>();
    let tile: Tile | undefined;
    for (const cell of cells) {
      const [cellX, cellY] = [cell[0], cell[1]];
      const x = Math.floor(cellX / TILE);
      const y = Math.floor(cellY / TILE);
      // Cells mostly come in runs, and making a key is the slow part.
      if (tile?.x !== x || tile.y !== y) {
        const key = keyOf(x, y);
        tile = touched.get(key) ?? {
          x,
          y,
          rows: this.tiles.get(key)?.rows.slice() ?? new Int32Array(TILE),
        };
        touched.set(key, tile);
      }
      const bit = 1 << (cellX - x * TILE);
      if (member) tile.rows[cellY - y * TILE] |= bit;
      else tile.rows[cellY - y * TILE] &= ~bit;
    }
    const tiles = new Map(this.tiles);
    for (const [key, tile] of touched) {
      if (tile.rows.some(Boolean)) tiles.set(key, tile);
      else tiles.delete(key);
    }
    return new Cells(tiles);
  }

  /** Every cell, a tile at a time, put through `move`. */
  *each(move = (cell: Cell) => cell): Iterable<Cell> {
    for (const { x, y, rows } of this.tiles.values()) {
      for (let row = 0; row < TILE; row++) {
        for (let word = rows[row]; word !== 0; word &= word - 1) {
          yield move([x * TILE + lowestBit(word), y * TILE + row]);
        }
      }
    }
  }

  /** The cells in reading order, the top row first, up to `most` of them. */
  list(most = Infinity): Cell[] {
    const tiles = [...this.tiles.values()].sort((a, b) => b.y - a.y || a.x - b.x);
    const found: Cell[] = [];
    // Each turn reads one band of tiles, which share their rows.
    for (let from = 0, to = 0; from < tiles.length; from = to) {
      while (tiles[to]?.y === tiles[from].y) to++;
      for (let row = TILE - 1; row >= 0; row--) {
        for (let at = from; at < to; at++) {
          const { x, y, rows } = tiles[at];
          for (let word = rows[row]; word !== 0; word &= word - 1) {
            if (found.length >= most) return found;
            found.push([x * TILE + lowestBit(word), y * TILE + row]);
          }
        }
      }
    }
    return found;
  }
}

/** The least rectangle that holds both. */
export function union(a: Bounds, b: Bounds): Bounds {
  return [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])];
}
