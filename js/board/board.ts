/** A board's state and its edits: the twin of Python's `board/`. */

import { sameCells } from "../core/cell-sets";
import { type Cell, Cells } from "../core/cells";
import { asEdited } from "../core/credits";
import { type Grid, misfit } from "../core/grid";
import { paintedTree } from "../core/hashlife/node-store";
import type { Quadtree } from "../core/hashlife/quadtree";
import { haveSameCells, isHeld, treeOf, withTree } from "../core/hashlife/tree-pattern";
import { type Info, NO_INFO, type Pattern, populationOf } from "../core/pattern";
import { parseRule, ruleText } from "../core/rule-text";
import { step } from "../core/stepper";
import { LIMITS } from "./limits";
import { TREE_LIMITS } from "./tree-limits";
import type { View } from "./view";

export interface Board {
  readonly pattern: Pattern;
  /** The pattern as last set or edited: where Reset goes. */
  readonly start: Pattern;
  /** Whether evolving `start` leads to `pattern`: not so after a change of rule. */
  readonly replayable: boolean;
  /** In a saved page, a late generation on the way from `start`, for Back to begin from. */
  readonly checkpoint?: Pattern;
}

/** An edit that needs only the board. */
export type PlainEdit =
  /** With `loading`, it is the rest of a load, which keeps its credits. */
  | { kind: "paint"; cells: number[]; alive: boolean; loading?: boolean }
  | { kind: "rule"; text: string }
  /** With no kernel, `reached` may be that generation, which HashLife has computed. */
  | { kind: "advance"; to: number; reached?: Pattern }
  | { kind: "reset" }
  | { kind: "clear" }
  /** For Python's `on_click`. It changes nothing. */
  | { kind: "click"; cell: Cell }
  | {
      kind: "load";
      cells: number[];
      rule: string;
      generation: number;
      background: boolean;
      info?: Info;
      /** With no kernel, it may hold the cells in place of `cells`. */
      tree?: Quadtree;
    }
  /** A piece, in base64, of a file of `size` bytes for Python to read. */
  | { kind: "file"; data: string; offset: number; size: number };

/** An edit that needs more: the board's past, or something that only Python knows. */
type Move =
  | { kind: "undo" | "redo" | "step" | "back" | "startOver" }
  /** To a generation by way of the timeline. */
  | { kind: "seek"; to: number }
  /** To a stop of the tour. */
  | { kind: "stop"; index: number }
  /** To one of the drawings that Python keeps. */
  | { kind: "drawing"; id: number };

export type Edit = (PlainEdit | Move) & {
  /** The settings from before the edit that Undo restores. */
  view?: Partial<View>;
  /** Whether the board was playing, which tells one run of edits from the next. */
  playing?: boolean;
};

const MOVES: readonly string[] = [
  "undo",
  "redo",
  "step",
  "back",
  "startOver",
  "seek",
  "stop",
  "drawing",
] satisfies Move["kind"][];
export const isPlain = (edit: Edit): edit is PlainEdit => !MOVES.includes(edit.kind);

/** Half a message, which base64 makes two thirds. */
const PIECE_BYTES = LIMITS.messageBytes / 2;

export const boardOf = (pattern: Pattern): Board => ({ pattern, start: pattern, replayable: true });

/** Whether both show the same pattern, with the same rule, generation, name and comments. */
export function isAlike({ pattern: a }: Board, { pattern: b }: Board): boolean {
  const attributes = ({ generation, background, info = NO_INFO }: Pattern) =>
    JSON.stringify([generation, background, info]);
  return attributes(a) === attributes(b) && a.rule.equals(b.rule) && haveSameCells(a, b);
}

/** Whether `later` is `board` or has evolved from it, as far as the page can tell. */
export function isSameRun(board: Board, later: Board): boolean {
  const [a, b] = [board.start, later.start];
  const hasSameStart =
    a.remote || b.remote
      ? a.remote?.population === b.remote?.population
      : sameCells(a.cells, b.cells);
  const goesOn = later.pattern.generation >= board.pattern.generation;
  return hasSameStart && goesOn && later.pattern.rule.equals(board.pattern.rule);
}

/** Whether the page holds what it needs to make this edit itself. */
export function canMake({ pattern, start }: Board, edit: Edit): edit is PlainEdit {
  if (!isPlain(edit)) return false;
  if (edit.kind === "advance") return !pattern.remote || !!edit.reached;
  return edit.kind !== "reset" || isHeld(start);
}

/** Throws, and changes nothing, if the edit cannot be made. */
export function applyEdit(board: Board, edit: Edit): Board {
  const { pattern, start } = board;
  if (!canMake(board, edit))
    throw new RangeError("this pattern is too large to run without Python");
  switch (edit.kind) {
    case "paint": {
      if (pattern.rule.grid) requireInside(Cells.of(pairs(edit.cells)), pattern.rule.grid);
      const tree = treeOf(pattern);
      const edited = edit.loading ? pattern : asEdited(pattern);
      if (tree) {
        const member = edit.alive !== pattern.background;
        const painted = paintedTree(tree, Cells.of(pairs(edit.cells)), member);
        return painted.equals(tree) ? board : boardOf(withTree(edited, painted, TREE_LIMITS));
      }
      const cells = pattern.cells.with(pairs(edit.cells), edit.alive !== pattern.background);
      if (cells.population === pattern.cells.population) return board;
      const added = BigInt(pattern.remote ? cells.population - pattern.cells.population : 0);
      const remote = pattern.remote && {
        ...pattern.remote,
        population: pattern.remote.population + added,
      };
      // The name, author and comments go with the last of the pattern's cells.
      const hasDied = pattern.cells.population === 0 && populationOf(start) > 0;
      const isGone = !remote && (cells.population === 0 || hasDied);
      return boardOf({ ...edited, cells, remote, info: isGone ? undefined : edited.info });
    }
    case "rule": {
      const rule = parseRule(edit.text);
      if (rule.equals(pattern.rule)) return board;
      requireInside(pattern.cells, rule.grid);
      if (rule.grid && treeOf(pattern))
        throw new RangeError("with no Python, this pattern is too large for a bounded grid");
      const startFits = !misfit(start.cells, rule.grid) && !(rule.grid && treeOf(start));
      if (start === pattern || !startFits) return boardOf({ ...pattern, rule });
      return { pattern: { ...pattern, rule }, start: { ...start, rule }, replayable: false };
    }
    case "advance": {
      let later = edit.reached ?? pattern;
      while (later.generation < edit.to) later = step(playable(later));
      return later === pattern ? board : { ...board, pattern: { ...later, info: pattern.info } };
    }
    case "reset":
      return start === pattern ? board : boardOf(start);
    case "clear":
      if (!(pattern.cells.population || pattern.remote || pattern.background || pattern.generation))
        return board;
      return boardOf({ cells: Cells.none, rule: pattern.rule, generation: 0, background: false });
    case "load": {
      const { generation, background, info } = edit;
      const cells = Cells.of(pairs(edit.cells));
      const rule = parseRule(edit.rule);
      requireInside(cells, rule.grid);
      const loaded = { cells, rule, generation, background, info };
      return boardOf(edit.tree ? withTree(loaded, edit.tree, TREE_LIMITS) : loaded);
    }
    case "click":
    case "file":
      return board;
  }
}

/** Edits that paint `cells`, in pieces that each fit in a message. */
export function paintEdits(cells: Iterable<Cell>, alive: boolean): Edit[] {
  const edits: Edit[] = [];
  let flat: number[] = [];
  for (const cell of cells) {
    if (flat.length === 2 * LIMITS.paintCells) flat = [];
    if (flat.length === 0) edits.push({ kind: "paint", cells: flat, alive });
    flat.push(cell[0], cell[1]);
  }
  return edits;
}

/** Edits that put `pattern` in place of the board. Cells past one message's worth are painted. */
export function loadEdits(pattern: Pattern): Edit[] {
  const { cells, rule, generation, background } = pattern;
  const tree = treeOf(pattern);
  const [all, info] = [tree ? [] : cells.list(), withinLimits(pattern.info ?? NO_INFO)];
  // Long comments may fill a message by themselves.
  const count = JSON.stringify(info).length > LIMITS.messageBytes / 20 ? 0 : LIMITS.paintCells;
  const first = all.slice(0, count).flat();
  return [
    { kind: "load", cells: first, rule: ruleText(rule), generation, background, info, tree },
    ...paintEdits(all.slice(count), !background).map((edit) => ({ ...edit, loading: true })),
  ];
}

function withinLimits({ name, author, comments }: Info): Info {
  // By code points, as Python counts, and so that no surrogate pair is split.
  const cut = (text: string, length: number) => [...text].slice(0, length).join("");
  const text = comments.join("\n");
  const kept = cut(text, LIMITS.commentsLength - 1);
  return {
    name: cut(name, LIMITS.creditLength),
    author: cut(author, LIMITS.creditLength),
    comments: kept === text ? comments : `${kept}…`.split("\n"),
  };
}

/** Edits that have Python read a file and put it in place of the board. */
export function fileEdits(content: Uint8Array): Edit[] {
  const edits: Edit[] = [];
  for (let offset = 0; offset < content.length; offset += PIECE_BYTES) {
    const piece = content.subarray(offset, offset + PIECE_BYTES);
    const data = btoa(Array.from(piece, (byte) => String.fromCharCode(byte)).join(""));
    edits.push({ kind: "file", data, offset, size: content.length });
  }
  return edits;
}

function requireInside(cells: Cells, grid: Grid | null): void {
  const reason = misfit(cells, grid);
  if (reason) throw new RangeError(reason);
}

function playable(pattern: Pattern): Pattern {
  const { population, tiles } = pattern.cells;
  if (pattern.generation >= Number.MAX_SAFE_INTEGER) {
    throw new RangeError("generation 2^53 - 1 is the last");
  }
  if (population > LIMITS.playPopulation) {
    throw new RangeError(`play stops above ${LIMITS.playPopulation.toLocaleString("en")} cells`);
  }
  if (tiles.size > LIMITS.playTiles) {
    const most = LIMITS.playTiles.toLocaleString("en");
    throw new RangeError(`play stops when cells lie in more than ${most} squares of 32 × 32`);
  }
  return pattern;
}

export function* pairs(flat: readonly number[]): Iterable<Cell> {
  for (let i = 0; i < flat.length; i += 2) yield [flat[i], flat[i + 1]];
}
