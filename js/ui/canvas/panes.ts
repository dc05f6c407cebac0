/** The row of panes that takes the place of the ordinary view while the `islands` trait is on. */

import { findIslands, ISLANDS, type Island, NO_ISLANDS } from "../../board/islands";
import type { Session } from "../../board/session";
import { overlap } from "../../core/bounds";
import type { Excerpt } from "../../core/remote";
import { changeDetector } from "../dom/controls";
import type { Camera, Point } from "../draw/camera";
import type { Box } from "../draw/surface";
import { isProjected } from "../state/projection";
import { stopwatch } from "./glide";
import { Pane } from "./pane";

/** CSS pixels for the captions above and below the panes, and for the count of the rest. */
export const CAPTIONS = { above: 34, below: 20, rest: 48 };

interface Conditions {
  /** The ordinary view's. */
  camera: Camera;
  /** How much larger than usual the captions and the cells are. */
  scale: number;
  reducedMotion: boolean;
}

/** How much larger the captions are on a slide. */
const SLIDE_SCALE = 1.5;

export class Panes {
  /** How much larger than usual the captions are. */
  scale = 1;
  /** From left to right. None while the ordinary view is shown. */
  all: readonly Pane[] = [];
  /** The one that the pointer and the keys act on. */
  active: Pane | null = null;
  #islands = NO_ISLANDS;
  #changed = changeDetector();
  #wasEmpty = false;
  #skipped = 0;
  readonly #lap = stopwatch();

  constructor(private readonly session: Session) {}

  get count(): number {
    return this.#islands.count;
  }

  /** How many of the largest islands have been paged past. */
  get skipped(): number {
    return this.#skipped < this.count ? this.#skipped : 0;
  }

  /** Forgets what the user has panned, zoomed and paged to. */
  reset(): void {
    this.#clear();
    if (this.session.view._skipped_islands) this.session.setView({ _skipped_islands: 0 });
  }

  #clear(): void {
    [this.all, this.active, this.#wasEmpty, this.#islands] = [[], null, false, NO_ISLANDS];
    this.#changed = changeDetector();
  }

  /** Shows the next largest islands, or after the smallest the largest again. */
  turnPage(): void {
    const next = this.skipped + this.all.length;
    this.session.setView({ _skipped_islands: next < this.count ? next : 0 });
  }

  /** Whether any pane is still moving. */
  update({ camera, scale: least, reducedMotion }: Conditions): boolean {
    const { pattern, view, running } = this.session;
    const scale = Math.max(least, isProjected({ large: false }) ? SLIDE_SCALE : 1);
    this.scale = scale;
    // The explainer shows one place, at a zoom of its own.
    if (!view.islands || view.panel === "explain" || camera.width === 0) {
      // A hidden view must not turn the page back for one that is shown.
      if (view.islands) this.#clear();
      else this.reset();
      return false;
    }
    const skipped = view._skipped_islands ?? 0;
    if (skipped !== this.#skipped) this.#clear();
    this.#skipped = skipped;
    if (this.#changed(pattern, camera.width, camera.height, scale)) {
      const places = Math.floor(camera.width / scale / ISLANDS.pane.place);
      this.#islands = findIslands(pattern, this.#islands, places, skipped);
      const { shown, count } = this.#islands;
      const boxes = layOut(shown, count, camera, scale);
      // The first cells that are drawn on an empty board stay where they were drawn.
      const opening = this.#wasEmpty ? camera : undefined;
      this.all = shown.map((island, index) => {
        const pane =
          this.all.find((old) => old.island.id === island.id) ?? new Pane(island, opening);
        const maxZoom = scale * ISLANDS.pane.zoom;
        pane.follow(island, boxes[index], pattern.generation, maxZoom, reducedMotion);
        return pane;
      });
      this.#wasEmpty = count === 0 && !pattern.remote;
      if (!this.active || !this.all.includes(this.active)) this.active = this.all[0] ?? null;
    }
    const seconds = this.#lap();
    return this.all.map((pane) => pane.ease(seconds, running ? view.speed : 0)).some(Boolean);
  }

  /** Makes the pane at this point of the canvas the active one. False on a caption or a gutter. */
  activateAt([x, y]: Point): boolean {
    const pane = this.all.find(
      ({ box: [left, top, width, height] }) =>
        left <= x && x < left + width && top <= y && y < top + height,
    );
    this.active = pane ?? this.active;
    return pane !== undefined || this.all.length === 0;
  }

  /** What a zoom button acts on: the panes that are zoomed already, or else the furthest out. */
  get toZoom(): Pane[] {
    const adjusted = this.all.filter(({ isAdjusted }) => isAdjusted);
    const least = Math.min(...this.all.map(({ camera }) => camera.zoom));
    return adjusted.length > 0
      ? adjusted
      : this.all.filter(({ camera }) => camera.zoom < 2 * least);
  }

  /** What to draw in `pane` of a pattern that stays in Python. */
  excerptFor(pane: Pane): Excerpt | undefined {
    const { pattern, view } = this.session;
    const { remote } = pattern;
    const own = remote?.islands?.shown.find(({ bounds }) => overlap(bounds, pane.island.bounds));
    if (!remote || !own || own.window) return own;
    const [overview] = own.densityMaps;
    // Python sends detail for the session's view, which is that of the pane last adjusted.
    return pane.isAdjusted && pane.camera.zoom === view.zoom
      ? { window: remote.window, densityMaps: [overview, ...remote.densityMaps.slice(1)] }
      : { window: null, densityMaps: [overview, overview] };
  }
}

/** A lone island has the whole board. As Python's `pictures/panes.py`. */
function layOut(shown: readonly Island[], count: number, size: Camera, scale: number): Box[] {
  if (count === 1) return [[0, 0, size.width, size.height]];
  const { gutter, minWidth, wideShare } = ISLANDS.pane;
  const rest = count > shown.length ? scale * CAPTIONS.rest : 0;
  const room = size.width - rest - gutter * (shown.length - 1);
  const wide = shown.filter(({ isWide }) => isWide).length;
  const narrow = shown.length - wide;
  const least = Math.min(scale * minWidth, room / shown.length);
  const narrowWidth = Math.max(least, room / (narrow + wideShare * wide));
  const height = Math.max(1, size.height - scale * (CAPTIONS.above + CAPTIONS.below));
  let left = 0;
  return shown.map(({ isWide }) => {
    const width = Math.floor(isWide ? (room - narrow * narrowWidth) / wide : narrowWidth);
    left += width + gutter;
    return [left - width - gutter, scale * CAPTIONS.above, Math.max(1, width), height];
  });
}
