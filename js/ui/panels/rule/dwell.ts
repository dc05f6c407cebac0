/** Tells what the pointer rested on from what it only crossed on its way to a button. */

const REST_MS = 300;

export class Dwell<Target extends { name: string }> {
  /** The last target that was rested on or, if none was, the one pointed at for longest. */
  rested: Target | null = null;

  #restedMs = 0;
  #current: Target | null = null;
  #since = 0;

  point(target: Target | null, now: number): void {
    if (target?.name === this.#current?.name) return;
    const ms = Math.min(now - this.#since, REST_MS);
    if (this.#current && ms >= this.#restedMs) [this.rested, this.#restedMs] = [this.#current, ms];
    [this.#current, this.#since] = [target, now];
  }

  /** Something was picked by a click or a key, so only a real rest can replace it. */
  reset(now: number): void {
    [this.rested, this.#restedMs, this.#since] = [null, REST_MS, now];
  }
}
