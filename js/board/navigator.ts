/** Moves a board through the generations: by a step, by play, or to a given one. */

import { floorLog2 } from "../core/hashlife/leaper";
import { applyEdit, type Edit } from "./board";
import { Evolver, needsHashLife } from "./evolver";
import type { Action } from "./history";
import { LIMITS } from "./limits";
import { Player } from "./player";
import type { Replica } from "./replica";
import type { OutboxSender } from "./sender";
import { Speedometer } from "./speedometer";
import { generationOf, type Timeline } from "./timeline";
import type { View } from "./view";

/** How far play may run ahead of a kernel that is answering. */
const LEAD_SECONDS = 2;

/** How long a board with no kernel may block the tab, to arrive without drawing each generation. */
const BLOCKING_MS = 50;

/** The least and the most that HashLife works before the page may draw and take a click. */
const [SHORTEST_SLICE_MS, SLICE_MS] = [10, 35];
/** A slice is cut short to end this long after its frame began, since drawing takes time too. */
const FRAME_MS = 50;
/** How long it may take between two generations that play shows. */
const PLAY_PATIENCE_MS = 60;
const FRAMES_A_SECOND = 60;

function endOfSlice(frameTime: number): number {
  const now = performance.now();
  return Math.max(now + SHORTEST_SLICE_MS, Math.min(now + SLICE_MS, frameTime + FRAME_MS));
}

export interface Submission {
  urgent: boolean;
  action?: Action;
  predict?: boolean;
  /** How the notice begins if the edits cannot be made. */
  refusal?: string;
}

/** What a navigator needs of its session. */
interface Owner {
  view(): View;
  submit(edits: readonly Edit[], how: Submission): boolean;
  tell(notice: string): void;
  pause(): void;
  changed(): void;
}

export class Navigator {
  /** The generation that "go to" is on its way to. */
  destination: number | null = null;

  /** The present run of play, or "go to". */
  #action: Action = { isPlay: true };
  #shown = false;
  /** With no kernel, the way back is computed again from a checkpoint. The board waits meanwhile. */
  #replay: Timeline | null = null;
  #evolver = new Evolver();
  readonly #speedometer = new Speedometer();
  readonly #player = new Player({
    speed: () => (this.destination === null ? this.owner.view().speed : Infinity),
    generation: () => this.#target(),
    advance: (most, time) => this.#play(most, endOfSlice(time)),
    stepped: (time) => {
      const { playing, speed } = this.owner.view();
      if (playing && this.#speedometer.measure(time, this.#generation, speed)) this.owner.changed();
    },
  });

  constructor(
    private readonly replica: Replica,
    private readonly sender: OutboxSender,
    private readonly owner: Owner,
  ) {}

  /** The generation that the way back has been computed up to, if it is being computed. */
  get replayed(): number | null {
    return this.#replay && generationOf(this.#replay.board);
  }

  get reachedSpeed(): number | null {
    return this.#speedometer.reached;
  }

  /** Play runs only while some view is shown. */
  setShown(shown: boolean): void {
    this.#shown = shown;
    if (!shown && this.owner.view().playing) this.stop();
    this.#updatePlayer();
  }

  #updatePlayer(): void {
    const isOnTheWay = this.destination !== null && this.replica.alone;
    this.#player.running = (this.owner.view().playing || isOnTheWay) && this.#shown;
  }

  /** What is played from here on is another step to undo. */
  beginRun(): void {
    this.#action = { isPlay: true };
    this.#evolver = new Evolver(PLAY_PATIENCE_MS);
  }

  step(): void {
    if (this.destination !== null) this.stop();
    // While an answer is due, the page cannot say which generation comes next.
    if (this.replica.asked) this.owner.submit([{ kind: "step" }], { urgent: true });
    else if (this.#leaps(1)) {
      // Even one generation of a quadtree may take more than a slice.
      [this.destination, this.#action] = [this.#generation + 1, {}];
      this.#setOut();
    } else this.#advance(this.#generation + 1, { urgent: true });
  }

  back(): void {
    const from = (this.#replay && this.destination) ?? this.#generation;
    this.stop();
    if (!this.replica.alone) this.owner.submit([{ kind: "back" }], { urgent: true });
    else this.goTo(Math.max(from - 1, this.replica.past.first));
  }

  /** By the timeline, or on past its end. Pause stops Python on the way if it is `cancellable`. */
  goTo(generation: number, { cancellable = true, action = {} as Action } = {}): void {
    this.stop();
    const { first } = this.replica.past;
    if (generation < first) {
      this.owner.tell(
        `Cannot go back to generation ${generation}: the timeline begins at generation ${first}.`,
      );
      return;
    }
    this.owner.tell("");
    this.#action = action;
    const { history } = this.replica;
    if (history && generation < this.#generation) this.#replay = history.now.near(generation);
    else if (!this.owner.submit([{ kind: "seek", to: generation }], { urgent: true, action }))
      return;
    if (history || cancellable) this.destination = generation;
    this.#setOut();
  }

  #setOut(): void {
    this.#evolver = new Evolver();
    const deadline = performance.now() + BLOCKING_MS;
    while (this.replica.alone && this.destination !== null && performance.now() < deadline)
      this.#play(1, deadline);
    this.#updatePlayer();
  }

  /** Ends "go to", and any advance that Python is in the middle of. Play then asks for another. */
  stop(): void {
    const kind = this.destination === null ? "advance" : "seek";
    [this.destination, this.#replay] = [null, null];
    this.#speedometer.reset();
    if (this.replica.cancel(kind)) this.sender.edited({ urgent: true });
    this.#updatePlayer();
  }

  get #generation(): number {
    return this.replica.board.pattern.generation;
  }

  /** The generation on show, or the later one that Python has been asked for. */
  #target(): number {
    const { asked } = this.replica;
    return Math.max(this.#generation, asked?.kind === "advance" ? asked.to : 0);
  }

  /** The page steps one generation at a time. Python, or else HashLife, does what is too large or too fast. */
  #play(most: number, deadline: number): number {
    if (this.#replay) return this.#replayOn(this.#replay, deadline);
    const { generation, remote } = this.replica.board.pattern;
    if (generation === this.destination) this.owner.pause();
    const { playing, speed } = this.owner.view();
    if (!playing && this.destination === null) return 0;
    if (this.replica.asked || this.#tooFarAhead(speed)) return 0;
    // Steps of one length find each other's results in HashLife's cache.
    const unit = 2 ** floorLog2(Math.max(1, speed / FRAMES_A_SECOND));
    const due = this.destination === null ? most - (most % unit) : this.destination - generation;
    if (this.#leaps(due || unit)) return due && this.#leap(generation + due, deadline);
    const { alone, stepper } = this.replica;
    const inPython = !alone && (remote || stepper || speed > LIMITS.predictedSpeed);
    // HashLife is quickest by powers of two.
    const stride = inPython ? 2 ** Math.floor(Math.log2(most)) : 1;
    const to = Math.min(generation + stride, Math.max(generation + 1, Number.MAX_SAFE_INTEGER));
    const how = { urgent: false, predict: !inPython, action: this.#action };
    return this.#advance(to, how) ? stride : 0;
  }

  #leaps(generations: number): boolean {
    return this.replica.alone && needsHashLife(this.replica.board.pattern, generations);
  }

  #leap(to: number, deadline: number): number {
    const { pattern } = this.replica.board;
    try {
      const edit = this.#evolver.towards(pattern, to, deadline);
      const how = { urgent: false, action: this.#action, refusal: "Paused" };
      if (edit.to === pattern.generation) return 0;
      const isMade = this.owner.submit([edit], how);
      if (!isMade || edit.to === this.destination) this.owner.pause();
      return isMade ? edit.to - pattern.generation : 0;
    } catch (error) {
      this.owner.tell(`Paused: ${(error as Error).message}.`);
      this.owner.pause();
      return 0;
    }
  }

  #replayOn(replay: Timeline, deadline: number): number {
    const { board } = replay;
    try {
      if (this.destination !== null && generationOf(board) < this.destination) {
        const edit = this.#evolver.towards(board.pattern, this.destination, deadline);
        this.#replay = replay.advanced(applyEdit(board, edit));
        this.owner.changed();
        return edit.to - generationOf(board);
      }
      this.replica.history?.travel(replay, this.#action);
    } catch (error) {
      this.owner.tell(`Cannot go back: ${(error as Error).message}.`);
    }
    this.owner.pause();
    return 0;
  }

  #tooFarAhead(speed: number): boolean {
    const lead = this.#generation - this.replica.confirmed;
    const limit = Math.max(1, LEAD_SECONDS * speed);
    return this.replica.waiting && this.sender.answering && lead >= limit;
  }

  #advance(to: number, how: Submission): boolean {
    const done = this.owner.submit([{ kind: "advance", to }], { ...how, refusal: "Paused" });
    if (!done) this.owner.pause();
    return done;
  }
}
