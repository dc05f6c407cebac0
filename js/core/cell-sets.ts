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
  return Cells.of(cells.each(([x, y]) => [x + dx, y + dy]));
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
export function leading(cells: Cells, count: number): Cell[] {
  const tiles = [...cells.tiles.values()].sort((a, b) => b.y - a.y);
  const found: Cell[][] = [];
  for (let from = 0, total = 0; from < tiles.length && total < count; ) {
    const band = new Map<string, Tile>();
    for (const { y } = tiles[from]; tiles[from]?.y === y; from++) {
      band.set(keyOf(tiles[from].x, y), tiles[from]);
    }
    found.push(new Cells(band).list());
    total += found[found.length - 1].length;
  }
  return found.flat().slice(0, count);
}
