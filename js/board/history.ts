/** Undo, redo and the timeline of a board with no kernel: the twin of Python's `board/history.py`. */

import { isHeld } from "../core/hashlife/tree-pattern";
import type { Pattern } from "../core/pattern";
import { applyEdit, type Board, boardOf, type Edit, isPlain } from "./board";
import { Budget, HISTORY_BYTES, STEP_OVERHEAD, size } from "./budget";
import { Drawings, type Edited } from "./drawings";
import { LIMITS } from "./limits";
import type { Puzzle } from "./puzzle";
import { Checkpoints, generationOf, type Segment, Timeline } from "./timeline";
import type { View } from "./view";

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

/** Where undoing, or redoing, an action leads. */
interface Step {
  readonly timeline: Timeline;
  /** The settings that go back with the cells. Null if the action only changed generation. */
  view: Partial<View> | null;
  readonly edited: Edited | null;
}

export class History {
  now: Timeline;
  readonly drawings = new Drawings();
  #done: Step[];
  #undone: Step[] = [];
  #lastAction?: Action;
  #beforeGoal?: Timeline;
  #bytes = 0;

  /** Undo leads to each of `earlier`, last first. If `isDrawn`, the board is the latest edit. */
  constructor(board: Board, earlier: readonly Board[] = [], isDrawn = false) {
    const checkpoints = new Checkpoints();
    this.now = leadingTo(board, checkpoints);
    if (isDrawn) this.drawings.edit(board.start, true);
    this.drawings.endRun();
    const { edited } = this.drawings;
    this.#done = earlier.map((one) => ({
      timeline: leadingTo(one, checkpoints),
      view: {},
      edited,
    }));
  }

  /** Gives a board that has just opened a past: `edits`, oldest first, with evolution in between. */
  setPast(edits: readonly Pattern[]): void {
    const { board, checkpoints } = this.now;
    let timeline: Timeline | undefined;
    for (const edit of edits) timeline = Timeline.of(boardOf(edit), checkpoints, timeline?.segment);
    if (timeline) this.now = timeline.advanced({ ...timeline.board, pattern: board.pattern });
  }

  get past(): Past {
    const { first, last } = this.now;
    return { first, last, undo: this.#done.length, redo: this.#undone.length };
  }

  /** Makes all of the edits, or throws and makes none. A seek only gets as near as takes no work. */
  apply(edits: readonly Edit[], action: Action): void {
    const { kind, playing, view = {} } = edits[0] ?? {};
    const travels = kind === "advance" || kind === "seek";
    if (!this.#record(edits.reduce(withEdit, this.now), action, travels ? null : view)) return;
    const has = (...kinds: Edit["kind"][]) => edits.some((edit) => kinds.includes(edit.kind));
    const replaces = has("clear", "load");
    const beforeAction = this.#done.at(-1)?.edited ?? null;
    if (replaces || has("paint", "rule"))
      this.drawings.edit(this.now.board.start, replaces, beforeAction);
    // Edits during one run of play are one run. The session ends it when play starts or stops.
    else if (!(kind === "advance" && playing)) this.drawings.endRun();
  }

  /** Begins another timeline, which leads from the start of `board` to `board`. */
  restartAt(board: Board, view: Partial<View>, action: Action): void {
    if (board === this.now.board) return;
    this.#record(leadingTo(board, this.now.checkpoints), action, view);
    this.drawings.endRun();
  }

  /** Goes to another generation of the present timeline. */
  travel(timeline: Timeline, action: Action): void {
    if (this.#record(timeline, action, null)) this.drawings.endRun();
  }

  /** The last step has set a goal. */
  markGoal(): void {
    this.#beforeGoal = this.#done.at(-1)?.timeline;
  }

  /** Whether Undo or Redo leads to a board from before the goal, which may be a solution. */
  leavesGoal(kind: "undo" | "redo", puzzle: Puzzle): boolean {
    const to = (kind === "undo" ? this.#done : this.#undone).at(-1)?.timeline;
    return !!to && (to === this.#beforeGoal || puzzle.refusal(to.board.start) !== "");
  }

  /** Returns the settings to restore. `view` holds the present ones, for going the other way. */
  reverse(kind: "undo" | "redo", view: View): Partial<View> {
    const [source, target] =
      kind === "undo" ? [this.#done, this.#undone] : [this.#undone, this.#done];
    const step = source.pop();
    if (!step) return {};
    const present = Object.entries(view).filter(([name]) => name in (step.view ?? {}));
    const { edited } = this.drawings;
    target.push({ timeline: this.now, view: step.view && Object.fromEntries(present), edited });
    this.drawings.revert(step.edited);
    this.now = step.timeline.repaired();
    this.#lastAction = undefined;
    return step.view ?? {};
  }

  /** False if nothing has changed. */
  #record(timeline: Timeline, action: Action, view: Step["view"]): boolean {
    const before = this.now;
    if (timeline === before) return false;
    const open = action === this.#lastAction && this.#done.at(-1);
    if (!open) this.#done.push({ timeline: before, view, edited: this.drawings.edited });
    else if (view) open.view = { ...view, ...open.view };
    const onlyLooks = timeline.latest === before.latest && timeline.last === before.last;
    if (!onlyLooks) this.#undone = [];
    this.#lastAction = action;
    this.now = timeline;
    this.#bytes += size(timeline.board.pattern);
    // Checkpoints have the last quarter.
    if (this.#bytes > (HISTORY_BYTES * 3) / 4) this.#trim(new Budget(HISTORY_BYTES / 2));
    return true;
  }

  /** Keeps what fits: edits before travel, so that no amount of play loses a drawing. */
  #trim(budget: Budget): void {
    const { now } = this;
    const fits = (step: Step, age: number) =>
      budget.take(step.timeline.board, { overhead: STEP_OVERHEAD, force: age < LIMITS.keptSteps });
    budget.take(now.board, { force: true });
    for (const segment of now.latest.andEarlier()) {
      budget.take(segment.first, { force: true });
      if (segment === now.segment) break;
    }

    const stacks = [this.#done, this.#undone].map((steps) => {
      const newestFirst = [...steps].reverse();
      const end = newestFirst.findIndex(
        (step, age) => !isMidTravel(newestFirst, age) && !fits(step, age),
      );
      return end < 0 ? newestFirst : newestFirst.slice(0, end);
    });

    const seen = new Set<Segment>();
    const timelines = [now, ...stacks.flat().map((step) => step.timeline)];
    for (const end of timelines.flatMap(({ latest, segment }) => [latest, segment])) {
      for (const segment of end.andEarlier()) {
        if (seen.has(segment)) break;
        seen.add(segment);
        if (segment.previous && !budget.take(segment.previous.first)) segment.previous = null;
      }
    }

    [this.#done, this.#undone] = stacks.map((steps) =>
      steps.filter((step, age) => !isMidTravel(steps, age) || fits(step, age)).reverse(),
    );
    this.#bytes = budget.used;
  }
}

/** Whether dropping the step would only merge two moves through the generations into one. */
function isMidTravel(newestFirst: readonly Step[], age: number): boolean {
  return newestFirst[age].view === null && newestFirst[age + 1]?.view === null;
}

function withEdit(timeline: Timeline, edit: Edit): Timeline {
  if (!isPlain(edit)) return edit.kind === "seek" ? timeline.near(edit.to) : timeline;
  const board = applyEdit(timeline.board, edit);
  if (edit.kind === "advance") return timeline.advanced(board);
  return edit.kind === "load" ? timeline.restarted(board) : timeline.edited(board);
}

/** As much of a timeline as one board can tell: the way from its start. */
function leadingTo(board: Board, checkpoints: Checkpoints): Timeline {
  const { start, replayable, checkpoint } = board;
  const leads = replayable && isHeld(start) && start.generation < generationOf(board);
  const timeline = Timeline.of(leads ? boardOf(start) : board, checkpoints);
  if (checkpoint) checkpoints.add(timeline.segment, { ...board, pattern: checkpoint });
  return timeline.advanced(board);
}
