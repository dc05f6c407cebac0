/** The speed that play reaches, when that is less than the speed asked for. */

const WINDOW_MS = 1000;
/** A slow speed is judged over this many generations at least. */
const LEAST_GENERATIONS = 10;
const KEEPING_UP = 0.75;
/** With no frame for this long, the tab was hidden. */
const HIDDEN_MS = 5000;

export class Speedometer {
  /** Generations a second, or null while play keeps up. */
  reached: number | null = null;

  #since?: { time: number; generation: number; speed: number };
  #lastTime = 0;

  reset(): void {
    [this.reached, this.#since] = [null, undefined];
  }

  /** Call for each frame of play. True if `reached` has changed. */
  measure(time: number, generation: number, speed: number): boolean {
    const [before, since] = [this.reached, this.#since];
    const wasHidden = time - this.#lastTime > HIDDEN_MS;
    this.#lastTime = time;
    if (!since || since.speed !== speed || generation < since.generation || wasHidden) {
      this.reached = null;
    } else {
      const [elapsed, done] = [time - since.time, generation - since.generation];
      if (elapsed < Math.max(WINDOW_MS, (1000 * LEAST_GENERATIONS) / speed)) return false;
      const rate = (1000 * done) / elapsed;
      this.reached = rate < KEEPING_UP * speed ? rate : null;
    }
    this.#since = { time, generation, speed };
    return this.reached !== before;
  }
}
