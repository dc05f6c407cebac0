/** The explainer's state: its stage of the tally, and the steps between stages. */

import { paintEdits } from "../../../board/board";
import type { Session } from "../../../board/session";
import { leading } from "../../../core/cell-sets";
import { type Cell, Cells } from "../../../core/cells";
import { hasOnlyDensities, isAlive, type Pattern } from "../../../core/pattern";
import { STAGES, type Stage, Trace, totalsKept } from "../../../core/trace";
import { type Prediction, Predictions } from "./predictions";

export type ClickMode = "edit" | "ask" | "predict";
export type Verdict = "right" | "missed" | "extra";

/** Going back replays from the start without Python if generations × tiles is at most this. */
const MAX_REPLAYED = 20_000;

export class Explainer {
  mode: ClickMode = "edit";
  /** When the newest stamp's animation began. */
  animationStart = -Infinity;

  /** How many stamps are shown; null for all. */
  #stamps: number | null = null;
  #trace: Trace | null = null;
  #tracedFor?: { pattern: Pattern; bits: boolean };
  readonly #predictions = new Predictions();
  /** The prediction that Python was last told of. */
  #reported?: Prediction;
  /** Whether to return to Predict, if the generation that is being arrived at has a prediction. */
  #resumes = false;
  /** Whether the last move back kept the timeline's later part, which may hold an edit. */
  #keptLater = false;
  /** The generation whose last stage was on show at the latest sync. */
  #answered: number | null = null;

  /** The generation that the `predict` trait last began in Predict. */
  #asked: number | null = null;

  constructor(private readonly session: Session) {}

  /** Catches up with the stage and the generation, which Python and the toolbar change too. */
  sync(): void {
    const { session } = this;
    const { generation } = session.pattern;
    // The last stage would hide the cells that a stepper has just returned behind the rule's next.
    if (this.isAtEnd && (this.#answered ?? generation) !== generation)
      session.setView({ stage: "population" });
    const { stage } = this;
    this.#answered = stage === "next" ? generation : null;
    if (stage !== "expand") this.#stamps = null;
    if (stage !== "population" && this.mode === "predict") this.mode = "ask";
    if (this.mode === "edit" && !session.view.editable) this.mode = "ask";
    if (session.running || session.arriving) {
      this.#reported = undefined;
      return;
    }
    if (!session.view.predict) this.#asked = null;
    else if (stage === "population" && this.#asked !== generation) {
      this.#asked = generation;
      this.setMode("predict");
    }
    const prediction = this.#prediction;
    if (this.#resumes && prediction && this.mode === "ask") this.mode = "predict";
    this.#resumes = false;
    // Python forgets a prediction when the generation changes.
    if (prediction && prediction !== this.#reported) session.setPrediction(this.guesses.list());
    this.#reported = prediction;
  }

  get stage(): Stage {
    return this.session.view.stage;
  }

  /** Whether it shows the rule's answer on a board that would go on to a stepper's. */
  get isAtEnd(): boolean {
    return this.stage === "next" && this.session.stepper !== null;
  }

  /** Null where the page holds no cells of a large pattern, or the next would leave the plane. */
  get trace(): Trace | null {
    const { pattern, view } = this.session;
    const last = this.#tracedFor;
    if (last?.pattern === pattern && last.bits === view.bits) return this.#trace;
    this.#tracedFor = { pattern, bits: view.bits };
    try {
      const unseen = hasOnlyDensities(pattern);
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

  get guesses(): Cells {
    return this.#prediction?.guesses ?? Cells.none;
  }

  get revealed(): boolean {
    return this.#prediction?.revealed ?? false;
  }

  /** Whether the answer must stay hidden. */
  get guessing(): boolean {
    return this.mode === "predict" && !this.revealed;
  }

  /** Whether the answer is revealed with no marks to judge, as for a class that answered aloud. */
  get showsPlainAnswer(): boolean {
    return this.revealed && this.guesses.population === 0;
  }

  /** Whether the marks are on the board. They stay there while the class asks why. */
  get showsGuesses(): boolean {
    return this.stage === "population" && this.mode !== "edit" && this.#prediction !== undefined;
  }

  /** Whether the size of `stage` would give away the next generation before it is reached. */
  conceals(stage: Stage): boolean {
    const isAnswer = (one: Stage) => one === "select" || one === "next";
    return isAnswer(stage) && !isAnswer(this.stage) && !this.revealed;
  }

  go(stage: Stage, stamps: number | null = null): void {
    // Following the stamps of a large pattern would move the view, and so change which comes next.
    this.#stamps = this.session.pattern.remote ? null : stamps;
    this.#resumes = stage === "population";
    this.session.setView({ stage, playing: false });
  }

  setMode(mode: ClickMode): void {
    if (mode === "predict") {
      this.go("population");
      this.#predict({});
    }
    this.#resumes = false;
    this.mode = mode;
    this.session.changed.emit();
  }

  toggleGuess(cell: Cell): void {
    this.#predict({ guesses: this.guesses.with([cell], !this.guesses.has(...cell)) });
  }

  clearGuesses(): void {
    this.#predict({ guesses: Cells.none, revealed: false });
  }

  /** Goes on to the generation that the last stage shows, and flips `cell` there. */
  flipInNext(cell: Cell): void {
    const { session, trace } = this;
    if (!trace || this.isAtEnd) return;
    const endGroup = session.group();
    session.step();
    this.go("population");
    session.edit(paintEdits([cell], !isAlive(trace.next, ...cell)));
    endGroup();
  }

  /** False at the end of a generation, unless `onward`. */
  forward(onward: boolean): boolean {
    this.sync();
    const { population } = this.session.pattern.cells;
    if (this.guessing) this.#predict({ revealed: true });
    else if (this.stage === "population") this.#showStamps(1);
    else if (this.stage === "expand" && this.stamps < population) this.#showStamps(this.stamps + 1);
    else if (this.stage !== "next") this.go(STAGES[STAGES.indexOf(this.stage) + 1]);
    else if (!onward || this.isAtEnd) return false;
    else if (this.session.destination === null) {
      this.#advance();
      this.go("population");
    }
    return true;
  }

  /** False at the beginning. */
  backward(): boolean {
    this.sync();
    if (this.mode === "predict" && this.revealed) this.#predict({ revealed: false });
    else if (this.stage === "tally") this.go("expand", this.session.pattern.cells.population);
    else if (this.stage === "expand" && this.stamps > 1 && !this.session.pattern.remote)
      this.go("expand", this.stamps - 1);
    else if (this.stage !== "population") this.go(STAGES[STAGES.indexOf(this.stage) - 1]);
    else if (this.session.destination !== null) return true;
    // The rule's answer to the generation before need not be these cells.
    else if (this.session.stepper) return false;
    else if (this.#rewind()) this.go("next");
    else return false;
    return true;
  }

  /** Why `cell` lives or dies or, while the stamps are still landing, what it has had so far. */
  why(cell: Cell): string {
    const { trace, stamper, stamps } = this;
    if (!trace) return "";
    const isLanding = stamper && stamps < trace.pattern.cells.population;
    return isLanding ? trace.soFar(cell, stamps) : trace.why(cell);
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

  get #prediction(): Prediction | undefined {
    return this.#predictions.find(this.session.pattern);
  }

  #predict(changes: Partial<Prediction>): void {
    this.#reported = Object.assign(this.#predictions.findOrBegin(this.session.pattern), changes);
    this.session.setPrediction(this.#reported.guesses.list());
    this.session.changed.emit();
  }

  #advance(): void {
    const { session } = this;
    const to = session.pattern.generation + 1;
    // A step would drop a what-if that was made in the next generation.
    if (this.#keptLater && to <= session.past.last) session.goTo(to);
    else session.step();
  }

  #rewind(): boolean {
    const { session } = this;
    const { pattern, start, replayable } = session.board;
    const to = pattern.generation - 1;
    if (to < session.past.first && !(replayable && to >= start.generation)) return false;
    const steps = pattern.generation - start.generation;
    const tiles = Math.max(1, pattern.cells.tiles.size, start.cells.tiles.size);
    const isHeld = steps * tiles <= MAX_REPLAYED && !pattern.remote && !start.remote;
    const canReplay = replayable && steps > 0 && isHeld;
    // A replay, unlike Back, does not wait for Python. It would drop the timeline's later part.
    this.#keptLater = !canReplay || session.past.last > pattern.generation;
    if (!this.#keptLater) return session.edit([{ kind: "reset" }, { kind: "advance", to }]);
    session.goTo(to);
    return true;
  }
}
