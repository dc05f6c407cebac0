/** The generations that lead up to the one on show. Those that play skipped are computed again. */

import { Cells, keyOf } from "../core/cells";
import type { Pattern } from "../core/pattern";
import { step } from "../core/stepper";
import { applyEdit, boardOf } from "./board";
import { Evolver } from "./evolver";
import { COLOURING, isTooLarge, type Stretch } from "./lookback";

/** Over so few generations the plain stepper beats HashLife. */
const SHORT_WAY = 2 * COLOURING.lookback;

export class RecentGenerations {
  /** By generation, with the key of the stretch that each lies in. */
  readonly #known = new Map<number, { key: unknown; pattern: Pattern }>();
  #evolver?: Evolver;

  /**
   * `shown`, and the generations before it, newest first. Null if the deadline comes first: the
   * next call goes on with the work. Throws a `RangeError` if one of them is too large.
   */
  upTo(shown: Pattern, stretches: readonly Stretch[], deadline: number): Pattern[] | null {
    const known = this.#known;
    for (const [generation, { key }] of known) {
      const isStale = stretchAt(stretches, generation)?.key !== key;
      if (isStale || generation > shown.generation) known.delete(generation);
    }
    this.#keep(shown, stretches);
    const oldest = Math.max(stretches[0].from, shown.generation - COLOURING.lookback);
    const patterns: Pattern[] = [];
    for (let generation = oldest; generation <= shown.generation; generation++) {
      const pattern =
        known.get(generation)?.pattern ?? this.#reach(generation, oldest, stretches, deadline);
      if (!pattern) return null;
      if (isTooLarge(pattern)) throw new RangeError("too large to colour");
      patterns.unshift(pattern);
    }
    this.#forgetBefore(oldest);
    return patterns;
  }

  #reach(to: number, oldest: number, stretches: readonly Stretch[], deadline: number) {
    let pattern = this.#nearest(to, stretches);
    this.#keep(pattern, stretches);
    while (pattern.generation < to) {
      if (performance.now() > deadline) return null;
      const next = stretches.find(({ from }) => from > pattern.generation);
      const end = Math.min(to, next?.from ?? to);
      if (end - pattern.generation <= SHORT_WAY && !pattern.remote) pattern = step(pattern);
      else {
        this.#evolver ??= new Evolver();
        const edit = this.#evolver.towards(pattern, end, deadline);
        pattern = applyEdit(boardOf(pattern), edit).pattern;
      }
      if (pattern.generation === next?.from) pattern = flipped(pattern, next.nearest(next.from));
      if (pattern.generation <= oldest) {
        stretchAt(stretches, pattern.generation)?.remember?.(pattern);
        this.#forgetBefore(pattern.generation);
      }
      this.#keep(pattern, stretches);
    }
    return pattern;
  }

  /** The latest pattern that can be had with no work, and is not after `generation`. */
  #nearest(generation: number, stretches: readonly Stretch[]): Pattern {
    const latest = Math.max(...[...this.#known.keys()].filter((one) => one <= generation));
    const own = this.#known.get(latest)?.pattern;
    const whole = stretches.findLast(({ from, isFlips }) => from <= generation && !isFlips);
    // What was sent or saved is known only where it begins.
    if (own && whole && !whole.remember && own.generation >= whole.from) return own;
    const other = (whole ?? stretches[0]).nearest(generation);
    return own && own.generation >= other.generation ? own : other;
  }

  #keep(pattern: Pattern, stretches: readonly Stretch[]): void {
    const { generation } = pattern;
    this.#known.set(generation, { key: stretchAt(stretches, generation)?.key, pattern });
  }

  #forgetBefore(oldest: number): void {
    for (const generation of this.#known.keys()) {
      if (generation < oldest) this.#known.delete(generation);
    }
  }
}

const stretchAt = (stretches: readonly Stretch[], generation: number) =>
  stretches.findLast(({ from }) => from <= generation);

/** `flips`, with the cells that are in it or in `pattern` but not in both. */
function flipped({ cells }: Pattern, flips: Pattern): Pattern {
  const tiles = new Map(cells.tiles);
  for (const { x, y, rows: own } of flips.cells.tiles.values()) {
    const key = keyOf(x, y);
    const other = tiles.get(key)?.rows;
    const rows = own.map((word, row) => word ^ (other?.[row] ?? 0));
    if (rows.some(Boolean)) tiles.set(key, { x, y, rows });
    else tiles.delete(key);
  }
  return { ...flips, cells: new Cells(tiles) };
}
