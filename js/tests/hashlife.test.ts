/** A board with no kernel, where HashLife takes over from the plain stepper. */

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { applyEdit, boardOf, loadEdits, paintEdits } from "../board/board";
import type { Frame } from "../board/frame";
import { Session } from "../board/session";
import { Speedometer } from "../board/speedometer";
import { TREE_LIMITS } from "../board/tree-limits";
import type { View } from "../board/view";
import { sameCells } from "../core/cell-sets";
import type { Cell } from "../core/cells";
import { readPattern } from "../core/formats/read";
import { NodeStore } from "../core/hashlife/node-store";
import { type Pattern, populationOf } from "../core/pattern";
import { parseRule } from "../core/rule-text";
import { patternOf, seeded } from "./support";

const GUN = readPattern(
  "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
  TREE_LIMITS,
).pattern;
const FAR = 30 * 2 ** 25;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());
vi.stubGlobal("requestAnimationFrame", (tick: (time: number) => void) =>
  setTimeout(() => tick(performance.now()), 16),
);
vi.stubGlobal("cancelAnimationFrame", (timer: number) => clearTimeout(timer));

function open(pattern: Pattern, speed = 60): Session {
  const frame = { writers: {}, notices: 0, board: () => boardOf(pattern) } as unknown as Frame;
  const view = { editable: true, playing: false, speed, center: [0, 0], zoom: 20 };
  const session = new Session(frame, view as unknown as View, null);
  session.setShown(session, { width: 640, height: 400 });
  return session;
}

const figures = ({ pattern }: Session) => [pattern.generation, Number(populationOf(pattern))];

test.each(["B3/S23", "B03/S23", "B017/S018", "B3/S23:T40,40"])(
  "Go to and Back under %s give what the plain stepper does",
  (rule) => {
    const chance = seeded(1);
    const cells = Array.from({ length: 150 }, () =>
      [chance(), chance()].map((n) => Math.floor(20 * n) - 10),
    );
    const pattern = patternOf(cells as unknown as Cell[], parseRule(rule));
    const session = open(pattern);
    for (const to of [131, 130, 100, 3]) {
      session.goTo(to);
      const expected = applyEdit(boardOf(pattern), { kind: "advance", to }).pattern;
      expect([session.pattern.generation, session.pattern.background]).toEqual([
        to,
        expected.background,
      ]);
      expect(sameCells(session.pattern.cells, expected.cells)).toBe(true);
    }
  },
);

test("play keeps up with a high speed, and is one step to undo", () => {
  const session = open(GUN, 2 ** 24);
  session.setView({ playing: true });
  vi.advanceTimersByTime(2000);
  expect(session.pattern.generation / 2 ** 25).toBeCloseTo(1, 1);
  expect(session.reachedSpeed).toBeNull();
  session.undo();
  expect(figures(session)).toEqual([0, 36]);
});

test("an edit to a quadtree is a drawing, and is on the timeline", () => {
  const session = open(GUN);
  const population = 36 + FAR / 6;
  session.goTo(FAR);
  session.edit(paintEdits([[-500, 500]], true));
  const drawn = session.pattern;
  session.step();
  expect(figures(session)[0]).toBe(FAR + 1);
  session.goTo(30);
  expect(figures(session)).toEqual([30, 41]);
  session.goTo(FAR);
  expect(figures(session)).toEqual([FAR, population + 1]);
  session.edit([{ kind: "clear" }]);
  expect(session.history?.drawings.earlier.map(({ pattern }) => populationOf(pattern))).toEqual([
    BigInt(population + 1),
  ]);
  session.edit(loadEdits(drawn));
  expect(figures(session)).toEqual([FAR, population + 1]);
});

test("a quadtree takes another rule, and refuses a bounded grid", () => {
  const session = open(GUN);
  session.goTo(FAR);
  expect(session.edit([{ kind: "rule", text: "B3/S23:T99,99" }])).toBe(false);
  expect(session.notice).toContain("too large for a bounded grid");
  session.edit([{ kind: "rule", text: "B/S" }]);
  session.step();
  expect(figures(session)).toEqual([FAR + 1, 0]);
  expect(session.pattern.remote).toBeUndefined();
});

test("running out of memory pauses, says so, and leaves the board as it was", () => {
  const session = open(GUN);
  session.goTo(FAR);
  vi.spyOn(TREE_LIMITS, "nodes", "get").mockReturnValue(10);
  session.setView({ playing: true });
  vi.advanceTimersByTime(100);
  vi.restoreAllMocks();
  expect(session.notice).toContain("more memory");
  expect([session.running, ...figures(session)]).toEqual([false, FAR, 36 + FAR / 6]);
});

test("a store grows in slices, and keeps the nodes that are made between them", () => {
  const store = new NodeStore();
  const make = (n: number) => {
    const leaf = store.leaf(() => n);
    return store.join(leaf, 0, 0, leaf);
  };
  const made = Array.from({ length: 1500 }, (_, n) => make(n + 1));
  while (!store.reserve(10_000, -Infinity)) made.push(make(made.length + 1));
  expect(made.length).toBeGreaterThan(1503);
  expect(store.capacity).toBeGreaterThan(10_000);
  expect(made.map((_, n) => make(n + 1))).toEqual(made);
});

test("the speed that is reached is given only while play falls behind", () => {
  const meter = new Speedometer();
  const after = (time: number, generation: number, speed = 1000) => {
    meter.measure(time, generation, speed);
    return meter.reached;
  };
  const readings = [after(0, 0), after(1000, 990), after(2000, 1065), after(2016, 1066, 10)];
  expect(readings).toEqual([null, null, 75, null]);
});
