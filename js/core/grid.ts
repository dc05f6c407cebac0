/**
 * Bounded grids: the twin of Python's `core/grid.py`.
 *
 * The kinds differ only in what lies beyond an edge, which `beyond` says. Everything else is the
 * endless plane's: copy the edge's cells to where they are seen from the other side, step as usual,
 * and keep what is inside.
 */

import { cropped, difference } from "./cell-sets";
import { type Bounds, type Cell, type Cells, keyOf, REACH, readingOrder } from "./cells";
import { RuleSyntaxError } from "./rule-syntax-error";

const KINDS = {
  p: "plane",
  t: "torus",
  k: "Klein bottle",
  c: "cross-surface",
  s: "sphere",
} as const;
const MAX_SIDE = 2_000_000_000;
const SIDE = String.raw`(\d+)(\*?)([+-]\d+)?`;

/** For the top and bottom, then for the sides. */
type Pair<Value> = readonly [Value, Value];

export class Grid {
  /** An endless side, whose size is 0, reaches as far as the plane. */
  readonly bounds: Bounds;

  constructor(
    readonly kind: (typeof KINDS)[keyof typeof KINDS],
    readonly width: number,
    readonly height: number,
    readonly twists: Pair<boolean>,
    readonly shifts: Pair<number>,
  ) {
    const [[left, right], [top, bottom]] = [span(width), span(height)];
    this.bounds = [left, 0 - bottom, right, 0 - top];
  }

  get text(): string {
    if (this.kind === "sphere") return `S${this.width}`;
    const sides = [this.width, this.height].map((size, side) => {
      const star = this.twists[side] && this.kind === "Klein bottle" ? "*" : "";
      const shift = this.shifts[side];
      return `${size}${star}${shift > 0 ? "+" : ""}${shift || ""}`;
    });
    return this.kind[0].toUpperCase() + sides.join(",");
  }

  contains([x, y]: Cell): boolean {
    const [xMin, yMin, xMax, yMax] = this.bounds;
    return xMin <= x && x <= xMax && yMin <= y && y <= yMax;
  }

  /** The grid's cell that is seen at `place`, at most one step outside; null for background. */
  beyond(place: Cell): Cell | null {
    if (this.contains(place)) return place;
    const [x, y] = place;
    const { kind, width, height, twists, shifts } = this;
    const [left, bottom, right, top] = this.bounds;
    // The edges crossed: -1 for the left or the top, 1 for the right or the bottom.
    const [across, down] = [+(x > right) - +(x < left), +(y < bottom) - +(y > top)];
    if (kind === "plane" || (across && !width) || (down && !height)) return null;
    if (across && down && (kind === "cross-surface" || kind === "sphere")) {
      return [x - across, y + down];
    }
    let [column, row] = [x - left, top - y];
    if (kind === "sphere") [column, row] = [row - down, column - across];
    else {
      if (down) column = twists[0] ? width - 1 - column - shifts[0] : column + down * shifts[0];
      if (across) row = twists[1] ? height - 1 - row - shifts[1] : row + across * shifts[1];
    }
    return [width ? left + wrapped(column, width) : x, height ? top - wrapped(row, height) : y];
  }

  /** The places just outside the edge where `cell` is seen, in reading order: `beyond`, backwards. */
  copies(cell: Cell): Cell[] {
    const found = new Map<string, Cell>();
    // Being neighbours is mutual, so each copy is next to a cell that this one sees.
    for (const near of this.#outsideAround(cell)) {
      const seen = this.beyond(near);
      for (const place of seen ? this.#outsideAround(seen) : []) {
        const source = this.beyond(place);
        if (source && readingOrder(source, cell) === 0) found.set(keyOf(...place), place);
      }
    }
    return [...found.values()].sort(readingOrder);
  }

  /** Those of `cells` whose stamps cross an edge. */
  onEdge(cells: Cells): Cell[] {
    const [xMin, yMin, xMax, yMax] = this.bounds;
    return difference(cells, cropped(cells, [xMin + 1, yMin + 1, xMax - 1, yMax - 1])).list();
  }

  #outsideAround([x, y]: Cell): Cell[] {
    const places: Cell[] = [];
    for (let square = 0; square < 9; square++) {
      const place: Cell = [x - 1 + (square % 3), y - 1 + Math.floor(square / 3)];
      if (!this.contains(place)) places.push(place);
    }
    return places;
  }
}

/** `cells`, and their copies just outside the edge. */
export function withCopies(cells: Cells, grid: Grid | null): Cells {
  if (!grid || grid.kind === "plane") return cells;
  const copies = grid.onEdge(cells).flatMap((cell) => grid.copies(cell));
  return cells.with(copies, true);
}

export const inside = (cells: Cells, grid: Grid | null): Cells =>
  grid ? cropped(cells, grid.bounds) : cells;

/** Why `cells` are not all on the grid; null if they are. */
export function misfit(cells: Cells, grid: Grid | null): string | null {
  const bounds = grid && cells.bounds;
  if (!grid || !bounds) return null;
  for (const axis of [0, 1]) {
    const [name, low, high] = ["xy"[axis], bounds[axis], bounds[axis + 2]];
    const [first, last] = [grid.bounds[axis], grid.bounds[axis + 2]];
    if (low >= first && high <= last) continue;
    const where = `where ${name} is from ${first} to ${last}`;
    return `the cells reach ${name} = ${low < first ? low : high}, outside the grid ${grid.text}, ${where}`;
  }
  return null;
}

/** The grid that follows a rule's colon; null if it is endless both ways. */
export function readGrid(text: string): Grid | null {
  const match = text.toLowerCase().replaceAll(" ", "").match(`^([ptkcs])${SIDE}(?:,${SIDE})?$`);
  if (!match) throw new RuleSyntaxError("a grid is P, T, K, C or S and a size, as in ':T40,30'");
  const kind = KINDS[match[1] as keyof typeof KINDS];
  const [width, height] = [+match[2], +(match[5] ?? match[2])];
  let twists: Pair<boolean> = [!!match[3], !!match[6]];
  let shifts: Pair<number> = [+(match[4] ?? 0), +(match[7] ?? 0)];
  const isShifted = shifts.some(Boolean);
  if (Math.max(width, height, ...shifts.map(Math.abs)) > MAX_SIDE) {
    throw new RuleSyntaxError("a grid's sizes and shifts are at most 2,000,000,000");
  }
  if (!(width && height) && ((kind !== "plane" && kind !== "torus") || isShifted)) {
    throw new RuleSyntaxError("only a plane or a torus with no shift can have an endless side");
  }
  if (kind === "sphere" && width !== height) {
    throw new RuleSyntaxError("a sphere's width and height are the same");
  }
  if (+twists[0] + +twists[1] > +(kind === "Klein bottle")) {
    throw new RuleSyntaxError("only a Klein bottle has a '*', and on one side only");
  }
  if (shifts.every(Boolean) || (isShifted && kind !== "torus" && kind !== "Klein bottle")) {
    throw new RuleSyntaxError("only a torus or a Klein bottle has a shift, and on one side only");
  }
  if (kind === "Klein bottle") {
    twists = [twists[0], !twists[0]];
    if (shifts[+twists[0]])
      throw new RuleSyntaxError("a Klein bottle's shift goes on the side with the '*'");
    // As in Golly: any shift of an even side is taken as 1, and of an odd side as none.
    shifts = [+(shifts[0] !== 0 && width % 2 === 0), +(shifts[1] !== 0 && height % 2 === 0)];
  } else if (kind === "cross-surface") twists = [true, true];
  else if (isShifted) shifts = [shifts[0] % width, shifts[1] % height];
  return width || height ? new Grid(kind, width, height, twists, shifts) : null;
}

/** The first and last column, or row counted downwards. */
const span = (size: number): Pair<number> =>
  size ? [0 - Math.floor(size / 2), Math.ceil(size / 2) - 1] : [-REACH, REACH];

const wrapped = (index: number, size: number) => ((index % size) + size) % size;
