/** Tells where the pointer has come to rest from what it only crosses on its way to a button. */

import type { Point } from "../../draw/camera";

/** How long the pointer must be still. One that is heading for the button may only be hesitating. */
const REST_MS = { anywhere: 150, onTheWay: 700 };
/** A hand at rest moves the pointer by less than this many pixels. */
const TREMOR = 3;

const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export class Dwell {
  #stillAt: Point | null = null;
  #restedAt: Point | null = null;
  #timer?: ReturnType<typeof setTimeout>;

  /** `rest` returns whether there was anything under the pointer. */
  constructor(private readonly rest: () => boolean) {}

  /** `button` is null if there is none. */
  move(to: Point, button: Point | null): void {
    if (this.#stillAt && distance(to, this.#stillAt) < TREMOR) return;
    this.#stillAt = to;
    const from = this.#restedAt;
    // Within 60° of straight towards it.
    const isOnTheWay =
      from && button && distance(from, button) - distance(to, button) > distance(from, to) / 2;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => {
        if (this.rest()) this.#restedAt = to;
      },
      isOnTheWay ? REST_MS.onTheWay : REST_MS.anywhere,
    );
  }

  /** A click is a rest too. */
  press(at: Point): void {
    clearTimeout(this.#timer);
    [this.#stillAt, this.#restedAt] = [at, at];
  }
}
