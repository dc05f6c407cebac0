/** How the view trails a moving pattern: steadily, though the pattern's middle moves in jerks. */

import type { Bounds } from "../core/cells";
import { type Camera, clamp, type Point } from "./camera";

/** The view trails by about twice this many generations, and never by more than twice this long. */
const EASE = { generations: 4, seconds: 0.35 };
/** The share of the board by which the pattern may be off its middle. */
const LEASH = 1 / 4;
const STILL_PIXELS = 0.2;

export function middleOf([xMin, yMin, xMax, yMax]: Bounds): Point {
  return [xMin + (xMax - xMin + 1) / 2, yMin + (yMax - yMin + 1) / 2];
}

/** One axis. Two lags in a row leave no ripple, and as offsets they stay exact far from the origin. */
class Axis {
  #near = 0;
  #far = 0;

  constructor(private goal: number) {}

  get position(): number {
    return this.goal + this.#far;
  }

  /** The goal stays put while `middle` wobbles within `slack` of it, as an oscillator's does. */
  aim(middle: number, slack: number, leash: number): void {
    const goal = clamp(this.goal, middle - slack, middle + slack);
    this.#near = clamp(this.#near + (this.goal - goal), -leash, leash);
    this.#far = clamp(this.#far + (this.goal - goal), -leash, leash);
    this.goal = goal;
  }

  /** Whether it is still on its way. */
  ease(share: number, still: number): boolean {
    this.#near -= this.#near * share;
    this.#far += (this.#near - this.#far) * share;
    if (Math.max(Math.abs(this.#near), Math.abs(this.#far)) > still) return true;
    this.#near = this.#far = 0;
    return false;
  }
}

export class Glide {
  readonly #axes: Axis[];

  constructor(from: Point) {
    this.#axes = from.map((start) => new Axis(start));
  }

  get center(): Point {
    return [this.#axes[0].position, this.#axes[1].position];
  }

  /** With `jumps`, the view stands still until the pattern has strayed, and then leaps to it. */
  aim(bounds: Bounds, { width, height, zoom }: Camera, jumps = false): void {
    const middle = middleOf(bounds);
    const leashes = [width, height].map((pixels) => (LEASH * pixels) / zoom);
    if (jumps && middle.every((at, i) => Math.abs(at - this.center[i]) <= leashes[i])) return;
    this.#axes.forEach((axis, i) => {
      const slack = Math.min(Math.max(1, (bounds[i + 2] - bounds[i]) / 16), leashes[i] / 2);
      if (jumps) axis.aim(middle[i], 0, 0);
      else axis.aim(middle[i], slack, leashes[i]);
    });
  }

  /** Lets `seconds` pass, at `speed` generations a second. False once it has come to rest. */
  ease(seconds: number, speed: number, zoom: number): boolean {
    const share = 1 - Math.exp(-seconds / Math.min(EASE.generations / speed, EASE.seconds));
    return this.#axes.map((axis) => axis.ease(share, STILL_PIXELS / zoom)).some(Boolean);
  }
}
