/** Undo, redo and the timeline of a board with no kernel: the twin of Python's `board/history.py`. */

import { applyEdit, type Board, boardOf, type Edit, isPlain } from "./board";
import { forget, isDue, type Step, size } from "./forgetting";
import { generationOf, Timeline } from "./timeline";

/** Something that the user does, in however many edits: a stroke, a paste, a run of play. */
export interface Action {
  readonly isPlay?: boolean;
}

/** How far a board can go: the ends of its timeline, and how many steps it can undo and redo. */
export interface Past {
  readonly first: number;
  readonly last: number;
  readonly undo: number;
  readonly redo: number;
}

export class History {
  now: Timeline;
  #done: Step[];
  #undone: Step[] = [];
  #action?: Action;
  #unweighed = 0;

  /** Undo leads to each of `earlier`, last first. */
  constructor(board: Board, earlier: readonly Board[] = []) {
    this.now = leadingTo(board);
    this.#done = earlier.map((one) => ({ timeline: leadingTo(one), travels: false }));
  }

  get past(): Past {
    const { first, last } = this.now;
    return { first, last, undo: this.#done.length, redo: this.#undone.length };
  }

  /** Makes all of the edits, or throws and makes none. A seek only gets as near as takes no work. */
  apply(edits: readonly Edit[], action: Action): void {
    const kind = edits[0]?.kind;
    if (kind === "undo") this.#swap(this.#done, this.#undone);
    else if (kind === "redo") this.#swap(this.#undone, this.#done);
    else this.#record(edits.reduce(made, this.now), action, kind === "advance" || kind === "seek");
  }

  /** Counts a board that is now being kept, and forgets others if the budget asks for it. */
  weigh(board: Board): void {
    this.#unweighed += size(board.pattern);
    if (!isDue(this.#unweighed)) return;
    [this.#done, this.#undone] = forget(this.now, [this.#done, this.#undone]);
    this.#unweighed = 0;
  }

  #swap(source: Step[], target: Step[]): void {
    const step = source.pop();
    if (!step) return;
    target.push({ timeline: this.now, travels: step.travels });
    this.now = step.timeline;
    this.#action = undefined;
  }

  #record(timeline: Timeline, action: Action, travels: boolean): void {
    if (timeline === this.now) return;
    const open = action === this.#action && this.#done.at(-1);
    if (open) open.travels &&= travels;
    else {
      this.#done.push({ timeline: this.now, travels });
      this.#undone = [];
      this.#action = action;
    }
    this.now = timeline;
    this.weigh(timeline.board);
  }
}

function made(timeline: Timeline, edit: Edit): Timeline {
  if (!isPlain(edit)) return edit.kind === "seek" ? timeline.near(edit.to) : timeline;
  const board = applyEdit(timeline.board, edit);
  if (edit.kind === "advance") return timeline.advanced(board);
  return edit.kind === "load" ? Timeline.of(board) : timeline.edited(board);
}

/** As much of a timeline as one board can tell: the way from its start. */
function leadingTo(board: Board): Timeline {
  const { start, replayable } = board;
  const leads = replayable && !start.remote && start.generation < generationOf(board);
  return leads ? Timeline.of(boardOf(start)).advanced(board) : Timeline.of(board);
}
