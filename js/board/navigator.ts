/** Moves a board through the generations: by a step, by play, or to a given one. */

import { applyEdit, type Edit } from "./board";
import type { Action } from "./history";
import { LIMITS } from "./limits";
import { Player } from "./player";
import type { Replica } from "./replica";
import type { OutboxSender } from "./sender";
import { generationOf, type Timeline } from "./timeline";
import type { View } from "./view";

/** How far play may run ahead of a kernel that is answering. */
const LEAD_SECONDS = 2;

/** How long a board with no kernel may block the tab, to arrive without drawing each generation. */
const BLOCKING_MS = 50;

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
  readonly #player = new Player({
    speed: () => (this.destination === null ? this.owner.view().speed : Infinity),
    generation: () => this.#target(),
    advance: (most) => this.#play(most),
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
  }

  step(): void {
    if (this.destination !== null) this.stop();
    // While an answer is due, the page cannot say which generation comes next.
    if (this.replica.asked) this.owner.submit([{ kind: "step" }], { urgent: true });
    else this.#advance(this.#generation + 1, { urgent: true });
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
    const deadline = performance.now() + BLOCKING_MS;
    while (history && this.destination !== null && performance.now() < deadline) this.#play(1);
    this.#updatePlayer();
  }

  /** Ends "go to", and any advance that Python is in the middle of. Play then asks for another. */
  stop(): void {
    const kind = this.destination === null ? "advance" : "seek";
    [this.destination, this.#replay] = [null, null];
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

  /** The page steps one generation at a time. Python does what is too large or too fast, or a stepper's. */
  #play(most: number): number {
    if (this.#replay) return this.#replayOne(this.#replay);
    const { generation, remote } = this.replica.board.pattern;
    if (generation === this.destination) this.owner.pause();
    const { playing, speed } = this.owner.view();
    if (!playing && this.destination === null) return 0;
    if (this.replica.asked || this.#tooFarAhead(speed)) return 0;
    const { alone, stepper } = this.replica;
    const inPython = !alone && (remote || stepper || speed > LIMITS.predictedSpeed);
    // HashLife is quickest by powers of two.
    const stride = inPython ? 2 ** Math.floor(Math.log2(most)) : 1;
    const to = Math.min(generation + stride, Math.max(generation + 1, Number.MAX_SAFE_INTEGER));
    const how = { urgent: false, predict: !inPython, action: this.#action };
    return this.#advance(to, how) ? stride : 0;
  }

  #replayOne(replay: Timeline): number {
    const { board } = replay;
    try {
      if (generationOf(board) !== this.destination) {
        const to = generationOf(board) + 1;
        this.#replay = replay.advanced(applyEdit(board, { kind: "advance", to }));
        this.owner.changed();
        return 1;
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
