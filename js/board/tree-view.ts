/**
 * Gives a pattern that is held as a quadtree what Python's frame gives one that stays in Python:
 * the cells near the view, an overview and its islands. So the interface treats the two alike.
 */

import { widened } from "../core/bounds";
import type { Bounds } from "../core/cells";
import { areaOf, cellsIn, densityMap, isWindow } from "../core/hashlife/excerpt";
import { type Remote, windowsOf } from "../core/remote";
import type { Board } from "./board";
import { findIslands, ISLANDS, NO_ISLANDS } from "./islands";
import type { View } from "./view";

/** These maps only guide the view to cells. What is drawn comes straight from the tree. */
const [OVERVIEW_BLOCKS, VIEW_BLOCKS] = [10_000, 80_000];
/** The cells taken round an island, and the most in all for one island. */
const [ISLAND_MARGIN, ISLAND_CELLS] = [64, 500_000];

export class TreeView {
  #last?: { board: Board; key: string; seen: Board };
  #islands = NO_ISLANDS;
  #skipped = 0;

  /** `board` as it is seen at this size, in CSS pixels. */
  of(board: Board, view: View, size: readonly number[]): Board {
    const { center, zoom, islands, _skipped_islands: skipped = 0 } = view;
    const { pattern, start } = board;
    const tree = pattern.remote?.tree;
    if (!pattern.remote || !tree) return board;
    const key = `${center} ${zoom} ${islands} ${skipped} ${size}`;
    if (this.#last?.board === board && this.#last.key === key) return this.#last.seen;

    const around = (scale: number) =>
      [-1, -1, 1, 1].map((sign, n) =>
        Math.floor(center[n % 2] + sign * ((scale * size[n % 2]) / zoom / 2 + 2)),
      ) as unknown as Bounds;
    const window = [around(3), around(1.5), around(1)].find(isWindow) ?? null;
    const overview = densityMap(tree, pattern.remote.bounds, OVERVIEW_BLOCKS);
    const maps = window ? [] : [densityMap(tree, around(1), VIEW_BLOCKS)];
    let remote: Remote = { ...pattern.remote, window, densityMaps: [overview, ...maps] };
    if (islands) {
      const previous = skipped === this.#skipped ? this.#islands : NO_ISLANDS;
      this.#islands = findIslands(pattern, previous, ISLANDS.shown + 2, skipped);
      this.#skipped = skipped;
      const shown = this.#islands.shown.map(({ bounds, population }) => {
        const own = widened(bounds, ISLAND_MARGIN);
        return areaOf(own) <= ISLAND_CELLS
          ? { bounds, population, window: own, densityMaps: [] }
          : {
              bounds,
              population,
              window: null,
              densityMaps: [densityMap(tree, own, OVERVIEW_BLOCKS)],
            };
      });
      remote = { ...remote, islands: { shown, count: this.#islands.count } };
    }
    const shown = { ...pattern, cells: cellsIn(tree, windowsOf(remote)), remote };
    const seen = { ...board, pattern: shown, start: start === pattern ? shown : start };
    this.#last = { board, key, seen };
    return seen;
  }
}
