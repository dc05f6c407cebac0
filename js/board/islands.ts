/**
 * Finds a pattern's far-apart groups of cells, and tracks the largest from one generation to a
 * later one. The twin of Python's `board/islands.py`, which explains the method.
 */

import ISLANDS from "../../src/sparselife/board/islands.json";
import { type Bounds, countBits, tileBounds, union } from "../core/cells";
import type { Pattern } from "../core/pattern";

export { ISLANDS };

export interface Group {
  readonly bounds: Bounds;
  readonly population: number;
}

export interface Island extends Group {
  /** Stays the same while the island is tracked. */
  readonly id: number;
  /** Whether it needs more room than a spaceship does. */
  readonly isWide: boolean;
  /** Above 0 if the user has asked for it, by paging to it or by changing it. The latest is highest. */
  readonly priority: number;
}

export interface Islands {
  readonly shown: readonly Island[];
  /** How many there are in all. */
  readonly count: number;
  readonly generation: number;
  /** Each group that could have been shown, by which an edit's groups are told from the rest. */
  readonly candidates: readonly Group[];
}

export const NO_ISLANDS: Islands = { shown: [], count: 0, generation: 0, candidates: [] };

const WHOLE_GRID_SIDE = 256;
/** A quadtree's cells are grouped as at most so many squares. */
const MAX_SQUARES = 5000;

/** The empty columns or rows between two rectangles, whichever are more. Negative if they overlap. */
export const gapBetween = (a: Bounds, b: Bounds): number =>
  Math.max(a[0] - b[2], b[0] - a[2], a[1] - b[3], b[1] - a[3]) - 1;

/**
 * `places` is the room for panes, of which the first wide island takes three. The `skipped` largest
 * groups are given no new pane, unless they are all that there is.
 */
export function findIslands(
  pattern: Pattern,
  previous: Islands,
  places: number,
  skipped = 0,
): Islands {
  const { remote, generation } = pattern;
  const groups = remote?.islands?.shown ?? grouped(boxesOf(pattern), previous.shown);
  const largest = [...groups].sort((a, b) => b.population - a.population);
  const elapsed = Math.abs(generation - previous.generation);
  // Whoever holds a large pattern has skipped already.
  const skips = remote?.islands || skipped >= groups.length ? 0 : skipped;
  const from = Math.max(0, skips - ISLANDS.candidates / 2);
  const candidates = largest.slice(from, from + ISLANDS.candidates);
  const passed = skips > 0 ? candidates.slice(0, skips - from) : [];
  const shown = tracked(candidates, passed, previous, elapsed, places);
  return { shown, count: remote?.islands?.count ?? groups.length, generation, candidates };
}

function boxesOf({ cells, remote, rule: { grid } }: Pattern): Group[] {
  if (remote) return remote.tree?.squares(remote.tree.finestLevel(MAX_SQUARES)) ?? [];
  if (grid && [grid.width, grid.height].every((side) => 0 < side && side <= WHOLE_GRID_SIDE))
    return cells.population > 0 ? [{ bounds: grid.bounds, population: cells.population }] : [];
  return Array.from(cells.tiles.values(), (tile) => ({
    bounds: tileBounds(tile),
    population: tile.rows.reduce((sum, row) => sum + countBits(row), 0),
  }));
}

function grouped(boxes: Group[], previous: readonly Island[]): Group[] {
  let parts = boxes.length > 0 ? [boxes] : [];
  for (let round = 0; round < ISLANDS.rounds; round++) {
    const count = parts.length;
    for (const axis of [0, 1]) parts = parts.flatMap((part) => cut(part, axis, previous));
    if (parts.length === count) break;
  }
  return parts.map((part) => ({
    bounds: part.map(({ bounds }) => bounds).reduce(union),
    population: part.reduce((sum, { population }) => sum + population, 0),
  }));
}

/** Cuts at each wide band of empty columns (axis 0) or rows (axis 1). */
function cut(boxes: Group[], axis: number, previous: readonly Island[]): Group[][] {
  const parts: Group[][] = [];
  let end = -Infinity;
  for (const box of boxes.sort((a, b) => a.bounds[axis] - b.bounds[axis])) {
    const gap = box.bounds[axis] - end - 1;
    const wasJoined = ({ bounds }: Island) =>
      bounds[axis] < end + gap / 2 && gapBetween(bounds, box.bounds) < ISLANDS.joinGap / 2;
    if (gap > ISLANDS.splitGap || (gap > ISLANDS.joinGap && !previous.some(wasJoined)))
      parts.push([]);
    parts[parts.length - 1].push(box);
    end = Math.max(end, box.bounds[axis + 2]);
  }
  return parts;
}

function tracked(
  groups: readonly Group[],
  passed: readonly Group[],
  { shown: previous, candidates }: Islands,
  elapsed: number,
  places: number,
): Island[] {
  const successors = matched(previous, groups, elapsed);
  const before = new Map([...successors].map(([island, group]) => [group, island]));
  const weight = (group: Group) => group.population * (before.has(group) ? 2 : 1);
  const isWide = (group: Group) => {
    const [xMin, yMin, xMax, yMax] = group.bounds;
    const least = ISLANDS.wideSide[before.get(group)?.isWide ? "downTo" : "from"];
    return Math.max(xMax - xMin, yMax - yMin) >= least;
  };
  const edited = elapsed === 0 ? editedGroups(groups, [...before.keys()], candidates) : [];
  const latest = Math.max(1, ...previous.map(({ priority }) => priority)) + 1;
  const priority = (group: Group) =>
    before.get(group)?.priority ?? (edited.includes(group) ? latest : 0);
  const ranked = groups
    .filter((group) => priority(group) > 0 || !passed.includes(group))
    .sort((a, b) => priority(b) - priority(a) || weight(b) - weight(a))
    .slice(0, ISLANDS.shown);
  const room = places - (ranked.slice(0, places).some(isWide) ? 2 : 0);
  const chosen = ranked.slice(0, Math.max(2, room));

  const row = previous.flatMap((old) => chosen.filter((group) => group === successors.get(old)));
  for (const group of chosen.filter((one) => !before.has(one))) {
    const next = row.findIndex(({ bounds }) => bounds[0] > group.bounds[0]);
    row.splice(next < 0 ? row.length : next, 0, group);
  }
  let lastId = Math.max(0, ...previous.map(({ id }) => id));
  return row.map((group) => {
    const { bounds, population } = group;
    const id = before.get(group)?.id ?? ++lastId;
    const own = Math.max(priority(group), Math.sign(passed.length));
    return { bounds, population, id, isWide: isWide(group), priority: own };
  });
}

/** Those that are new. None if no group that `wasShown` is as it was: the board has been replaced. */
function editedGroups(groups: readonly Group[], wasShown: Group[], earlier: readonly Group[]) {
  const describe = ({ bounds, population }: Group) => `${bounds} ${population}`;
  const known = new Set(earlier.map(describe));
  const isKnown = (group: Group) => known.has(describe(group));
  return wasShown.some(isKnown) ? groups.filter((group) => !isKnown(group)) : [];
}

/** The group that each island has become: nearest first, and no faster than the speed of light. */
function matched(previous: readonly Island[], groups: readonly Group[], elapsed: number) {
  const pairs = previous
    .flatMap((island) => groups.map((group) => [island, group] as const))
    .filter(([island, group]) => gapBetween(island.bounds, group.bounds) <= elapsed)
    .sort((a, b) => squaredDistance(...a) - squaredDistance(...b));
  const found: [Island, Group][] = [];
  for (const [island, group] of pairs) {
    if (!found.some((pair) => pair[0] === island || pair[1] === group)) found.push([island, group]);
  }
  // After a long jump, the nearest to the first ship of a convoy is the last one.
  for (const a of found) {
    for (const b of found) {
      const swapped = squaredDistance(a[0], b[1]) + squaredDistance(b[0], a[1]);
      if (swapped < squaredDistance(...a) + squaredDistance(...b)) [a[1], b[1]] = [b[1], a[1]];
    }
  }
  return new Map(found);
}

const squaredDistance = ({ bounds: a }: Group, { bounds: b }: Group): number =>
  (a[0] - b[0] + (a[2] - b[2])) ** 2 + (a[1] - b[1] + (a[3] - b[3])) ** 2;
