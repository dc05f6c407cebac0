/** The explainer's state: where in the tally it stands, and how it moves. */

import type { Session } from "../../board/session";
import { leading } from "../../core/cell-sets";
import { type Cell, Cells } from "../../core/cells";
import { isAlive, isOnlyPictured, type Pattern } from "../../core/pattern";
import { STAGES, type Stage, Trace, totalsKept } from "../../core/trace";

export type Tool = "edit" | "ask" | "predict";
export type Verdict = "right" | "missed" | "extra";

/** Going back replays from the start: at once, if that is at most this many steps of a tile. */
const MOST_REPLAYED = 20_000;

export class Explainer {
  tool: Tool = "edit";
  /** The cells that a student expects to differ from the background next. */
  marks = Cells.none;
  revealed = false;
  /** When the newest stamp began to land. */
  landedAt = -Infinity;

  /** How many stamps have landed; null for all. */
  #stamps: number | null = null;
  #trace: Trace | null = null;
  #asked?: { pattern: Pattern; bits: boolean };

  constructor(private readonly session: Session) {}

  /** Forgets what belongs to a stage that was left, whoever left it. */
  settle(): void {
    if (this.stage !== "expand") this.#stamps = null;
    if (this.stage !== "population" && this.tool === "predict") this.tool = "ask";
  }

  get stage(): Stage {
    return this.session.view.stage;
  }

  /** Null where the page holds no cells of a large pattern, or the next would leave the plane. */
  get trace(): Trace | null {
    const { pattern, view } = this.session;
    if (this.#asked?.pattern === pattern && this.#asked.bits === view.bits) return this.#trace;
    if (this.#asked && this.#asked.pattern.generation !== pattern.generation) this.#forgetMarks();
    this.#asked = { pattern, bits: view.bits };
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

  /** The cell whose stamp has just landed, when they land one at a time. */
  get stamper(): Cell | null {
    if (this.stage !== "expand" || this.#stamps === null) return null;
    return leading(this.session.pattern.cells, this.stamps).at(-1) ?? null;
  }

  /** Whether the answer must stay out of sight. */
  get guessing(): boolean {
    return this.tool === "predict" && !this.revealed;
  }

  go(stage: Stage, stamps: number | null = null): void {
    // Following the stamps of a large pattern would move the view, and so change which comes next.
    this.#stamps = this.session.pattern.remote ? null : stamps;
    this.session.setView({ stage, playing: false });
  }

  use(tool: Tool): void {
    if (tool === "predict") {
      this.#forgetMarks();
      this.go("population");
    }
    this.tool = tool;
    this.session.changed.emit();
  }

  mark(cell: Cell): void {
    this.marks = this.marks.with([cell], !this.marks.has(...cell));
    this.session.changed.emit();
  }

  reveal(revealed: boolean): void {
    this.revealed = revealed;
    this.session.changed.emit();
  }

  /** False at the end of a generation, unless `onward`. */
  forward(onward: boolean): boolean {
    const { population } = this.session.pattern.cells;
    if (this.guessing) this.reveal(true);
    else if (this.stage === "population") this.#land(1);
    else if (this.stage === "expand" && this.stamps < population) this.#land(this.stamps + 1);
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
    if (this.tool === "predict" && this.revealed) this.reveal(false);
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
    if (this.marks.has(...cell)) return member ? "right" : "extra";
    return member ? "missed" : null;
  }

  #land(stamps: number): void {
    this.landedAt = performance.now();
    this.go("expand", stamps);
  }

  #forgetMarks(): void {
    this.marks = Cells.none;
    this.revealed = false;
  }

  #rewind(): boolean {
    const { pattern, start, replayable } = this.session.board;
    const steps = pattern.generation - start.generation;
    if (!replayable || steps < 1) return false;
    const to = pattern.generation - 1;
    const tiles = Math.max(1, pattern.cells.tiles.size, start.cells.tiles.size);
    const isHeld = steps * tiles <= MOST_REPLAYED && !pattern.remote && !start.remote;
    // A replay, unlike Back, does not wait for Python. It would drop the timeline's later part.
    if (isHeld && this.session.past.last === pattern.generation) {
      return this.session.edit([{ kind: "reset" }, { kind: "advance", to }]);
    }
    this.session.goTo(to);
    return true;
  }
}
