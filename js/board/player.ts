/** The clock of play: one for a board, however many views it has. */

/** How long one animation frame may spend stepping. */
const FRAME_BUDGET_MS = 12;
/** Time lost to a hidden tab or a slow frame is made up only this far. */
const CATCH_UP_SECONDS = 0.25;

export interface Playable {
  /** Generations a second; `Infinity` for as fast as can be. */
  speed(): number;
  /** The generation that the board has reached, or has been told to. */
  generation(): number;
  /**
   * Goes on by at most `most` generations, and says by how many: 0 if it cannot just now.
   * `time` is when the frame began.
   */
  advance(most: number, time: number): number;
  /** Called after each frame's stepping, with the frame's time. */
  stepped(time: number): void;
}

export class Player {
  #frame: number | null = null;
  #lastTime: number | null = null;
  #due = 0;
  #reached = 0;

  constructor(private readonly board: Playable) {}

  set running(running: boolean) {
    if (running === (this.#frame !== null)) return;
    if (this.#frame !== null) cancelAnimationFrame(this.#frame);
    this.#frame = running ? requestAnimationFrame(this.#tick) : null;
    this.#lastTime = null;
    this.#due = 1;
    this.#reached = this.board.generation();
  }

  readonly #tick = (time: number): void => {
    const frame = this.#frame;
    try {
      this.#step(time);
    } finally {
      // Asked for last, so that the next frame draws first, and stepping gets the time that is left.
      if (this.#frame === frame) this.#frame = requestAnimationFrame(this.#tick);
    }
  };

  #step(time: number): void {
    const speed = Math.min(this.board.speed(), Number.MAX_SAFE_INTEGER);
    const seconds = (time - (this.#lastTime ?? time)) / 1000;
    this.#lastTime = time;
    // When another tab has moved the board on, count from there: two tabs must not double the speed.
    if (this.board.generation() > this.#reached) this.#due = 0;
    else this.#due = Math.min(this.#due + seconds * speed, 1 + CATCH_UP_SECONDS * speed);

    const deadline = performance.now() + FRAME_BUDGET_MS;
    while (this.#due >= 1) {
      const done = this.board.advance(Math.floor(this.#due), time);
      this.#due -= done;
      if (done === 0 || performance.now() > deadline) break;
    }
    this.#reached = this.board.generation();
    this.board.stepped(time);
  }
}
