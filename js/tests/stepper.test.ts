import { describe, expect, test } from "vitest";
import evolutions from "../../tests/vectors/evolutions.json";
import { moved } from "../core/cell-sets";
import { type Cell, Cells, REACH, readingOrder } from "../core/cells";
import type { Pattern } from "../core/pattern";
import { Rule } from "../core/rule";
import { parseRule } from "../core/rule-text";
import { step } from "../core/stepper";
import { patternOf, seeded } from "./support";

/** The design's neighbours, least significant first, written out anew. */
const AROUND = "-1,1 0,1 1,1 -1,0 1,0 -1,-1 0,-1 1,-1"
  .split(" ")
  .map((s) => s.split(",").map(Number));

/** One cell at a time, straight from the rule's bytes. */
function naiveStep({ cells, rule, background }: Pattern): [Cell[], boolean] {
  const entry = (index: number) => ((rule.bytes[index >> 3] >> (index & 7)) & 1) === 1;
  const members = new Set(cells.list().map(String));
  const alive = (x: number, y: number) => +(members.has(`${x},${y}`) !== background);
  const nextBackground = entry(background ? 511 : 0);
  const next = new Map<string, Cell>();
  for (const [memberX, memberY] of cells.list()) {
    for (const [right, up] of [...AROUND, [0, 0]]) {
      const [x, y] = [memberX + right, memberY + up];
      const byte = AROUND.reduce((sum, [dx, dy], bit) => sum | (alive(x + dx, y + dy) << bit), 0);
      if (entry(256 * alive(x, y) + byte) !== nextBackground) next.set(`${x},${y}`, [x, y]);
    }
  }
  return [[...next.values()].sort(readingOrder), nextBackground];
}

describe("the stepper", () => {
  test.each(evolutions)("matches the vector: $name", (vector) => {
    let pattern = patternOf(vector.cells as unknown as Cell[], parseRule(vector.rule));
    while (pattern.generation < vector.times) pattern = step(pattern);
    expect(pattern.cells.list()).toEqual((vector.result as unknown as Cell[]).sort(readingOrder));
    expect(pattern.background).toBe(vector.background);
  });

  const corners: Cell[] = [
    [0, 0],
    [16, -32],
    [2 ** 31, -(2 ** 32)],
    [64 - REACH, REACH - 64],
  ];
  const cases = corners.flatMap((corner) => [0, 1, 2, 3].map((ends) => ({ corner, ends })));
  test.each(cases)("matches a naive one at $corner, end entries $ends", ({ corner, ends }) => {
    const random = seeded(ends + (corner[0] % 97));
    const bytes = Uint8Array.from({ length: 64 }, () => random() * 256);
    // The first and last entries decide the background: dead, alive for good, or flashing.
    bytes[0] = (bytes[0] & 254) | (ends & 1);
    bytes[63] = (bytes[63] & 127) | ((ends & 2) << 6);
    const near = (middle: number) => middle + Math.floor(random() * 12 - 6);
    const cells = Array.from({ length: 50 }, (): Cell => [near(corner[0]), near(corner[1])]);
    let pattern = { ...patternOf(cells, new Rule(bytes)), background: random() < 0.5 };
    for (let generation = 0; generation < 6; generation++) {
      const expected = naiveStep(pattern);
      pattern = step(pattern);
      expect([pattern.cells.list(), pattern.background]).toEqual(expected);
    }
  });

  test.each([REACH, -REACH])("goes up to the end of the plane at %d, and no further", (end) => {
    const column = (x: number) => patternOf([-1, 0, 1].map((y): Cell => [x, y]));
    expect(step(column(end - Math.sign(end))).cells.has(end, 0)).toBe(true);
    expect(() => step(column(end))).toThrow("end of the plane");
  });

  test("leaves no empty tiles behind a glider", () => {
    let pattern = patternOf([
      [0, 0],
      [1, 0],
      [1, 2],
      [2, 0],
      [2, 1],
    ]);
    while (pattern.generation < 1000) pattern = step(pattern);
    expect(pattern.cells.bounds).toEqual([250, -250, 252, -248]);
    expect(pattern.cells.tiles.size).toBe(1);
  });
});

test("cells behave as a set does, and an edit leaves the old ones alone", () => {
  const random = seeded(1);
  const model = new Map<string, Cell>();
  let cells = Cells.none;
  for (let turn = 0; turn < 300; turn++) {
    const cell: Cell = [30 + Math.floor(random() * 4), Math.floor(random() * 4) - 2];
    const member = random() < 0.4;
    const [before, had] = [cells, model.has(`${cell}`)];
    cells = cells.with([cell], member);
    if (member) model.set(`${cell}`, cell);
    else model.delete(`${cell}`);
    const list = [...model.values()].sort(readingOrder);
    const [xs, ys] = [0, 1].map((axis) => list.map((one) => one[axis]));
    const bounds = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
    expect([cells.list(), cells.population]).toEqual([list, list.length]);
    expect(cells.bounds).toEqual(list.length ? bounds : null);
    expect([before.has(...cell), cells.has(...cell)]).toEqual([had, member]);
  }
});

test("cells are moved and listed across the edges of tiles", () => {
  const random = seeded(2);
  const near = () => Math.floor(random() * 140) - 70;
  const cells = Cells.of(Array.from({ length: 300 }, (): Cell => [near(), near()]));
  const offsets = [0, 1, 31, 32, -1, -33, 1e15 + 7, 70 - REACH];
  for (const dx of offsets) {
    for (const dy of offsets) {
      const wanted = [...cells.each(([x, y]) => [x + dx, y + dy])].sort(readingOrder);
      const found = moved(cells, [dx, dy]);
      expect(found.list()).toEqual(wanted);
      expect(found.list(40)).toEqual(wanted.slice(0, 40));
      expect(found.tiles.size).toBe(Cells.of(wanted).tiles.size);
    }
  }
});
