import type { Cell } from "../core/cells";
import type { Pattern } from "../core/pattern";
import { Questions } from "./questions";
import type { Outbox } from "./sender";
import type { View } from "./view";

/** The host's connection to Python. */
export interface Kernel {
  sendEdits(outbox: Outbox): void;
  /** `fitted` is the number of the request to fit that these changes answer. */
  sendView(changes: Partial<View>, fitted?: number): void;
  /** The board's size in CSS pixels, from which Python knows what is in view. */
  sendSize(size: [width: number, height: number]): void;
  sendQuestion(message: object): void;
  sendPrediction(cells: readonly Cell[]): void;
  /** Whether a silent kernel is known to be dead. Pending may cost a message. */
  isGone(): boolean;
  /** The drawings that Python last stored in the notebook, newest first. */
  storedDrawings?(): Pattern[];
}

/** How often to check whether a silent kernel is dead. */
const CHECK_KERNEL_MS = 5000;
export const NO_KERNEL = "That needs Python, and this board has no kernel.";

/** A session's kernel while it has one, and the messages to it that are not edits. */
export class KernelLine {
  readonly questions = new Questions();
  #sentSize = "";
  #checkedAt = -Infinity;

  /** `onGone` is called when the kernel turns out to be dead. */
  constructor(
    public kernel: Kernel | null,
    private readonly onGone: () => void,
  ) {}

  checkAlive(): void {
    if (performance.now() < this.#checkedAt + CHECK_KERNEL_MS) return;
    this.#checkedAt = performance.now();
    if (this.kernel?.isGone()) this.onGone();
  }

  /** Sends the questions that wait, if `isReady`. With no kernel, it rejects them. */
  sendQuestions(isReady: boolean): void {
    const { kernel, questions } = this;
    if (!kernel) questions.rejectAll(NO_KERNEL);
    else if (isReady) {
      try {
        questions.send((message) => kernel.sendQuestion(message));
      } catch {
        this.onGone();
      }
    }
  }

  sendSize(size: [width: number, height: number]): void {
    const isNews = `${size}` !== this.#sentSize;
    this.#sentSize = `${size}`;
    if (isNews) this.kernel?.sendSize(size);
  }
}
