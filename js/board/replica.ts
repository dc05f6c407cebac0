/**
 * The page's copy of the board: Python's last state, with this page's unacknowledged edits on top.
 * It knows nothing of time or of messages; `OutboxSender` sends them.
 */

import { applyEdit, type Board, canMake, type Edit } from "./board";
import type { Frame, StepperStatus } from "./frame";
import { type Action, History, type Past } from "./history";
import { LIMITS } from "./limits";
import { COLOURING, type Lookback, ownLookback, predictedLookback } from "./lookback";

/** `action` is the number of its action's first edit. */
export type NumberedEdit = Edit & { number: number; seen: number; action: number; play?: boolean };

interface Queued {
  edit: NumberedEdit;
  action: Action;
  bytes: number;
  predicted: boolean;
  /** The board as the edit found it, for Undo in case Python never answers. */
  before: Board;
  /** The board that it leaves, if it is predicted. */
  after: Board;
}

/** Room in a message for the page's id and the attempt. */
const ENVELOPE_BYTES = 1000;
/** The longest that a replay may block the tab. */
const REPLAY_MS = 200;

export class Replica {
  readonly page = crypto.getRandomValues(new Uint32Array(3)).join("-");
  /** The generation that Python has reached. */
  confirmed: number;

  /** With a kernel the history is Python's, and the page has none. */
  history: History | null = null;
  /** With one, the page cannot predict a generation. */
  stepper: StepperStatus | null;

  #predicted: Board;
  #queue: Queued[] = [];
  #numbered = 0;
  readonly #actions = new WeakMap<Action, number>();
  #revision: number;
  #past: Past;
  #lookback: Frame["lookback"];
  /** An edit was not predicted, or a replay failed, so every frame is taken until the queue is empty. */
  #mustRebase = false;

  constructor(frame: Frame) {
    this.#predicted = frame.board();
    this.confirmed = frame.generation;
    this.#revision = frame.revision;
    this.#past = frame.past;
    this.#lookback = frame.lookback;
    this.stepper = frame.stepper ?? null;
  }

  get board(): Board {
    return this.history?.now.board ?? this.#predicted;
  }

  get waiting(): boolean {
    return this.#queue.length > 0;
  }

  /** With no kernel, edits commit here and nothing queues. If `isDrawn`, the board is a drawing. */
  disconnect(isDrawn = false): void {
    const firsts = this.#queue.filter(
      ({ action, predicted }, n) => predicted && action !== this.#queue[n - 1]?.action,
    );
    this.history ??= new History(
      this.board,
      firsts.map(({ before }) => before),
      isDrawn,
    );
    this.#queue = [];
    this.stepper = null;
  }

  get alone(): boolean {
    return this.history !== null;
  }

  /** While edits are waiting, this allows a move if in doubt, since Python decides. */
  get past(): Past {
    if (this.history) return this.history.past;
    const { first, last, undo, redo } = this.#past;
    const { generation } = this.board.pattern;
    const pending = this.#queue.filter(({ edit }) => edit.kind !== "click").length;
    const undoing = this.#queue.filter(({ edit }) => edit.kind === "undo").length;
    return {
      first: Math.min(first, generation),
      last: Math.max(last, generation),
      undo: undo + pending,
      redo: redo + undoing,
    };
  }

  get lookback(): Lookback {
    const oldest = this.board.pattern.generation - COLOURING.lookback;
    if (this.history) return ownLookback(this.history, oldest);
    return predictedLookback(this.#lookback, this.#queue, Math.max(oldest, this.past.first));
  }

  /** The last edit in the queue whose result the page is waiting to be told, if any. */
  get asked(): Edit | undefined {
    return this.#queue.findLast(({ predicted }) => !predicted)?.edit;
  }

  /** Makes all of the edits, or throws and makes none. Unless `predict`, Python alone makes them. */
  submit(edits: readonly Edit[], action: Action = {}, predict = true): void {
    if (this.history) {
      this.history.apply(edits, action);
      return;
    }
    const predicted = predict && edits.every((edit) => this.#canPredict(edit));
    const board = predicted ? edits.reduce(applyEdit, this.board) : this.board;
    this.#enqueue(edits, action, predicted, board);
    this.#predicted = board;
    this.#mustRebase ||= !predicted;
  }

  /** Has Python stop wherever it has got to in the last edit, if that is one of `kind`, unpredicted. */
  cancel(kind: "advance" | "seek"): boolean {
    const last = this.#queue.at(-1);
    if (last?.edit.kind !== kind || last.predicted) return false;
    if (last.edit.kind === "advance" && last.edit.to === 0) return false;
    // It takes the place of a longer edit, so the backlog cannot refuse it.
    this.submit([{ kind: "advance", to: 0 }], last.action, false);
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
    this.stepper = frame.stepper ?? null;
    const partial = frame.streamed || this.board.pattern.remote;
    if (changed > this.#revision || this.#mustRebase || partial) this.#rebase(frame.board());
    this.#revision = frame.revision;
    this.#past = frame.past;
    this.#lookback = frame.lookback;
    this.confirmed = frame.generation;
  }

  #canPredict(edit: Edit): boolean {
    return canMake(this.board, edit) && !(this.stepper && edit.kind === "advance");
  }

  #enqueue(edits: readonly Edit[], action: Action, predicted: boolean, after: Board): void {
    const first = this.#actions.get(action) ?? this.#numbered + 1;
    this.#actions.set(action, first);
    const last = this.#queue.at(-1);
    // Within one action, a later destination replaces an earlier one.
    const supersedes = (kind: Edit["kind"]) => kind === "advance" || kind === "seek";
    const merges =
      last?.action === action && supersedes(last.edit.kind) && supersedes(edits[0]?.kind);
    const before = merges ? last.before : this.board;
    const stamp = { seen: this.#revision, action: first, play: action.isPlay };
    const added = edits.map((plain) => {
      const edit = { ...plain, ...stamp, number: ++this.#numbered };
      return { edit, action, bytes: JSON.stringify(edit).length + 1, predicted, before, after };
    });
    const queue = this.#queue.slice(0, merges ? -1 : undefined).concat(added);
    if (queue.reduce((sum, { bytes }) => sum + bytes, 0) > LIMITS.backlogBytes) {
      throw new RangeError("too many edits are waiting for Python, which is busy or gone");
    }
    this.#queue = queue;
  }

  #rebase(confirmed: Board): void {
    const deadline = performance.now() + REPLAY_MS;
    this.#predicted = confirmed;
    this.#mustRebase &&= this.waiting;
    for (const entry of this.#queue) {
      const { edit } = entry;
      entry.predicted &&= this.#canPredict(edit);
      this.#mustRebase ||= !entry.predicted;
      if (!entry.predicted) continue;
      try {
        if (edit.kind === "advance") this.#replayAdvance(edit.to, deadline);
        else this.#predicted = applyEdit(this.board, edit);
        entry.after = this.#predicted;
      } catch {
        this.#mustRebase = true;
      }
    }
  }

  #replayAdvance(to: number, deadline: number): void {
    while (this.board.pattern.generation < to) {
      if (performance.now() > deadline) throw new RangeError("too far ahead to replay");
      this.#predicted = applyEdit(this.board, {
        kind: "advance",
        to: this.board.pattern.generation + 1,
      });
    }
  }
}
