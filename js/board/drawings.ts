/**
 * The latest edit and the drawings before it: the twin of Python's `board/drawings.py`.
 * A drawing is the board as a run of edits left it. A run ends when time moves.
 */

import { haveSameCells } from "../core/hashlife/tree-pattern";
import type { Pattern } from "../core/pattern";
import { HISTORY_BYTES, size } from "./budget";
import { LIMITS } from "./limits";

export interface Drawing {
  /** It stays the same while a run of edits changes the pattern. */
  readonly id: number;
  readonly pattern: Pattern;
}

/** What an edit left, for Undo to put back. */
export interface Edited {
  readonly pattern: Pattern;
  readonly run: object;
}

/** An empty board is no drawing, and the page cannot bring back one that it holds only in part. */
export const isDrawing = ({ cells, remote }: Pattern): boolean =>
  remote ? remote.tree !== undefined : cells.population > 0;

export const isSameDrawing = (a: Pattern, b: Pattern): boolean =>
  a.generation === b.generation &&
  a.background === b.background &&
  a.rule.equals(b.rule) &&
  haveSameCells(a, b);

/** What to drop for the rest to fit in `room`: the largest, but never the newest or the first. */
export function overflow<Item>(
  newestFirst: readonly Item[],
  sizeOf: (item: Item) => number,
  room: number,
): Item[] {
  const between = newestFirst.slice(1, -1).sort((a, b) => sizeOf(a) - sizeOf(b));
  let used = 0;
  return between.filter((item) => {
    used += sizeOf(item);
    return used > room;
  });
}

export class Drawings {
  /** Null until the first edit. */
  edited: Edited | null = null;
  /** Newest first. */
  earlier: readonly Drawing[] = [];
  /** The latest edit of the run before this one, as that run left it. */
  finished: Drawing | null = null;
  /** It goes up with each change. */
  revision = 0;

  #id = 0;
  /** Whether the next edit joins the latest edit's run. */
  #isOpen = false;

  get latest(): Drawing | null {
    return this.edited && { id: this.#id, pattern: this.edited.pattern };
  }

  /**
   * An edit has left `pattern`. If it `replaces` the whole board, or empties it, it begins a run.
   * `beforeAction` was the latest edit before the stroke, or other action, that this one is part of.
   */
  edit(pattern: Pattern, replaces: boolean, beforeAction = this.edited): void {
    let run = this.#isOpen && !replaces ? this.edited?.run : undefined;
    if (run && run === beforeAction?.run && !isDrawing(pattern)) {
      // Keep the drawing that the stroke erased, and not the last cell of it.
      this.edited = beforeAction;
      run = undefined;
    }
    if (!run) this.#keepLatest();
    this.#setLatest({ pattern, run: run ?? {} });
  }

  /** Takes over the drawings that Python had, newest first, now that it is gone. */
  inherit(patterns: readonly Pattern[]): void {
    const latest = this.edited?.pattern;
    const others = patterns.filter((pattern) => !latest || !isSameDrawing(pattern, latest));
    // Negative, so that they differ from those of later edits.
    this.earlier = others.map((pattern, age) => ({ id: -1 - age, pattern }));
    this.revision++;
  }

  endRun(): void {
    this.#isOpen = false;
  }

  /** Undo or Redo has led to a step at which `edited` was the latest edit. */
  revert(edited: Edited | null): void {
    if (edited === this.edited) {
      this.endRun();
      return;
    }
    const isWithinRun = this.#isOpen && edited?.run === this.edited?.run;
    if (!(isWithinRun && edited && isDrawing(edited.pattern))) this.#keepLatest();
    this.#setLatest(edited);
  }

  #setLatest(edited: Edited | null): void {
    this.edited = edited;
    this.#isOpen = true;
    this.revision++;
  }

  #keepLatest(): void {
    const { latest, earlier } = this;
    this.finished = latest;
    this.#id++;
    if (!latest || !isDrawing(latest.pattern)) return;
    const equal = earlier.find(({ pattern }) => isSameDrawing(pattern, latest.pattern));
    if (equal && equal === earlier.at(-1)) return;
    const all = [latest, ...earlier.filter((drawing) => drawing !== equal)];
    const kept = all.filter((_, age) => age < LIMITS.drawings || age === all.length - 1);
    const dropped = overflow(kept, ({ pattern }) => size(pattern), HISTORY_BYTES / 2);
    this.earlier = kept.filter((drawing) => !dropped.includes(drawing));
  }
}
