/** Moves a board through the generations: by a step, by play, or on a journey to a given one. */

import type { Edit } from "./board";
import type { Courier } from "./courier";
import { LIMITS } from "./limits";
import { Player } from "./player";
import type { Replica } from "./replica";
import type { View } from "./view";

/** How far play may run ahead of a kernel that is answering. */
const LEAD_SECONDS = 2;

export interface Submission {
  urgent: boolean;
  predict?: boolean;
  /** How the notice begins if the edits cannot be made. */
  refusal?: string;
}

/** What travel needs of its session. */
interface Owner {
  view(): View;
  submit(edits: readonly Edit[], how: Submission): boolean;
  tell(notice: string): void;
  pause(): void;
}

export class Travel {
  /** The generation that "go to" is on its way to. */
  destination: number | null = null;

  #shown = false;
  readonly #player = new Player({
    speed: () => (this.destination === null ? this.owner.view().speed : Infinity),
    generation: () => this.#heading(),
    advance: (most) => this.#play(most),
  });

  constructor(
    private readonly replica: Replica,
    private readonly courier: Courier,
    private readonly owner: Owner,
  ) {}

  /** Play runs only while some view is shown. */
  setShown(shown: boolean): void {
    this.#shown = shown;
    if (!shown && this.owner.view().playing) this.stop();
    this.runOrRest();
  }

  runOrRest(): void {
    const walking = this.destination !== null && this.replica.alone;
    this.#player.running = (this.owner.view().playing || walking) && this.#shown;
  }

  step(): void {
    if (this.destination !== null) this.stop();
    // Until a reset that was not predicted is answered, the page cannot say what comes next.
    if (this.replica.asked?.kind === "reset") return;
    const from = this.#heading();
    this.#advance(from + 1, { urgent: true, predict: from === this.#generation });
  }

  goTo(generation: number): void {
    this.stop();
    const { start, replayable } = this.replica.board;
    const back = generation < this.#generation;
    if (back && (!replayable || generation < start.generation)) {
      const cause = replayable
        ? `the pattern was last set or edited at generation ${start.generation}`
        : "the rule or the generation's number has changed on the way here";
      this.owner.tell(`Cannot go back to generation ${generation}: ${cause}.`);
      return;
    }
    const edits: Edit[] = back ? [{ kind: "reset" }] : [];
    if (!this.replica.alone) edits.push({ kind: "advance", to: generation });
    this.owner.tell("");
    if (this.owner.submit(edits, { urgent: true, predict: false })) {
      this.destination = generation;
      this.runOrRest();
    }
  }

  /** Ends a journey, and whatever stride Python is in the middle of. Play takes a new one. */
  stop(): void {
    this.destination = null;
    if (this.replica.callOff()) this.courier.edited({ urgent: true });
    this.runOrRest();
  }

  get #generation(): number {
    return this.replica.board.pattern.generation;
  }

  /** The generation on show, or the later one that Python has been asked for. */
  #heading(): number {
    const { asked } = this.replica;
    return Math.max(this.#generation, asked?.kind === "advance" ? asked.to : 0);
  }

  /** The page steps one generation at a time. What is too large or too fast for that, Python does. */
  #play(most: number): number {
    const { generation, remote } = this.replica.board.pattern;
    if (generation === this.destination) this.owner.pause();
    const { playing, speed } = this.owner.view();
    if (!playing && this.destination === null) return 0;
    if (this.replica.asked || this.#tooFarAhead(speed)) return 0;
    const asks = !this.replica.alone && (remote || speed > LIMITS.predictedSpeed);
    // HashLife is quickest by powers of two.
    const stride = asks ? 2 ** Math.floor(Math.log2(most)) : 1;
    const to = Math.min(generation + stride, Math.max(generation + 1, Number.MAX_SAFE_INTEGER));
    return this.#advance(to, { urgent: false, predict: !asks }) ? stride : 0;
  }

  #tooFarAhead(speed: number): boolean {
    const lead = this.#generation - this.replica.confirmed;
    const limit = Math.max(1, LEAD_SECONDS * speed);
    return this.replica.waiting && this.courier.answering && lead >= limit;
  }

  #advance(to: number, how: Submission): boolean {
    const done = this.owner.submit([{ kind: "advance", to }], { ...how, refusal: "Paused" });
    if (!done) this.owner.pause();
    return done;
  }
}
