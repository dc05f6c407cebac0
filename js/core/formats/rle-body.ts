/** The body of an RLE file: runs such as `3o` (live), `2b` (dead) and `$` (next row). */

import { type Cell, onThePlane, REACH } from "../cells";
import type { Runs } from "./runs";
import { errorAt, quoted } from "./text";

const TOO_FAR = "this run goes past the limit on coordinates, ±2^52.";

export interface Body {
  readonly text: string;
  readonly start: number;
  readonly stop: number;
  readonly topLeft: Cell;
  readonly states: number;
}

/** Adds the live cells to `runs`, and returns how many rows the body reached. */
export function decodeBody({ text, start, stop, topLeft, states }: Body, runs: Runs): number {
  const [dead, live] = alphabet(text.slice(start, stop), states);
  let [x, y] = topLeft;
  let count = 0;
  let countAt = -1;
  for (let at = start; at < stop; at++) {
    const letter = text[at];
    if (letter === " " || letter === "\n" || letter === "\t") continue;
    // The letters end at X, and state 25 is pA.
    if (states > 25 && text.startsWith("pA", at)) continue;
    if (letter >= "0" && letter <= "9") {
      if (countAt < 0) [count, countAt] = [0, at];
      // Compared before it is added, while the sum is still exact.
      if (+letter > 2 * REACH - 10 * count) throw errorAt(text, countAt, TOO_FAR);
      count = 10 * count + +letter;
      continue;
    }
    const isLive = live.includes(letter);
    if (!isLive && letter !== "$" && !dead.includes(letter)) throw invalidLetter(text, at);
    if (countAt < 0) [count, countAt] = [1, at];
    if (count === 0) throw errorAt(text, countAt, "a count cannot be 0.");
    if (isLive) {
      if (!onThePlane([x + (count - 1), y])) throw errorAt(text, countAt, TOO_FAR);
      runs.add(x, y, count);
    }
    if (letter === "$") [x, y] = [topLeft[0], y - count];
    else x += count;
    countAt = -1;
  }
  if (countAt >= 0) throw errorAt(text, countAt, "this count has no b, o or $ after it.");
  return topLeft[1] - y + 1;
}

/** The lines of a body, for cells in reading order. */
export function encodeBody(cells: readonly Cell[], [left, top]: Cell): string[] {
  const parts: string[] = [];
  const run = (count: number, letter: string) => {
    if (count > 0) parts.push(count > 1 ? count + letter : letter);
  };
  let [column, row] = [left, top];
  for (let at = 0; at < cells.length; ) {
    const [x, y] = cells[at];
    let length = 1;
    while (cells[at + length]?.[0] === x + length && cells[at + length][1] === y) length++;
    run(row - y, "$");
    run(x - (y === row ? column : left), "b");
    run(length, "o");
    [column, row, at] = [x + length, y, at + length];
  }
  return `${parts.join("")}!`.match(/.{0,69}[bo$!]/g) ?? [];
}

function alphabet(body: string, states: number): [dead: string, live: string] {
  if (states > 7) return [".bBDHJLNPRTVX", "oACEGIKMOQSUW"];
  if (states > 2) return [".bBD", "oACE"];
  // The capitals number states, so with an A a B is a third state and not a b in upper case.
  return body.includes("A") ? [".b", "oA"] : [".bB", "oOxXyY"];
}

function invalidLetter(text: string, at: number): Error {
  const cause = "BCDEF".includes(text[at])
    ? "is a state that is neither dead nor alive."
    : "does not belong in RLE, which has counts, b (dead), o (live), $ and !.";
  return errorAt(text, at, `${quoted(text, at)} ${cause}`);
}
