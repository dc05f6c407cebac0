/** The symmetries of a neighbour byte, and the 51 shapes that are distinct under all eight. */

import notation from "../../src/sparselife/core/rule_notation.json";
import { NEIGHBOURS } from "./rule";

/** "mirror" is left to right, "rotation" is by quarter turns, and "all" is both. */
export type Symmetry = "none" | "mirror" | "rotation" | "all";

export interface Shape {
  /** The count and then Hensel's letter, such as "2a". "0" and "8" have no letter. */
  readonly name: string;
  readonly count: number;
  /** Its neighbour bytes, ascending. */
  readonly entries: number[];
}

type Move = (neighbours: number) => number;

function moving(move: (x: number, y: number) => [number, number]): Move {
  const targets = NEIGHBOURS.map(([x, y]) => {
    const [toX, toY] = move(x, y);
    return NEIGHBOURS.findIndex(([dx, dy]) => dx === toX && dy === toY);
  });
  return (neighbours) =>
    targets.reduce((sum, to, bit) => sum | (((neighbours >> bit) & 1) << to), 0);
}

const turn = moving((x, y) => [-y, x]);
const mirror = moving((x, y) => [-x, y]);
const MOVES: Record<Symmetry, Move[]> = {
  none: [],
  mirror: [mirror],
  rotation: [turn],
  all: [mirror, turn],
};

/** The neighbour bytes that a symmetry maps this one to, itself included, ascending. */
export function orbit(neighbours: number, symmetry: Symmetry): number[] {
  const found = new Set([neighbours]);
  // Iterating a Set also visits what is added on the way.
  for (const byte of found) for (const move of MOVES[symmetry]) found.add(move(byte));
  return [...found].sort((a, b) => a - b);
}

/** By count, and then in Hensel's order of letters. */
export const SHAPES: readonly Shape[] = notation.shapes.flatMap((examples, count) =>
  Object.entries(examples).map(([letter, example]) => ({
    name: `${count}${letter}`,
    count,
    entries: orbit(example, "all"),
  })),
);
