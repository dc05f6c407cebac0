/**
 * The stages of the tally for one generation: the twin of Python's `trace`.
 *
 * A cell's total is worked out when it is asked for, so a large pattern costs only what is shown.
 */

import { difference, leading } from "./cell-sets";
import { type Cell, Cells, countBits } from "./cells";
import { binary, neighbourByte, stamped } from "./neighbourhood";
import { hasPlace, isAlive, type Pattern } from "./pattern";
import { NEIGHBOURS } from "./rule";
import { countsOf } from "./rule-text";
import { step } from "./stepper";

export const STAGES = ["population", "expand", "tally", "select", "next"] as const;
export type Stage = (typeof STAGES)[number];
export type Fate = "is born" | "survives" | "dies" | "stays dead";

export const STAMP: readonly Cell[] = [...NEIGHBOURS.slice(0, 4), [0, 0], ...NEIGHBOURS.slice(4)];
/** What each square of the stamp adds to a neighbour byte: the bits, turned by 180°. */
export const WEIGHTS = [128, 64, 32, 16, 0, 8, 4, 2, 1];

export const cellName = ([x, y]: Cell): string => `(${x}, ${y})`;
const times = (count: number) => ["once", "twice"][count - 1] ?? `${count} times`;
const expand = ([x, y]: Cell): Cell[] => STAMP.map(([dx, dy]) => [x + dx, y + dy]);

/** The totals of a stamp of ones that leave a dead and a live cell alive; null if counts cannot decide. */
export function totalsKept({
  rule,
  background,
}: Pattern): { dead: number[]; live: number[] } | null {
  const dead = countsOf(rule, false);
  const live = countsOf(rule, true);
  if (!dead || !live || dead.includes(0) || background) return null;
  return { dead, live: live.map((count) => count + 1) };
}

export class Trace {
  readonly stamped: Cells;
  readonly next: Pattern;

  /** `bits` chooses the weighted stamp. */
  constructor(
    readonly pattern: Pattern,
    readonly bits: boolean,
  ) {
    this.stamped = stamped(pattern.cells, pattern.rule.grid);
    this.next = step(pattern);
  }

  size(stage: Stage): number {
    const { population } = this.pattern.cells;
    if (stage === "population") return population;
    if (stage === "expand") return this.entriesOf(this.pattern.cells);
    return (stage === "tally" ? this.stamped : this.next.cells).population;
  }

  /** Where `cell` stamps from: itself, and its copies beyond a bounded grid's edge. */
  sources(cell: Cell): Cell[] {
    return [cell, ...(this.pattern.rule.grid?.copies(cell) ?? [])];
  }

  /** The entries that `stamper` adds to the list. */
  stamp(stamper: Cell): { cell: Cell; weight: number }[] {
    return this.sources(stamper)
      .flatMap((source) =>
        expand(source).map((cell, square) => ({ cell, weight: WEIGHTS[square] })),
      )
      .filter(({ cell }) => hasPlace(this.pattern, cell));
  }

  /** How many entries the stamps of `cells` make: nine each, less those that fall outside a bounded grid. */
  entriesOf(cells: Cells): number {
    const edge = this.pattern.rule.grid?.onEdge(cells) ?? [];
    const inner = STAMP.length * (cells.population - edge.length);
    return edge.reduce((sum, cell) => sum + this.stamp(cell).length, inner);
  }

  /** How many entries the first `stamps` stamps make. */
  entriesAfter(stamps: number): number {
    return this.entriesOf(Cells.of(leading(this.pattern.cells, stamps)));
  }

  /** What the stamps on `cell` add up to. */
  total(cell: Cell, stampers = this.pattern.cells): number {
    const byte = neighbourByte({ ...this.pattern, cells: stampers, background: false }, cell);
    return this.bits ? byte : countBits(byte) + +stampers.has(...cell);
  }

  /** The stamped cells that are alive in `pattern`, which is this generation or the next. */
  liveAmongStamped({ cells, background }: Pattern): Cells {
    return background ? difference(this.stamped, cells) : cells;
  }

  fate(cell: Cell): Fate {
    const after = isAlive(this.next, ...cell);
    if (isAlive(this.pattern, ...cell)) return after ? "survives" : "dies";
    return after ? "is born" : "stays dead";
  }

  /** What the first `stamps` stamps have left on `cell`. */
  soFar(cell: Cell, stamps: number): string {
    if (!hasPlace(this.pattern, cell)) return this.why(cell);
    const total = this.total(cell, Cells.of(leading(this.pattern.cells, stamps)));
    const left = this.pattern.cells.population - stamps;
    const toCome = `${left} ${left === 1 ? "stamp is" : "stamps are"} still to come.`;
    if (this.bits) return `The weights on ${cellName(cell)} add up to ${total} so far. ${toCome}`;
    const stamped = total === 0 ? "not been stamped yet" : `been stamped ${times(total)} so far`;
    return `${cellName(cell)} has ${stamped}. ${toCome}`;
  }

  why(cell: Cell): string {
    if (this.pattern.rule.grid?.contains(cell) === false) {
      return `${cellName(cell)} is outside the grid.`;
    }
    const alive = isAlive(this.pattern, ...cell);
    const after = isAlive(this.next, ...cell);
    const state = alive ? "is alive" : "is not alive";
    const outcome = `so it ${this.fate(cell)}.`;
    if (this.bits) {
      const byte = neighbourByte(this.pattern, cell);
      const entry = `Entry ${byte} of the ${alive ? "live" : "dead"} table is ${+after}`;
      return `${cellName(cell)} ${state} and its neighbour byte is ${byte} (${binary(byte)}). ${entry}, ${outcome}`;
    }
    const total = this.total(cell);
    if (total === 0) return `${cellName(cell)} was never stamped, ${outcome}`;
    const otherwise = totalsKept(this.pattern)?.[alive ? "dead" : "live"].includes(total);
    return `${cellName(cell)} was stamped ${times(total)} ${otherwise && !after ? "but" : "and"} ${state}, ${outcome}`;
  }
}
