/** Sends a replica's outbox to Python, throttled, and again until it is acknowledged. */

import type { Frame } from "./frame";
import type { NumberedEdit, Replica } from "./replica";

export interface Outbox {
  page: string;
  attempt: number;
  edits: NumberedEdit[];
}

const SEND_MS = 40;
const UNWATCHED_SEND_MS = 800;
const RESEND_MS = 1000;
/** A kernel that has left a message unanswered for this long is busy, or gone. */
const SILENT_MS = 1500;

export class OutboxSender {
  /** Play that nobody sees is reported rarely, so that many boards cannot overload one kernel. */
  watched = true;

  #attempt = 0;
  #lastSent = 0;
  #lastAnswered = 0;
  #sentAt = -Infinity;
  #unansweredSince: number | null = null;
  #timer?: ReturnType<typeof setTimeout>;
  #due = Infinity;

  constructor(
    private readonly replica: Replica,
    private readonly send: (outbox: Outbox) => void,
  ) {}

  get answering(): boolean {
    return this.#unansweredSince === null || performance.now() - this.#unansweredSince < SILENT_MS;
  }

  /** Call after an edit. Play waits for an answer, so that it cannot flood a slow kernel. */
  edited({ urgent }: { urgent: boolean }): void {
    if (urgent) this.#sendAfter(SEND_MS);
    else this.#sendAfter(this.#unansweredSince === null ? this.#playInterval : RESEND_MS);
  }

  /** Call after the replica has received `frame`. */
  receive(frame: Frame): void {
    const { attempt = 0, applied = 0 } = frame.writers[this.replica.page] ?? {};
    const answered = attempt >= this.#attempt;
    if (answered || !this.replica.waiting) this.#unansweredSince = null;
    // A slow kernel is always a message behind, and is answering all the same.
    else if (attempt > this.#lastAnswered) this.#unansweredSince = performance.now();
    this.#lastAnswered = attempt;
    if (!this.replica.waiting) this.stop();
    else if (answered) this.#sendAfter(applied < this.#lastSent ? SEND_MS : this.#playInterval);
  }

  /** Sends what is waiting now. */
  flush(): void {
    this.stop();
    if (!this.replica.waiting) return;
    this.#sentAt = performance.now();
    this.#unansweredSince ??= this.#sentAt;
    this.#sendAfter(RESEND_MS);
    const edits = this.replica.outbox();
    this.#lastSent = edits[edits.length - 1].number;
    this.send({ page: this.replica.page, attempt: ++this.#attempt, edits });
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#due = Infinity;
  }

  get #playInterval(): number {
    return this.watched || this.replica.asked ? SEND_MS : UNWATCHED_SEND_MS;
  }

  #sendAfter(interval: number): void {
    const due = this.#sentAt + interval;
    const wait = due - performance.now();
    if (wait <= 0) this.flush();
    else if (due < this.#due) {
      this.stop();
      this.#due = due;
      this.#timer = setTimeout(() => this.flush(), wait);
    }
  }
}
