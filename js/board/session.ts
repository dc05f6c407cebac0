/** One board as all of its views see it. The interface talks to this, and a host wires it up. */

import type { Pattern } from "../core/pattern";
import type { Board, Edit } from "./board";
import { Courier, type Outbox } from "./courier";
import type { Frame } from "./frame";
import { Player } from "./player";
import { Replica } from "./replica";
import { Signal } from "./signal";
import type { View } from "./view";

/** The way to Python. */
export interface Kernel {
  sendEdits(outbox: Outbox): void;
  /** `fitted` is the number of the request to fit that these changes answer. */
  sendView(changes: Partial<View>, fitted?: number): void;
  /** Whether a silent kernel is known to be dead. Asking may cost a message. */
  isGone(): boolean;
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

  #kernel: Kernel | null;
  #notices: number;
  #askedAt = -Infinity;
  readonly #replica: Replica;
  readonly #courier: Courier;
  readonly #shown = new Set<object>();
  readonly #player = new Player({
    speed: () => this.view.speed,
    generation: () => this.pattern.generation,
    advance: () => !this.#tooFarAhead() && this.#advance({ urgent: false }),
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
    return this.#submit(edits, "That was refused", { urgent: true });
  }

  step(): void {
    this.setView({ playing: false });
    this.#advance({ urgent: true });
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

  /** Play runs only while some view is shown. */
  setShown(view: object, shown: boolean): void {
    if (shown) this.#shown.add(view);
    else this.#shown.delete(view);
    this.#runOrRest();
  }

  receiveFrame(frame: Frame): void {
    this.#replica.receive(frame);
    this.#courier.heard(frame);
    if (frame.notices > this.#notices) this.notice = frame.notice;
    this.#notices = frame.notices;
    this.changed.emit();
  }

  receiveView(changes: Partial<View>): void {
    const pauses = this.view.playing && changes.playing === false;
    this.view = { ...this.view, ...changes };
    // The next cell that the user runs must see the generation at which the board stopped.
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
    this.#player.running = this.view.playing && this.#shown.size > 0;
  }

  #tooFarAhead(): boolean {
    const lead = this.pattern.generation - this.#replica.confirmed;
    const limit = Math.max(1, LEAD_SECONDS * this.view.speed);
    return this.#replica.waiting && this.#courier.answering && lead >= limit;
  }

  #advance(how: { urgent: boolean }): boolean {
    const done = this.#submit(
      [{ kind: "advance", to: this.pattern.generation + 1 }],
      "Paused",
      how,
    );
    if (!done) this.setView({ playing: false });
    return done;
  }

  #submit(edits: readonly Edit[], refusal: string, how: { urgent: boolean }): boolean {
    try {
      this.#replica.submit(edits);
    } catch (error) {
      this.tell(`${refusal}: ${(error as Error).message}.`);
      return false;
    }
    this.#courier.edited(how);
    this.changed.emit();
    return true;
  }
}
