/** The panels' state at the extremes: far generations, the plane's end, a pattern in Python. */

import { expect, test, vi } from "vitest";
import { boardOf } from "../board/board";
import { Session } from "../board/session";
import type { View } from "../board/view";
import type { Bounds, Cell } from "../core/cells";
import type { Pattern } from "../core/pattern";
import { parseRule } from "../core/rule-text";
import { updateEach } from "../ui/dom/elements";
import { caption } from "../ui/panels/explain/captions";
import { Explainer } from "../ui/panels/explain/explainer";
import { explainerPose } from "../ui/panels/explain/fit";
import { Usage } from "../ui/panels/rule/usage";
import { Screen } from "../ui/state/screen";
import { patternOf } from "./support";

const BLOCK: Cell[] = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];
const NOTEBOOK = { projected: false, labelSize: () => 11 };

function sessionOf(pattern: Pattern): Session {
  const ledger = { revision: 0, writers: {}, notice: "", notices: 0 };
  const frame = { ...ledger, generation: 0, streamed: false, board: () => boardOf(pattern) };
  return new Session(
    frame,
    { playing: false, stage: "population", bits: false, editable: true } as View,
    null,
  );
}

function streamed(window: Bounds | null): Pattern {
  const bounds: Bounds = [-9000, -9000, 9000, 9000];
  const remote = { population: 10n ** 7n, bounds, window, densityMaps: [] };
  return { ...patternOf(window ? BLOCK : []), remote };
}

test("the used entries catch up with a leap of any length", () => {
  const start = patternOf(BLOCK);
  const pattern = { ...start, generation: 2 ** 40 };
  expect(new Usage().follow({ pattern, start, replayable: true }, 50)).toBe(true);
});

test("the used entries are found at the end of the plane", () => {
  const usage = new Usage();
  usage.follow(boardOf(patternOf([[2 ** 52, 0]])), 50);
  expect([...usage.used].sort((a, b) => a - b)).toEqual([0, 1, 2, 4, 8, 16, 32, 64, 128, 256]);
});

test("a background that flashes is hidden on a journey, as it is in play", () => {
  // On a grid, where HashLife cannot end the journey at once.
  const screen = new Screen(sessionOf(patternOf(BLOCK, parseRule("B03/S23:T20,20"))));
  expect(screen.showsDifference).toBe(false);
  screen.session.goTo(1e9);
  expect(screen.showsDifference).toBe(true);
});

test("nothing is said of cells that the page does not hold", () => {
  const far = sessionOf(streamed(null));
  expect(caption(new Explainer(far), far)).toContain("Zoom in");
  const screen = new Screen(sessionOf(streamed([-20, -20, 20, 20])));
  screen.picked = [19, 0];
  expect(screen.inspected).toEqual([19, 0]);
  screen.picked = [20, 0];
  expect(screen.inspected).toBeNull();
});

test("the explainer stays where the user looks in a pattern that is streamed", () => {
  const camera = { center: [700, 800], zoom: 0.1, width: 600, height: 400 } as const;
  expect(explainerPose(streamed(null), { ...camera, ...NOTEBOOK }, false).center).toEqual([
    700, 800,
  ]);
  const explainer = new Explainer(sessionOf(streamed([-20, -20, 20, 20])));
  const moves = [1, 1, -1, -1].map((direction) => {
    if (direction > 0) explainer.forward(true);
    else explainer.backward();
    return explainer.stamper ?? explainer.stage;
  });
  expect(moves).toEqual(["expand", "tally", "expand", "population"]);
});

test("the explainer stays where the user looks in a large soup", () => {
  const cells = Array.from({ length: 40_000 }, (_, n): Cell => [n % 200, Math.floor(n / 200)]);
  const camera = { center: [90, 30], zoom: 2, width: 600, height: 400 } as const;
  const [x, y] = explainerPose(patternOf(cells), { ...camera, ...NOTEBOOK }, false).center;
  expect(Math.hypot(x - 90, y - 30)).toBeLessThan(2);
});

test("a part that throws is reported, and does not stop the drawing", () => {
  const [report, draw] = [vi.fn(), vi.fn()];
  vi.stubGlobal("reportError", report);
  updateEach([{ update: () => JSON.parse("") }, { update: draw }]);
  vi.unstubAllGlobals();
  expect([report.mock.calls.length, draw.mock.calls.length]).toEqual([1, 1]);
});

test("a selection that the page holds only a part of is left alone", () => {
  const { selector, session } = new Screen(sessionOf(streamed([-20, -20, 20, 20])));
  selector.select([0, 0, 21, 5]);
  expect(selector.copy()).toBeNull();
  selector.clear();
  selector.invert();
  selector.select([0, 0, 5, 5]);
  selector.move([16, 0]);
  expect(session.notice).toContain("holds only a part");
  expect(session.pattern.cells.list()).toEqual(patternOf(BLOCK).cells.list());
  selector.move([15, 0]);
  expect([selector.copy()?.cells.bounds, session.notice]).toEqual([[15, 0, 16, 1], ""]);
});
