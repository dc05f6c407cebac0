/** One board as all of its views see it. The interface talks to this, and a host wires it up. */

import { type Pattern, populationOf } from "../core/pattern";
import type { Board, Edit } from "./board";
import { Courier, type Outbox } from "./courier";
import type { Frame } from "./frame";
import { LIMITS } from "./limits";
import { Player } from "./player";
import { Replica } from "./replica";
import { Signal } from "./signal";
import type { View } from "./view";

/** The way to Python. */
export interface Kernel {
  sendEdits(outbox: Outbox): void;
  /** `fitted` is the number of the request to fit that these changes answer. */
  sendView(changes: Partial<View>, fitted?: number): void;
  /** The board's size in CSS pixels, from which Python knows how much of a large pattern to send. */
  sendSize(size: [width: number, height: number]): void;
  /** Whether a silent kernel is known to be dead. Asking may cost a message. */
  isGone(): boolean;
}

interface Submission {
  urgent: boolean;
  predict?: boolean;
}

/** How far play may run ahead of a kernel that is answering. */
const LEAD_SECONDS = 2;
/** How often to ask after a silent kernel. */
const ASK_MS = 5000;

export class Session {
  readonly changed = new Signal();
  view: View;
  /** The number of Python's request to fit, until a view that has a size answers it; else 0. */
  fitRequest = 0;
  notice = "";
  /** Whether there was a kernel, and it is gone. */
  orphaned = false;

  /** The generation that "go to" is on its way to. */
  destination: number | null = null;

  #kernel: Kernel | null;
  #sentSize = "";
  #notices: number;
  #askedAt = -Infinity;
  readonly #replica: Replica;
  readonly #courier: Courier;
  readonly #shown = new Map<object, { width: number; height: number }>();
  readonly #player = new Player({
    speed: () => (this.destination === null ? this.view.speed : Infinity),
    generation: () => this.#heading(),
    advance: (most) => this.#play(most),
  });

  constructor(frame: Frame, view: View, kernel: Kernel | null) {
    this.view = view;
    this.#kernel = kernel;
    this.#notices = frame.notices;
    this.#replica = new Replica(frame);
    this.#courier = new Courier(this.#replica, (outbox) => {
      this.#kernel?.sendEdits(outbox);
      if (this.stalled) this.#askAfterKernel();
      this.changed.emit();
    });
    if (!kernel) this.#replica.goAlone();
  }

  get board(): Board {
    return this.#replica.board;
  }

  get pattern(): Pattern {
    return this.#replica.board.pattern;
  }

  get hasKernel(): boolean {
    return this.#kernel !== null;
  }

  /** Whether edits have been waiting a while for Python. */
  get stalled(): boolean {
    return this.#replica.waiting && !this.#courier.answering;
  }

  /** Makes all of the edits, or none, with a notice that says why. */
  edit(edits: readonly Edit[]): boolean {
    this.#stopTravelling();
    return this.#submit(edits, "That was refused", { urgent: true });
  }

  step(): void {
    this.setView({ playing: false });
    // Until a reset that was not predicted is answered, the page cannot say what comes next.
    if ((this.#replica.asked?.kind ?? "advance") === "advance") {
      this.#advance(this.#heading() + 1, { urgent: true });
    }
  }

  /** Goes on to `generation`, or back to it by way of the start. */
  goTo(generation: number): void {
    this.setView({ playing: false });
    this.#stopTravelling();
    const { pattern, start, replayable } = this.board;
    const back = generation < pattern.generation;
    if (back && (!replayable || generation < start.generation)) {
      const cause = replayable
        ? `the pattern was last set or edited at generation ${start.generation}`
        : "the rule or the generation's number has changed on the way here";
      this.tell(`Cannot go back to generation ${generation}: ${cause}.`);
      return;
    }
    const edits: Edit[] = back ? [{ kind: "reset" }] : [];
    if (!this.#replica.alone) edits.push({ kind: "advance", to: generation });
    this.notice = "";
    if (this.#submit(edits, "That was refused", { urgent: true, predict: false })) {
      this.destination = generation;
      this.#runOrRest();
    }
  }

  /** Stops play, or a journey. */
  pause(): void {
    this.#stopTravelling();
    this.setView({ playing: false });
  }

  setView(changes: Partial<View>, fitted?: number): void {
    if (changes.center || changes.zoom) this.fitRequest = 0;
    if (changes.playing) this.notice = "";
    this.receiveView(changes);
    this.#kernel?.sendView(changes, fitted);
  }

  tell(notice: string): void {
    this.notice = notice;
    this.changed.emit();
  }

  /** Play runs only while some view is shown. A hidden one has no size. */
  setShown(view: object, size: { width: number; height: number } | null): void {
    if (size) this.#shown.set(view, size);
    else this.#shown.delete(view);
    this.#runOrRest();
    this.#tellSize();
  }

  receiveFrame(frame: Frame): void {
    const before = populationOf(this.pattern);
    this.#replica.receive(frame);
    if (!this.#replica.asked) this.destination = null;
    this.#tellSize();
    const most = LIMITS.playPopulation;
    if (this.view.playing && before <= most && populationOf(this.pattern) > most) {
      this.pause();
      this.notice = `Paused: the population has passed ${most.toLocaleString("en")} cells. Play goes on from here.`;
    }
    this.#courier.heard(frame);
    if (frame.notices > this.#notices) this.notice = frame.notice;
    this.#notices = frame.notices;
    this.changed.emit();
  }

  receiveView(changes: Partial<View>): void {
    const pauses = this.view.playing && changes.playing === false;
    this.view = { ...this.view, ...changes };
    // The next cell that the user runs must see the generation at which the board stopped.
    if (pauses || changes.playing) this.#stopTravelling();
    if (pauses) this.#courier.flush();
    this.#runOrRest();
    this.changed.emit();
  }

  receiveFitRequest(number: number): void {
    this.fitRequest = number;
    this.changed.emit();
  }

  loseKernel(): void {
    this.#kernel = null;
    this.orphaned = true;
    this.destination = null;
    this.#replica.goAlone();
    this.#courier.stop();
    this.changed.emit();
  }

  close(): void {
    this.#shown.clear();
    this.#runOrRest();
    this.#courier.stop();
  }

  #askAfterKernel(): void {
    if (performance.now() < this.#askedAt + ASK_MS) return;
    this.#askedAt = performance.now();
    if (this.#kernel?.isGone()) this.loseKernel();
  }

  #runOrRest(): void {
    const walking = this.destination !== null && this.#replica.alone;
    this.#player.running = (this.view.playing || walking) && this.#shown.size > 0;
  }

  #tellSize(): void {
    if (!this.pattern.remote || this.#shown.size === 0) return;
    const sizes = [...this.#shown.values()];
    const largest = (side: "width" | "height") =>
      Math.ceil(Math.max(...sizes.map((size) => size[side])));
    const size: [number, number] = [largest("width"), largest("height")];
    if (`${size}` !== this.#sentSize) this.#kernel?.sendSize(size);
    this.#sentSize = `${size}`;
  }

  #stopTravelling(): void {
    this.destination = null;
    this.#replica.callOff();
    this.#courier.edited({ urgent: true });
    this.#runOrRest();
  }

  /** The generation on show, or the later one that Python has been asked for. */
  #heading(): number {
    const { asked } = this.#replica;
    return Math.max(this.pattern.generation, asked?.kind === "advance" ? asked.to : 0);
  }

  /** The page steps one generation at a time. What is too large or too fast for that, Python does. */
  #play(most: number): number {
    const { generation, remote } = this.pattern;
    if (generation === this.destination) this.pause();
    if (!this.view.playing && this.destination === null) return 0;
    if (this.#replica.asked || this.#tooFarAhead()) return 0;
    const asks = !this.#replica.alone && (remote || this.view.speed > LIMITS.predictedSpeed);
    // HashLife is quickest by powers of two.
    const stride = asks ? 2 ** Math.floor(Math.log2(most)) : 1;
    const to = Math.min(generation + stride, Math.max(generation + 1, Number.MAX_SAFE_INTEGER));
    return this.#advance(to, { urgent: false, predict: !asks }) ? stride : 0;
  }

  #tooFarAhead(): boolean {
    const lead = this.pattern.generation - this.#replica.confirmed;
    const limit = Math.max(1, LEAD_SECONDS * this.view.speed);
    return this.#replica.waiting && this.#courier.answering && lead >= limit;
  }

  #advance(to: number, how: Submission): boolean {
    const done = this.#submit([{ kind: "advance", to }], "Paused", how);
    if (!done) this.pause();
    return done;
  }

  #submit(edits: readonly Edit[], refusal: string, how: Submission): boolean {
    try {
      this.#replica.submit(edits, how.predict);
    } catch (error) {
      this.tell(`${refusal}: ${(error as Error).message}.`);
      return false;
    }
    this.#courier.edited(how);
    this.changed.emit();
    return true;
  }
}
