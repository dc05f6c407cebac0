/** Sends a replica's outbox to Python, throttled, and again until it is acknowledged. */

import type { Frame } from "./frame";
import type { NumberedEdit, Replica } from "./replica";

export interface Outbox {
  page: string;
  attempt: number;
  edits: NumberedEdit[];
}

const SEND_MS = 40;
const RESEND_MS = 1000;
/** A kernel that has left a message unanswered for this long is busy, or gone. */
const SILENT_MS = 1500;

export class Courier {
  #attempt = 0;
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
    this.#sendAfter(urgent || this.#unansweredSince === null ? SEND_MS : RESEND_MS);
  }

  /** Call after the replica has received `frame`. */
  heard(frame: Frame): void {
    const attempt = frame.writers[this.replica.page]?.attempt ?? 0;
    const answered = attempt >= this.#attempt;
    if (answered || !this.replica.waiting) this.#unansweredSince = null;
    // A slow kernel is always a message behind, and is answering all the same.
    else if (attempt > this.#lastAnswered) this.#unansweredSince = performance.now();
    this.#lastAnswered = attempt;
    if (!this.replica.waiting) this.stop();
    else if (answered) this.#sendAfter(SEND_MS);
  }

  /** Sends what is waiting now. */
  flush(): void {
    this.stop();
    if (!this.replica.waiting) return;
    this.#sentAt = performance.now();
    this.#unansweredSince ??= this.#sentAt;
    this.#sendAfter(RESEND_MS);
    this.send({ page: this.replica.page, attempt: ++this.#attempt, edits: this.replica.outbox() });
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#due = Infinity;
  }

  #sendAfter(rest: number): void {
    const due = this.#sentAt + rest;
    const wait = due - performance.now();
    if (wait <= 0) this.flush();
    else if (due < this.#due) {
      this.stop();
      this.#due = due;
      this.#timer = setTimeout(() => this.flush(), wait);
    }
  }
}
