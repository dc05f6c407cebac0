/** Smooths the camera's movement after a pattern, whose middle moves in whole-cell jumps. */

import type { Bounds } from "../../core/cells";
import { type Camera, clamp, middleOf, type Point } from "../draw/camera";

/** The view lags by about twice this many generations, and never by more than twice this long. */
const EASE = { generations: 4, seconds: 0.35 };
/** The share of the board by which the pattern may be off its middle. */
const MAX_OFFSET = 1 / 4;
const STILL_PIXELS = 0.2;
/** Caps the time step, so that the first frame after a pause does not jump. */
const MAX_STEP_MS = 100;

/** Returns a function that gives the seconds since it was last called. */
export function stopwatch(): () => number {
  let last = 0;
  return () => {
    const before = last;
    last = performance.now();
    return Math.min(last - before, MAX_STEP_MS) / 1000;
  };
}

/** One axis. Two low-pass filters in series, as offsets, which stay exact far from the origin. */
class Axis {
  #firstStage = 0;
  #secondStage = 0;

  constructor(private goal: number) {}

  get position(): number {
    return this.goal + this.#secondStage;
  }

  /** The goal stays put while `middle` wobbles within `deadZone` of it, as an oscillator's does. */
  aim(middle: number, deadZone: number, maxOffset: number): void {
    const goal = clamp(this.goal, middle - deadZone, middle + deadZone);
    this.#firstStage = clamp(this.#firstStage + (this.goal - goal), -maxOffset, maxOffset);
    this.#secondStage = clamp(this.#secondStage + (this.goal - goal), -maxOffset, maxOffset);
    this.goal = goal;
  }

  /** Whether it is still moving. */
  ease(share: number, still: number): boolean {
    this.#firstStage -= this.#firstStage * share;
    this.#secondStage += (this.#firstStage - this.#secondStage) * share;
    if (Math.max(Math.abs(this.#firstStage), Math.abs(this.#secondStage)) > still) return true;
    this.#firstStage = this.#secondStage = 0;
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

  /** With `jumps`, the view stands still until the pattern is far off centre, and then jumps to it. */
  aim(bounds: Bounds, { width, height, zoom }: Camera, jumps = false): void {
    const middle = middleOf(bounds);
    const maxOffsets = [width, height].map((pixels) => (MAX_OFFSET * pixels) / zoom);
    if (jumps && middle.every((at, i) => Math.abs(at - this.center[i]) <= maxOffsets[i])) return;
    this.#axes.forEach((axis, i) => {
      const deadZone = Math.min(Math.max(1, (bounds[i + 2] - bounds[i]) / 16), maxOffsets[i] / 2);
      if (jumps) axis.aim(middle[i], 0, 0);
      else axis.aim(middle[i], deadZone, maxOffsets[i]);
    });
  }

  /** Lets `seconds` pass, at `speed` generations a second. False once it has come to rest. */
  ease(seconds: number, speed: number, zoom: number): boolean {
    const share = 1 - Math.exp(-seconds / Math.min(EASE.generations / speed, EASE.seconds));
    return this.#axes.map((axis) => axis.ease(share, STILL_PIXELS / zoom)).some(Boolean);
  }
}
