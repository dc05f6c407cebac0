/** The explainer's state: its stage of the tally, and the steps between stages. */

import type { Session } from "../../../board/session";
import { leading } from "../../../core/cell-sets";
import { type Cell, Cells } from "../../../core/cells";
import { isAlive, isOnlyPictured, type Pattern } from "../../../core/pattern";
import { STAGES, type Stage, Trace, totalsKept } from "../../../core/trace";

export type ClickMode = "edit" | "ask" | "predict";
export type Verdict = "right" | "missed" | "extra";

/** Going back replays from the start without Python if generations × tiles is at most this. */
const MAX_REPLAYED = 20_000;

export class Explainer {
  mode: ClickMode = "edit";
  /** The cells that a student expects to differ from the background next. */
  guesses = Cells.none;
  revealed = false;
  /** When the newest stamp's animation began. */
  animationStart = -Infinity;

  /** How many stamps are shown; null for all. */
  #stamps: number | null = null;
  #trace: Trace | null = null;
  #tracedFor?: { pattern: Pattern; bits: boolean };

  constructor(private readonly session: Session) {}

  /** Resets what belongs to another stage, since Python can change the stage too. */
  dropStaleState(): void {
    if (this.stage !== "expand") this.#stamps = null;
    if (this.stage !== "population" && this.mode === "predict") this.mode = "ask";
  }

  get stage(): Stage {
    return this.session.view.stage;
  }

  /** Null where the page holds no cells of a large pattern, or the next would leave the plane. */
  get trace(): Trace | null {
    const { pattern, view } = this.session;
    const last = this.#tracedFor;
    if (last?.pattern === pattern && last.bits === view.bits) return this.#trace;
    if (last && last.pattern.generation !== pattern.generation) this.#clearGuesses();
    this.#tracedFor = { pattern, bits: view.bits };
    try {
      const unseen = isOnlyPictured(pattern);
      this.#trace = unseen ? null : new Trace(pattern, view.bits || !totalsKept(pattern));
    } catch {
      this.#trace = null;
    }
    return this.#trace;
  }

  get stamps(): number {
    return Math.min(this.#stamps ?? Infinity, this.session.pattern.cells.population);
  }

  /** The cell whose stamp is the newest, while they are shown one at a time. */
  get stamper(): Cell | null {
    if (this.stage !== "expand" || this.#stamps === null) return null;
    return leading(this.session.pattern.cells, this.stamps).at(-1) ?? null;
  }

  /** Whether the answer must stay hidden. */
  get guessing(): boolean {
    return this.mode === "predict" && !this.revealed;
  }

  go(stage: Stage, stamps: number | null = null): void {
    // Following the stamps of a large pattern would move the view, and so change which comes next.
    this.#stamps = this.session.pattern.remote ? null : stamps;
    this.session.setView({ stage, playing: false });
  }

  setMode(mode: ClickMode): void {
    if (mode === "predict") {
      this.#clearGuesses();
      this.go("population");
      this.session.setPrediction([]);
    }
    this.mode = mode;
    this.session.changed.emit();
  }

  toggleGuess(cell: Cell): void {
    this.guesses = this.guesses.with([cell], !this.guesses.has(...cell));
    this.session.setPrediction(this.guesses.list());
    this.session.changed.emit();
  }

  reveal(revealed: boolean): void {
    this.revealed = revealed;
    this.session.setPrediction(this.guesses.list());
    this.session.changed.emit();
  }

  /** False at the end of a generation, unless `onward`. */
  forward(onward: boolean): boolean {
    const { population } = this.session.pattern.cells;
    if (this.guessing) this.reveal(true);
    else if (this.stage === "population") this.#showStamps(1);
    else if (this.stage === "expand" && this.stamps < population) this.#showStamps(this.stamps + 1);
    else if (this.stage !== "next") this.go(STAGES[STAGES.indexOf(this.stage) + 1]);
    else if (!onward) return false;
    else if (this.session.destination === null) {
      this.session.step();
      this.go("population");
    }
    return true;
  }

  /** False at the beginning. */
  backward(): boolean {
    if (this.mode === "predict" && this.revealed) this.reveal(false);
    else if (this.stage === "tally") this.go("expand", this.session.pattern.cells.population);
    else if (this.stage === "expand" && this.stamps > 1 && !this.session.pattern.remote)
      this.go("expand", this.stamps - 1);
    else if (this.stage !== "population") this.go(STAGES[STAGES.indexOf(this.stage) - 1]);
    else if (this.session.destination !== null) return true;
    else if (this.#rewind()) this.go("next");
    else return false;
    return true;
  }

  verdict(cell: Cell): Verdict | null {
    const next = this.trace?.next;
    const member = next !== undefined && isAlive(next, ...cell) !== next.background;
    if (this.guesses.has(...cell)) return member ? "right" : "extra";
    return member ? "missed" : null;
  }

  #showStamps(stamps: number): void {
    this.animationStart = performance.now();
    this.go("expand", stamps);
  }

  #clearGuesses(): void {
    this.guesses = Cells.none;
    this.revealed = false;
  }

  #rewind(): boolean {
    const { pattern, start, replayable } = this.session.board;
    const steps = pattern.generation - start.generation;
    if (!replayable || steps < 1) return false;
    const to = pattern.generation - 1;
    const tiles = Math.max(1, pattern.cells.tiles.size, start.cells.tiles.size);
    const isHeld = steps * tiles <= MAX_REPLAYED && !pattern.remote && !start.remote;
    // A replay, unlike Back, does not wait for Python. It would drop the timeline's later part.
    if (isHeld && !this.session.stepper && this.session.past.last === pattern.generation) {
      return this.session.edit([{ kind: "reset" }, { kind: "advance", to }]);
    }
    this.session.goTo(to);
    return true;
  }
}
