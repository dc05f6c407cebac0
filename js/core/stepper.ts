/**
 * Steps a pattern under any rule, at a cost proportional to its tiles.
 *
 * The rule is widened into a table from a window of 3 rows × 4 columns to the two cells in its
 * middle, so a row of a tile takes 16 look-ups. The table works on differences from the
 * background, in and out, so that empty space stays empty under B0 too.
 */

import { Cells, keyOf, onThePlane, REACH, TILE, type Tile, tileBounds } from "./cells";
import { inside, withCopies } from "./grid";
import type { Pattern } from "./pattern";
import type { Rule } from "./rule";

export const END_OF_THE_PLANE = "the pattern has reached the end of the plane, at ±2^52";
const NO_ROWS = new Int32Array(TILE);
const tables = new WeakMap<Rule, Uint8Array[]>();

/** Throws a `RangeError` if a cell would leave the plane. */
export function step(pattern: Pattern): Pattern {
  const next = stepPastTheEnd(pattern);
  for (const tile of next.cells.tiles.values()) {
    if (Math.max(Math.abs(tile.x), Math.abs(tile.y)) >= REACH / TILE) checkReach(tile);
  }
  return next;
}

/** With no check of the limit on coordinates, for cells that are only displayed. */
export function stepPastTheEnd(pattern: Pattern): Pattern {
  const { rule, background } = pattern;
  const cells = withCopies(pattern.cells, rule.grid);
  const table = windowTable(rule, background);
  const tiles = new Map<string, Tile>();
  for (const [key, [x, y]] of tilesToStep(cells)) {
    const tile = { x, y, rows: stepTile(cells, x, y, table) };
    if (tile.rows.some(Boolean)) tiles.set(key, tile);
  }
  return {
    cells: inside(new Cells(tiles), rule.grid),
    rule,
    generation: pattern.generation + 1,
    background: rule.nextBackground(background),
  };
}

function checkReach(tile: Tile): void {
  const [xMin, yMin, xMax, yMax] = tileBounds(tile);
  if (!onThePlane([xMin, yMin]) || !onThePlane([xMax, yMax])) {
    throw new RangeError(END_OF_THE_PLANE);
  }
}

/** The tiles in use, and those that a cell on an edge touches. */
function tilesToStep(cells: Cells): Map<string, [number, number]> {
  const found = new Map<string, [number, number]>();
  const add = (x: number, y: number) => found.set(keyOf(x, y), [x, y]);
  const addRow = (x: number, y: number, word: number) => {
    if (word !== 0) add(x, y);
    if (word & 1) add(x - 1, y);
    if (word < 0) add(x + 1, y);
  };
  for (const { x, y, rows } of cells.tiles.values()) {
    let columns = 0;
    for (let row = 0; row < TILE; row++) columns |= rows[row];
    addRow(x, y, columns);
    addRow(x, y - 1, rows[0]);
    addRow(x, y + 1, rows[TILE - 1]);
  }
  return found;
}

// The tile with a border of one cell: 34 rows, each as columns -1 to 16 and columns 15 to 32.
const lefts = new Int32Array(TILE + 2);
const rights = new Int32Array(TILE + 2);

function stepTile(cells: Cells, x: number, y: number, table: Uint8Array): Int32Array {
  const gather = (dy: number, from: number, count: number, to: number) => {
    const west = cells.tiles.get(keyOf(x - 1, y + dy))?.rows ?? NO_ROWS;
    const middle = cells.tiles.get(keyOf(x, y + dy))?.rows ?? NO_ROWS;
    const east = cells.tiles.get(keyOf(x + 1, y + dy))?.rows ?? NO_ROWS;
    for (let i = 0; i < count; i++) {
      lefts[to + i] = ((middle[from + i] & 0x1ffff) << 1) | (west[from + i] >>> 31);
      rights[to + i] = (middle[from + i] >>> 15) | ((east[from + i] & 1) << 17);
    }
  };
  gather(-1, TILE - 1, 1, 0);
  gather(0, 0, TILE, 1);
  gather(1, 0, 1, TILE + 1);

  const rows = new Int32Array(TILE);
  for (let row = 0; row < TILE; row++) {
    rows[row] = stepHalf(lefts, row, table) | (stepHalf(rights, row, table) << 16);
  }
  return rows;
}

function stepHalf(half: Int32Array, row: number, table: Uint8Array): number {
  let below = half[row];
  let level = half[row + 1];
  let above = half[row + 2];
  let word = 0;
  for (let shift = 0; shift < 16 && (below | level | above) !== 0; shift += 2) {
    word |= table[(above & 15) | ((level & 15) << 4) | ((below & 15) << 8)] << shift;
    below >>= 2;
    level >>= 2;
    above >>= 2;
  }
  return word;
}

function windowTable(rule: Rule, background: boolean): Uint8Array {
  const known = tables.get(rule) ?? [];
  tables.set(rule, known);
  const nextBackground = rule.nextBackground(background);
  const differs = (window: number): number => {
    const level = window >> 4;
    const neighbours =
      (window & 7) | ((level & 1) << 3) | ((level & 4) << 2) | (((window >> 8) & 7) << 5);
    return +(rule.next((level & 2) !== 0, neighbours) !== nextBackground);
  };
  known[+background] ??= Uint8Array.from({ length: 4096 }, (_, index) => {
    const window = background ? ~index : index;
    return differs(window) | (differs(window >> 1) << 1);
  });
  return known[+background];
}
