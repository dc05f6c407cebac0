/**
 * HashLife, for one rule on one background. Python's `engines/hashlife/kernel.py` explains it.
 * Its store is only a cache: patterns are snapshots, so dropping it loses nothing.
 */

import type { Cells } from "../cells";
import type { Rule } from "../rule";
import { circuitFor } from "./circuit";
import {
  EMPTY,
  NodeStore,
  RESULT,
  type Root,
  SHORT_EXPONENT,
  SHORT_RESULT,
  UNKNOWN,
} from "./node-store";
import { Quadtree, TILE_LEVEL } from "./quadtree";
import { type SquareStepper, squareStepper } from "./square-stepper";

/** More than the nodes that are made between two checks for room. */
const HEADROOM = 2048;
/** A store of this many nodes takes all its room, since moving more would take long. */
const LAST_GROWTH = 2 ** 18;
const RESULTS_BETWEEN_CHECKS = 1024;

export class Engine {
  store = new NodeStore();
  /** Whether the background is the same after two generations, as any longer step needs. */
  readonly canLeap: boolean;

  readonly #stepper: SquareStepper;
  #roots = new WeakMap<Cells | Quadtree, Root>();
  #exponent = 0;
  #deadline = 0;
  #results = 0;
  #isStopped = false;

  constructor(
    readonly rule: Rule,
    readonly background: boolean,
    readonly maxNodes: number,
  ) {
    const next = rule.nextBackground(background);
    this.canLeap = rule.nextBackground(next) === background;
    const backgrounds = next === background ? [background] : [background, next];
    this.#stepper = squareStepper(backgrounds.map((one) => circuitFor(rule, one)));
  }

  rootOf(cells: Cells | Quadtree): Root {
    const { store } = this;
    const root =
      this.#roots.get(cells) ??
      (cells instanceof Quadtree ? store.load(cells) : store.painted(EMPTY, cells, true));
    this.remember(cells, root);
    return root;
  }

  remember(cells: Cells | Quadtree, root: Root): void {
    this.#roots.set(cells, root);
  }

  forget(): void {
    [this.store, this.#roots] = [new NodeStore(), new WeakMap()];
  }

  /**
   * `root`, 2^exponent generations on. After "late", the same call goes on from where this one
   * stopped, since the results so far are kept. "full" calls for `forget`.
   */
  step(root: Root, exponent: number, deadline: number): Root | "late" | "full" {
    const { store } = this;
    if (store.count + 2 * HEADROOM > this.maxNodes) return "full";
    const { node, level } = store.padded(root, Math.max(root.level, exponent + 1) + 2);
    [this.#exponent, this.#deadline] = [exponent, deadline];
    while (store.count + 2 * HEADROOM <= this.maxNodes) {
      try {
        const isLarge = store.count + 2 * HEADROOM > LAST_GROWTH;
        const more = isLarge ? this.maxNodes - store.count : 2 * HEADROOM;
        if (!store.reserve(more, deadline)) return "late";
      } catch {
        return "full";
      }
      this.#isStopped = false;
      const result = this.#result(node, level);
      if (result !== UNKNOWN) return store.trimmed({ node: result, level: level - 1 });
      if (performance.now() > deadline) return "late";
    }
    return "full";
  }

  /** The node's central square, 2^(level - 2) generations on or, if they are fewer, 2^exponent. */
  #result(node: number, level: number): number {
    if (node === 0) return 0;
    const nodes = this.store.nodes;
    const at = node << 3;
    const exponent = this.#exponent;
    if (level - 2 <= exponent) {
      if (nodes[at + RESULT] === UNKNOWN)
        nodes[at + RESULT] =
          level === TILE_LEVEL ? this.#stepLeaves(at, 8) : this.#stepBranches(at, level, false);
      return nodes[at + RESULT];
    }
    if (nodes[at + SHORT_EXPONENT] === exponent) return nodes[at + SHORT_RESULT];
    const result =
      level === TILE_LEVEL
        ? this.#stepLeaves(at, 1 << exponent)
        : this.#stepBranches(at, level, true);
    if (result === UNKNOWN) return result;
    nodes[at + SHORT_EXPONENT] = exponent;
    nodes[at + SHORT_RESULT] = result;
    return result;
  }

  #mustStop(): boolean {
    if (this.#results > RESULTS_BETWEEN_CHECKS) {
      this.#results = 0;
      this.#isStopped ||= performance.now() > this.#deadline;
    }
    this.#isStopped ||= this.store.count + HEADROOM > this.store.capacity;
    return this.#isStopped;
  }

  #stepBranches(at: number, level: number, isShort: boolean): number {
    if (level > TILE_LEVEL + 1 && this.#mustStop()) return UNKNOWN;
    const store = this.store;
    const nodes = store.nodes;
    const sw = nodes[at];
    const se = nodes[at + 1];
    const nw = nodes[at + 2];
    const ne = nodes[at + 3];
    // The quarters of the quarters, as rows a to d upwards and columns 0 to 3.
    const b1 = nodes[(sw << 3) + 3];
    const b2 = nodes[(se << 3) + 2];
    const c1 = nodes[(nw << 3) + 1];
    const c2 = nodes[ne << 3];
    const south = store.join(nodes[(sw << 3) + 1], nodes[se << 3], b1, b2);
    const west = store.join(nodes[(sw << 3) + 2], b1, nodes[nw << 3], c1);
    const middle = store.join(b1, b2, c1, c2);
    const east = store.join(b2, nodes[(se << 3) + 3], c2, nodes[(ne << 3) + 1]);
    const north = store.join(c1, c2, nodes[(nw << 3) + 3], nodes[(ne << 3) + 2]);

    const below = level - 1;
    const r0 = this.#result(sw, below);
    const r1 = this.#result(south, below);
    const r2 = this.#result(se, below);
    const r3 = this.#result(west, below);
    const r4 = this.#result(middle, below);
    const r5 = this.#result(east, below);
    const r6 = this.#result(nw, below);
    const r7 = this.#result(north, below);
    const r8 = this.#result(ne, below);
    if ((r0 | r1 | r2 | r3 | r4 | r5 | r6 | r7 | r8) < 0) return UNKNOWN;

    let q0: number, q1: number, q2: number, q3: number;
    if (isShort) {
      q0 = this.#centre(r0, r1, r3, r4, below);
      q1 = this.#centre(r1, r2, r4, r5, below);
      q2 = this.#centre(r3, r4, r6, r7, below);
      q3 = this.#centre(r4, r5, r7, r8, below);
    } else {
      q0 = store.join(r0, r1, r3, r4);
      q1 = store.join(r1, r2, r4, r5);
      q2 = store.join(r3, r4, r6, r7);
      q3 = store.join(r4, r5, r7, r8);
      q0 = this.#result(q0, below);
      q1 = this.#result(q1, below);
      q2 = this.#result(q2, below);
      q3 = this.#result(q3, below);
      if ((q0 | q1 | q2 | q3) < 0) return UNKNOWN;
    }
    this.#results++;
    return store.join(q0, q1, q2, q3);
  }

  /** The central square of the node of `level` that has these quarters. */
  #centre(sw: number, se: number, nw: number, ne: number, level: number): number {
    const store = this.store;
    if (level > TILE_LEVEL) return store.centre(sw, se, nw, ne);
    const nodes = store.nodes;
    const to = store.count << 3;
    for (let word = 0; word < 8; word++) {
      nodes[to + word] =
        (nodes[(sw << 3) + word] >>> 24) |
        ((nodes[(se << 3) + word] >>> 8) & 0xff00) |
        ((nodes[(nw << 3) + word] << 8) & 0xff0000) |
        (nodes[(ne << 3) + word] << 24);
    }
    return store.keepLeaf();
  }

  #stepLeaves(at: number, generations: number): number {
    const store = this.store;
    const nodes = store.nodes;
    const { rows, steps } = this.#stepper;
    for (let half = 0; half < 4; half += 2) {
      const west = nodes[at + half] << 3;
      const east = nodes[at + half + 1] << 3;
      for (let word = 0; word < 8; word++) {
        const left = nodes[west + word];
        const right = nodes[east + word];
        rows[4 * word + half] = (left & 0xffff) | (right << 16);
        rows[4 * word + half + 1] = (left >>> 16) | (right & ~0xffff);
      }
    }
    if (steps.length === 1) steps[0](generations);
    else for (let generation = 0; generation < generations; generation++) steps[generation & 1](1);
    const to = store.count << 3;
    for (let word = 0; word < 8; word++) {
      nodes[to + word] =
        ((rows[4 * word + 1] >>> 8) & 0xffff) | ((rows[4 * word + 2] << 8) & ~0xffff);
    }
    this.#results++;
    return store.keepLeaf();
  }
}
