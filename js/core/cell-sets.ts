/** Comparing sets of cells, and taking a few cells from a large one. */

import { places } from "./bounds";
import { type Bounds, type Cell, Cells, keyOf, TILE, type Tile } from "./cells";

export function sameCells(a: Cells, b: Cells): boolean {
  return a === b || (a.population === b.population && difference(a, b).tiles.size === 0);
}

/** The cells of `a` that are not in `b`. */
export function difference(a: Cells, b: Cells): Cells {
  const tiles = new Map<string, Tile>();
  for (const [key, tile] of a.tiles) {
    const other = b.tiles.get(key)?.rows;
    const rows = other ? tile.rows.map((word, row) => word & ~other[row]) : tile.rows;
    if (rows.some(Boolean)) tiles.set(key, { ...tile, rows });
  }
  return new Cells(tiles);
}

/** The cells within `bounds`, inclusive. */
export function cropped(cells: Cells, [xMin, yMin, xMax, yMax]: Bounds): Cells {
  const lowBits = (count: number) => (count >= TILE ? -1 : count <= 0 ? 0 : ~(-1 << count));
  const tiles = new Map<string, Tile>();
  for (const [key, tile] of cells.tiles) {
    const [x, y] = [tile.x * TILE, tile.y * TILE];
    const columns = lowBits(xMax + 1 - x) & ~lowBits(xMin - x);
    if (columns === -1 && y >= yMin && y + TILE - 1 <= yMax) tiles.set(key, tile);
    else {
      const rows = tile.rows.map((word, row) =>
        y + row < yMin || y + row > yMax ? 0 : word & columns,
      );
      if (rows.some(Boolean)) tiles.set(key, { ...tile, rows });
    }
  }
  return new Cells(tiles);
}

export function moved(cells: Cells, [dx, dy]: Cell): Cells {
  const [across, up] = [Math.floor(dx / TILE), Math.floor(dy / TILE)];
  const [right, higher] = [dx - across * TILE, dy - up * TILE];
  const tiles = new Map<string, Tile>();
  // A tile's words land in up to four tiles.
  for (const tile of cells.tiles.values()) {
    for (const [side, above] of places([0, 0, right && 1, higher && 1])) {
      const [x, y] = [tile.x + across + side, tile.y + up + above];
      const key = keyOf(x, y);
      const rows = tiles.get(key)?.rows ?? new Int32Array(TILE);
      const [first, end] = above ? [TILE - higher, TILE] : [0, TILE - higher];
      for (let row = first; row < end; row++) {
        const word = tile.rows[row];
        rows[(row + higher) % TILE] |= side ? word >>> (TILE - right) : word << right;
      }
      if (rows.some(Boolean)) tiles.set(key, { x, y, rows });
    }
  }
  return new Cells(tiles);
}

/** The cells of `bounds` whose bits are set, where `word` gives 32 of them at a time. */
export function filled(bounds: Bounds, word: () => number): Cells {
  const [xMin, yMin, xMax, yMax] = bounds.map((edge) => Math.floor(edge / TILE));
  const tiles = new Map<string, Tile>();
  for (const [x, y] of places([xMin, yMin, xMax, yMax])) {
    const rows = new Int32Array(TILE).map(word);
    if (rows.some(Boolean)) tiles.set(keyOf(x, y), { x, y, rows });
  }
  return cropped(new Cells(tiles), bounds);
}

/** The first `count` cells in reading order, without listing the rest. */
export const leading = (cells: Cells, count: number): Cell[] => cells.list(count);
