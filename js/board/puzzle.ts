/** A goal with its given cells: the twin of Python's `board/puzzle.py` and `board/goal.py`. */

import { cropped, difference } from "../core/cell-sets";
import { Cells, countBits } from "../core/cells";
import { type Pattern, populationOf } from "../core/pattern";
import { parseRule } from "../core/rule-text";
import { applyEdit, type Board, type Edit, loadEdits, paintEdits, pairs } from "./board";
import { isSameDrawing } from "./drawings";
import { LIMITS } from "./limits";
import { amount, becomes, dies, grows, type Judging, repeats, sentence } from "./verdict";
import type { PatternData, PuzzleData } from "./view";

/** How an answer differs from what was given. */
export interface Spent {
  readonly added: Cells;
  readonly removed: Cells;
  readonly flips: number;
}

const CHANGING_EDITS: readonly Edit["kind"][] = ["paint", "rule", "clear", "load"];
const puzzles = new WeakMap<PuzzleData, Puzzle>();

export class Puzzle {
  readonly given: Pattern;
  /** What the answer must become, if that is the goal. */
  readonly shape: Pattern | null;
  /** Equal for two that have the same answers, however they are worded. */
  readonly key: string;

  private constructor(readonly goal: PuzzleData) {
    this.given = patternOf(goal.given);
    this.shape = typeof goal.to === "object" ? patternOf(goal.to) : null;
    this.key = JSON.stringify({ ...goal, task: undefined });
  }

  static of(data: PuzzleData | null | undefined): Puzzle | null {
    if (!data) return null;
    const puzzle = puzzles.get(data) ?? new Puzzle(data);
    puzzles.set(data, puzzle);
    return puzzle;
  }

  /** Whether the reader may change the rule and no cell. */
  get isAboutRule(): boolean {
    const { add, remove, flips } = this.goal;
    return flips > 0 && add + remove === 0;
  }

  isAsGiven(answer: Pattern): boolean {
    return isSameDrawing(answer, this.given);
  }

  spent({ cells, rule }: Pattern): Spent {
    const { given } = this;
    const differing = rule.bytes.map((byte, index) => countBits(byte ^ given.rule.bytes[index]));
    return {
      added: difference(cells, given.cells),
      removed: difference(given.cells, cells),
      flips: differing.reduce((sum, count) => sum + count),
    };
  }

  /** Why the goal does not allow this answer, or "". */
  refusal(answer: Pattern): string {
    const { goal, given } = this;
    const { generation } = answer;
    if (generation !== given.generation)
      return sentence("late", { given: given.generation, generation });
    if (answer.rule.grid?.text !== given.rule.grid?.text) return sentence("otherGrid");
    if (answer.background !== given.background) return sentence("otherBackground");
    const { added, removed, flips } = this.spent(answer);
    if (flips > goal.flips) {
      const most = amount(goal.flips, "entry", "entries");
      return sentence(goal.flips ? "tooManyFlips" : "noFlips", { most, count: flips });
    }
    const tooManyAdded = (count: number | bigint) =>
      sentence(goal.add ? "tooManyAdded" : "noAdding", { most: amount(goal.add, "cell"), count });
    // A vast pattern is refused by its size, since the page may not hold its cells.
    if (populationOf(answer) > LIMITS.goal.population)
      return tooManyAdded(BigInt(populationOf(answer)) - BigInt(given.cells.population));
    if (removed.population > goal.remove) {
      const values = { most: amount(goal.remove, "cell"), count: removed.population };
      return sentence(goal.remove ? "tooManyRemoved" : "noRemoving", values);
    }
    if (added.population > 0 && !goal.add) return sentence("noAdding");
    const { area } = goal;
    if (area && [removed, added].some((part) => cropped(part, area).population < part.population))
      return sentence("outside");
    return added.population > goal.add ? tooManyAdded(added.population) : "";
  }

  *judge(answer: Pattern): Judging {
    const { kind, within, period, to, population } = this.goal;
    const summary = this.refusal(answer) || wrongSize(answer.cells.population, population);
    if (summary) return { passed: false, summary, generation: answer.generation };
    if (this.shape) return yield* becomes(answer, this.shape, within);
    if (typeof to === "number") return yield* grows(answer, to, within);
    return yield* kind === "dies" ? dies(answer, within) : repeats(answer, kind, period, within);
  }

  /** Edits with the effect of `edits`, each of which the goal allows; or else why it does not. */
  allowed(board: Board, edits: readonly Edit[]): readonly Edit[] | string {
    if (!edits.some(({ kind }) => CHANGING_EDITS.includes(kind))) return edits;
    let after: Board;
    try {
      after = edits.reduce(applyEdit, board);
    } catch {
      return edits; // No board takes them, and the session says why.
    }
    if (after === board) return edits;
    const reason = this.refusal(after.pattern);
    if (reason) return reason + this.#advice(board, edits);
    return edits.length > 1 ? this.#inSafeOrder(board.pattern, after.pattern, edits) : edits;
  }

  /** Python judges each edit by itself, so what is taken back must come before what is spent. */
  #inSafeOrder(before: Pattern, after: Pattern, [first]: readonly Edit[]): Edit[] {
    const [was, now] = [this.spent(before), this.spent(after)];
    const paint = (cells: Cells, isMember: boolean) =>
      paintEdits(cells.each(), isMember !== after.background);
    if (first.kind !== "paint") {
      const kept = { ...after, cells: difference(after.cells, now.added), info: undefined };
      return [...loadEdits(kept), ...paint(now.added, true)];
    }
    return [
      ...paint(difference(was.added, now.added), false),
      ...paint(difference(was.removed, now.removed), true),
      ...paint(difference(now.removed, was.removed), false),
      ...paint(difference(now.added, was.added), true),
    ];
  }

  #advice({ pattern }: Board, edits: readonly Edit[]): string {
    if (edits[0].kind === "load") return "";
    if (edits[0].kind === "clear")
      return edits.length > 1 ? "" : " Start over undoes your changes.";
    return pattern.generation === this.given.generation ? "" : " Press Try again to go back to it.";
  }
}

function patternOf({ cells, rule, generation, background }: PatternData): Pattern {
  return { cells: Cells.of(pairs(cells)), rule: parseRule(rule), generation, background };
}

function wrongSize(size: number, [least, most]: readonly number[] = [0, Infinity]): string {
  if (least <= size && size <= most) return "";
  const wanted = [...new Set([least, most])].map((end) => end.toLocaleString("en")).join(" to ");
  return sentence("wrongSize", { cells: amount(size, "cell"), wanted });
}
