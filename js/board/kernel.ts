import type { Cell } from "../core/cells";
import type { Pattern } from "../core/pattern";
import type { Outbox } from "./sender";
import type { View } from "./view";

/** The host's connection to Python. */
export interface Kernel {
  sendEdits(outbox: Outbox): void;
  /** `fitted` is the number of the request to fit that these changes answer. */
  sendView(changes: Partial<View>, fitted?: number): void;
  /** The board's size in CSS pixels, from which Python knows how much of a large pattern to send. */
  sendSize(size: [width: number, height: number]): void;
  sendQuestion(message: object): void;
  sendPrediction(cells: readonly Cell[]): void;
  /** Whether a silent kernel is known to be dead. Pending may cost a message. */
  isGone(): boolean;
  /** The drawings that Python last stored in the notebook, newest first. */
  storedDrawings?(): Pattern[];
}
