/** Which entry of the rule decides each cell. An entry's number is 256 × alive + the neighbour byte. */

import { type Cell, type Cells, eachInTile, keyOf, TILE } from "./cells";
import { type Grid, withCopies } from "./grid";
import { isAlive, type Pattern } from "./pattern";
import { NEIGHBOURS, Rule } from "./rule";
import { stepPastTheEnd } from "./stepper";

const SPREAD = Rule.from((alive, neighbours) => alive || neighbours !== 0);

/** Every cell under the 3 × 3 stamp of one of `cells`. */
export function stamped(cells: Cells, grid: Grid | null): Cells {
  const rule = SPREAD.withGrid(grid);
  return stepPastTheEnd({ cells, rule, generation: 0, background: false }).cells;
}

export function neighbourByte(pattern: Pattern, [x, y]: Cell): number {
  const { grid } = pattern.rule;
  if (grid && !grid.contains([x, y])) return pattern.background ? 255 : 0;
  return NEIGHBOURS.reduce((sum, [dx, dy], bit) => {
    const place: Cell = [x + dx, y + dy];
    return sum | (+isAlive(pattern, ...(grid?.beyond(place) ?? place)) << bit);
  }, 0);
}

export const entryAt = (pattern: Pattern, cell: Cell): number =>
  256 * +isAlive(pattern, ...cell) + neighbourByte(pattern, cell);

export const backgroundEntry = ({ background }: Pattern): number => (background ? 511 : 0);

export const binary = (byte: number): string => byte.toString(2).padStart(8, "0");

const SIDE = TILE + 2;
const OFFSETS = [...NEIGHBOURS, [0, 0]].map(([dx, dy]) => dy * SIDE + dx);

/** Visits every cell that the background's entry does not decide. Far quicker than `entryAt`. */
export function eachEntry(
  pattern: Pattern,
  visit: (entry: number, x: number, y: number) => void,
): void {
  const { grid } = pattern.rule;
  const cells = withCopies(pattern.cells, grid);
  const flip = backgroundEntry(pattern);
  const padded = new Uint8Array(SIDE * SIDE);
  for (const tile of stamped(pattern.cells, grid).tiles.values()) {
    const near = [-1, 0, 1].map((dy) =>
      [-1, 0, 1].map((dx) => cells.tiles.get(keyOf(tile.x + dx, tile.y + dy))?.rows),
    );
    for (let row = -1; row <= TILE; row++) {
      const band = near[(row >> 5) + 1];
      for (let column = -1; column <= TILE; column++) {
        const word = band[(column >> 5) + 1]?.[row & 31] ?? 0;
        padded[(row + 1) * SIDE + column + 1] = (word >>> (column & 31)) & 1;
      }
    }
    eachInTile(tile, (column, row) => {
      const at = (row + 1) * SIDE + column + 1;
      let entry = 0;
      for (let bit = 0; bit < 9; bit++) entry |= padded[at + OFFSETS[bit]] << bit;
      visit(entry ^ flip, tile.x * TILE + column, tile.y * TILE + row);
    });
  }
}
