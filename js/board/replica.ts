/**
 * The page's copy of the board: Python's last state, with this page's unacknowledged edits on top.
 * It knows nothing of time or of messages; `Courier` carries them.
 */

import { applyEdit, type Board, canMake, type Edit } from "./board";
import type { Frame } from "./frame";
import { LIMITS } from "./limits";

export type NumberedEdit = Edit & { number: number; seen: number };

/** Room in a message for the page's id and the attempt. */
const ENVELOPE_BYTES = 1000;
/** The longest that a replay may hold up the tab. */
const REPLAY_MS = 200;

export class Replica {
  readonly page = crypto.getRandomValues(new Uint32Array(3)).join("-");
  board: Board;
  /** The generation that Python has reached. */
  confirmed: number;

  #queue: { edit: NumberedEdit; bytes: number; predicted: boolean }[] = [];
  #numbered = 0;
  #revision: number;
  #alone = false;
  /** An edit was not predicted, or a replay fell short, so every frame is taken until the queue has drained. */
  #guessing = false;

  constructor(frame: Frame) {
    this.board = frame.board();
    this.confirmed = frame.generation;
    this.#revision = frame.revision;
  }

  get waiting(): boolean {
    return this.#queue.length > 0;
  }

  /** With no kernel, edits commit here and nothing queues. */
  goAlone(): void {
    this.#alone = true;
    this.#queue = [];
  }

  get alone(): boolean {
    return this.#alone;
  }

  /** The last edit in the queue whose result the page is waiting to be told, if any. */
  get asked(): Edit | undefined {
    return this.#queue.findLast(({ predicted }) => !predicted)?.edit;
  }

  /** Makes all of the edits, or throws and makes none. Unless `predict`, Python alone makes them. */
  submit(edits: readonly Edit[], predict = true): void {
    const predicted = this.#alone || (predict && edits.every((edit) => canMake(this.board, edit)));
    const board = predicted ? edits.reduce(applyEdit, this.board) : this.board;
    if (!this.#alone) this.#enqueue(edits, predicted);
    this.board = board;
    this.#guessing ||= !predicted;
  }

  /** Has Python stop wherever it has got to in an advance that was not predicted, if there is one. */
  callOff(): boolean {
    const last = this.#queue.at(-1);
    // On the way back, the generation on show lies beyond the one that was asked for.
    const rewinding = this.#queue.some(
      ({ edit, predicted }) => edit.kind === "reset" && !predicted,
    );
    const to = rewinding ? 0 : this.board.pattern.generation;
    if (last?.edit.kind !== "advance" || last.predicted || last.edit.to <= to) return false;
    // It takes the place of a longer edit, so the backlog cannot refuse it.
    this.submit([{ kind: "advance", to }], false);
    return true;
  }

  /** The oldest unacknowledged edits, as many as fit in a message. */
  outbox(): NumberedEdit[] {
    let room = LIMITS.messageBytes - ENVELOPE_BYTES;
    const edits = [];
    for (const { edit, bytes } of this.#queue) {
      room -= bytes;
      if (room < 0) break;
      edits.push(edit);
    }
    return edits;
  }

  receive(frame: Frame): void {
    if (frame.revision < this.#revision) return;
    const applied = frame.writers[this.page]?.applied ?? 0;
    const others = Object.entries(frame.writers).filter(([name]) => name !== this.page);
    const changed = Math.max(...others.map(([, writer]) => writer.changed));
    const replaced = Math.max(...others.map(([, writer]) => writer.replaced));

    this.#queue = this.#queue.filter(
      ({ edit }) => edit.number > applied && !(edit.kind === "advance" && edit.seen < replaced),
    );
    const partial = frame.streamed || this.board.pattern.remote;
    if (changed > this.#revision || this.#guessing || partial) this.#rebase(frame.board());
    this.#revision = frame.revision;
    this.confirmed = frame.generation;
  }

  #enqueue(edits: readonly Edit[], predicted: boolean): void {
    const added = edits.map((plain) => {
      const edit = { ...plain, number: ++this.#numbered, seen: this.#revision };
      return { edit, bytes: JSON.stringify(edit).length + 1, predicted };
    });
    // A later advance says all that an earlier one did.
    const merges = edits[0]?.kind === "advance" && this.#queue.at(-1)?.edit.kind === "advance";
    const queue = this.#queue.slice(0, merges ? -1 : undefined).concat(added);
    if (queue.reduce((sum, { bytes }) => sum + bytes, 0) > LIMITS.backlogBytes) {
      throw new RangeError("too many edits are waiting for Python, which is busy or gone");
    }
    this.#queue = queue;
  }

  #rebase(confirmed: Board): void {
    const deadline = performance.now() + REPLAY_MS;
    this.board = confirmed;
    this.#guessing &&= this.waiting;
    for (const entry of this.#queue) {
      const { edit } = entry;
      entry.predicted &&= canMake(this.board, edit);
      this.#guessing ||= !entry.predicted;
      if (!entry.predicted) continue;
      try {
        if (edit.kind === "advance") this.#replayAdvance(edit.to, deadline);
        else this.board = applyEdit(this.board, edit);
      } catch {
        this.#guessing = true;
      }
    }
  }

  #replayAdvance(to: number, deadline: number): void {
    while (this.board.pattern.generation < to) {
      if (performance.now() > deadline) throw new RangeError("too far ahead to replay");
      this.board = applyEdit(this.board, {
        kind: "advance",
        to: this.board.pattern.generation + 1,
      });
    }
  }
}
