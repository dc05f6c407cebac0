/** Evolves a pattern on the endless plane with HashLife, a slice of time at a call. */

import type { Pattern } from "../pattern";
import { END_OF_THE_PLANE } from "../stepper";
import { Engine } from "./engine";
import type { Root } from "./node-store";
import { MAX_ROOT_LEVEL } from "./quadtree";
import { isWithinReach, type TreeLimits, treeOf, withTree } from "./tree-pattern";

const OUT_OF_MEMORY = "the next generations need more memory than a page may take";
const MAX_ENGINES = 4;
const FIRST_PACE = 3;
const DIRECT_MS = 2000;
/** Once memory has run out, steps get longer only after one as quick as this. */
const QUICK_MS = 50;

/** The last used is first. All boards share them, so that memory has one bound. */
let engines: Engine[] = [];

/** The exponent of the greatest power of two up to `count`. `Math.log2` rounds near 2^53. */
export const floorLog2 = (count: number): number => count.toString(2).split(".")[0].length - 1;

export class Leaper {
  /** Steps are at most 2^pace generations. */
  #pace = FIRST_PACE;
  /** What is left of the time in which to try for the whole way, in the fewest steps. */
  #directMs: number;
  /** The time spent on the present step, and whether it began with an empty cache. */
  #spent = 0;
  #isAfresh = false;

  /**
   * Steps double in length for as long as one takes less than `patience` milliseconds. With
   * endless patience it first tries the longest steps, which are quickest but show no progress.
   */
  constructor(
    private readonly limits: TreeLimits,
    private patience: number,
  ) {
    this.#directMs = patience === Infinity ? DIRECT_MS : 0;
  }

  /**
   * Up to `most` generations on. If no step is finished by the deadline it gives `pattern` itself,
   * and the next call goes on with the work. Throws a `RangeError` if it cannot go on.
   */
  advance(pattern: Pattern, most: number, deadline: number): Pattern {
    const { rule } = pattern;
    const engine = this.#engineFor(pattern);
    let { background } = pattern;
    let root = engine.rootOf(treeOf(pattern) ?? pattern.cells);
    let done = 0;
    do {
      const pace = this.#directMs > 0 ? Infinity : this.#pace;
      const exponent = engine.canLeap ? Math.min(pace, floorLog2(most - done)) : 0;
      const began = performance.now();
      const result = engine.step(root, exponent, deadline);
      const elapsed = performance.now() - began;
      this.#spent += elapsed;
      this.#directMs -= elapsed;
      if (result === "late") {
        if (this.#spent > 8 * this.patience && exponent > 0) this.#shorten(exponent);
        break;
      }
      if (result === "full" || !staysWithinReach(engine, result)) {
        if (done > 0) break;
        this.#directMs = 0;
        if (result !== "full") this.#shorten(exponent, END_OF_THE_PLANE);
        else this.#makeRoom(engine, exponent);
        break;
      }
      root = result;
      done += 2 ** exponent;
      if (exponent === 0) background = rule.nextBackground(background);
      if (exponent === this.#pace && this.#spent < this.patience) this.#pace++;
      [this.#spent, this.#isAfresh] = [0, false];
    } while (done < most && background === engine.background && performance.now() < deadline);
    if (done === 0) return pattern;

    const tree = engine.store.snapshot(root);
    if (tree.root > this.limits.nodes) throw new RangeError(OUT_OF_MEMORY);
    const generation = pattern.generation + done;
    const later = withTree({ ...pattern, generation, background }, tree, this.limits);
    engine.remember(treeOf(later) ?? later.cells, root);
    return later;
  }

  #makeRoom(engine: Engine, exponent: number): void {
    engine.forget();
    if (this.#isAfresh) {
      this.#shorten(exponent, OUT_OF_MEMORY);
      this.patience = Math.min(this.patience, QUICK_MS);
    }
    this.#isAfresh = true;
  }

  #shorten(exponent: number, refusal?: string): void {
    if (exponent === 0) throw new RangeError(refusal);
    [this.#pace, this.#spent] = [Math.min(this.#pace, exponent - 1), 0];
  }

  #engineFor({ rule, background }: Pattern): Engine {
    const { cachedNodes } = this.limits;
    const engine =
      engines.find(
        (one) =>
          one.background === background &&
          one.maxNodes === cachedNodes &&
          one.rule.sameEntries(rule),
      ) ?? new Engine(rule, background, cachedNodes);
    engines = [engine, ...engines.filter((other) => other !== engine)].slice(0, MAX_ENGINES);
    let used = engine.store.count;
    for (const other of engines.slice(1)) {
      used += other.store.count;
      if (used > cachedNodes) other.forget();
    }
    return engine;
  }
}

const staysWithinReach = ({ store }: Engine, root: Root): boolean =>
  root.level < MAX_ROOT_LEVEL || isWithinReach(store.snapshot(root));
