/** The clock of play: one for a board, however many views it has. */

/** How long one animation frame may spend stepping. */
const FRAME_BUDGET_MS = 12;
/** Time lost to a hidden tab or a slow frame is made up only this far. */
const CATCH_UP_SECONDS = 0.25;

export interface Playable {
  speed(): number;
  generation(): number;
  /** Goes on one generation; false if it cannot just now. */
  advance(): boolean;
}

export class Player {
  #frame: number | null = null;
  #lastTime: number | null = null;
  #owed = 0;
  #reached = 0;

  constructor(private readonly board: Playable) {}

  set running(running: boolean) {
    if (running === (this.#frame !== null)) return;
    if (this.#frame !== null) cancelAnimationFrame(this.#frame);
    this.#frame = running ? requestAnimationFrame(this.#tick) : null;
    this.#lastTime = null;
    this.#owed = 1;
    this.#reached = this.board.generation();
  }

  readonly #tick = (time: number): void => {
    this.#frame = requestAnimationFrame(this.#tick);
    const speed = this.board.speed();
    const seconds = (time - (this.#lastTime ?? time)) / 1000;
    this.#lastTime = time;
    // When another tab has moved the board on, count from there: two clocks must not add up.
    if (this.board.generation() > this.#reached) this.#owed = 0;
    else this.#owed = Math.min(this.#owed + seconds * speed, 1 + CATCH_UP_SECONDS * speed);

    const deadline = performance.now() + FRAME_BUDGET_MS;
    while (this.#owed >= 1 && this.board.advance()) {
      this.#owed -= 1;
      if (performance.now() > deadline) break;
    }
    this.#reached = this.board.generation();
  };
}
