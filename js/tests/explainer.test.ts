/** The explainer past its first generation: its framing, what-ifs and a class's marks. */

import { beforeEach, expect, test, vi } from "vitest";
import { boardOf, paintEdits } from "../board/board";
import { Session } from "../board/session";
import type { View } from "../board/view";
import type { Cell } from "../core/cells";
import { pixelX, pixelY } from "../ui/draw/camera";
import { Explainer } from "../ui/panels/explain/explainer";
import { Framing } from "../ui/panels/explain/framing";
import { Dwell } from "../ui/panels/rule/dwell";
import { labelSize } from "../ui/state/projection";
import { Screen } from "../ui/state/screen";
import { patternOf } from "./support";

const cellsOf = (...rows: string[]): Cell[] =>
  rows.flatMap((row, y) => [...row].flatMap((c, x): Cell[] => (c === "O" ? [[x, 0 - y]] : [])));
const GLIDER = cellsOf(".O.", "..O", "OOO");
const T = cellsOf(".O.", "OOO");

beforeEach(() => {
  vi.stubGlobal("document", { documentElement: { dataset: {} } });
});

function explain(cells: Cell[], size = { width: 670, height: 580 }, large = true) {
  const ledger = { revision: 0, writers: {}, notice: "", notices: 0 };
  const board = () => boardOf(patternOf(cells));
  const view = { stage: "population", bits: false, editable: true, center: [3, 4], zoom: 20 };
  const frame = { ...ledger, generation: 0, streamed: false, board };
  const session = new Session(frame, view as unknown as View, null);
  const screen = Object.assign(new Screen(session), { size, large });
  const explainer = new Explainer(session);
  const framing = new Framing(screen, explainer);
  const redraw = () => {
    explainer.sync();
    framing.update();
    if (screen.needsFit) session.setView(framing.pose(false));
    screen.needsFit = false;
  };
  const press = (direction: 1 | -1) => {
    framing.request();
    const moved = direction > 0 ? explainer.forward(true) : explainer.backward();
    redraw();
    return moved;
  };
  const goOnTo = (generation: number) => {
    while (session.pattern.generation < generation) press(1);
  };
  framing.open(false);
  screen.needsFit = true;
  redraw();
  return { session, screen, explainer, framing, press, goOnTo };
}

/** The squares round `cells` that the board's edge or its axis labels cut. */
function cutSquares(screen: Screen, cells: Cell[]): Cell[] {
  const { camera } = screen;
  const em = labelSize(screen, camera.zoom);
  return cells.filter(
    ([x, y]) =>
      pixelX(camera, x - 1) < 2 * em ||
      pixelX(camera, x + 2) > camera.width ||
      pixelY(camera, y + 2) < 0 ||
      pixelY(camera, y - 1) > camera.height - 1.5 * em,
  );
}

test.each([
  [GLIDER, { width: 670, height: 580 }, true],
  [T, { width: 670, height: 580 }, true],
  [GLIDER, { width: 358, height: 220 }, false],
  [T, { width: 540, height: 400 }, false],
])("every stamp stays in view, forwards and back (%#)", (cells, size, large) => {
  const { session, screen, press } = explain(cells, size, large);
  const check = () => {
    expect(cutSquares(screen, session.pattern.cells.list())).toEqual([]);
    expect(screen.camera.zoom).toBeGreaterThanOrEqual(24);
  };
  while (session.pattern.generation < 12 && press(1)) check();
  while (press(-1)) check();
  expect(session.pattern.generation).toBe(0);
});

test("a zoom that the user chose stays, and the newest stamp is followed at it", () => {
  const { screen, explainer, press } = explain(GLIDER);
  screen.setPose({ center: [0, 0], zoom: 150 });
  for (const _ of GLIDER) {
    press(1);
    expect(cutSquares(screen, [explainer.stamper as Cell])).toEqual([]);
  }
  expect(screen.camera.zoom).toBe(150);
});

test("closing puts the view back, unless code has moved it or the cells have left it", () => {
  const usual = explain(GLIDER);
  usual.goOnTo(3);
  usual.framing.close();
  expect(usual.screen.camera).toMatchObject({ center: [3, 4], zoom: 20 });

  const moved = explain(GLIDER);
  moved.session.receiveView({ zoom: 5 });
  moved.framing.close();
  expect(moved.screen.camera.zoom).toBe(5);

  const left = explain(GLIDER);
  left.goOnTo(60);
  left.framing.close();
  expect(left.screen.needsFit).toBe(true);
});

test("a click at Next flips the cell on show, and the what-if survives a look back", () => {
  const { session, explainer, press } = explain(T);
  explainer.go("next");
  explainer.flipInNext([0, 0]);
  const whatIf = cellsOf(".OO", "OOO", ".O.");
  expect([session.pattern.generation, session.pattern.cells.list()]).toEqual([1, whatIf]);
  press(-1);
  expect([explainer.stage, session.pattern.cells.list()]).toEqual(["next", T]);
  press(1);
  expect([explainer.stage, session.pattern.cells.list()]).toEqual(["population", whatIf]);
});

test("Page Up reaches generation 0 past a what-if in each generation", () => {
  const { session, press, goOnTo } = explain(GLIDER);
  for (const generation of [1, 2, 4]) {
    goOnTo(generation);
    session.edit(paintEdits([[5, generation]], true));
  }
  const last = session.pattern.cells.list();
  while (press(-1));
  expect([session.pattern.generation, session.pattern.cells.list()]).toEqual([0, GLIDER]);
  goOnTo(4);
  expect(session.pattern.cells.list()).toEqual(last);
});

test("the marks outlast Predict, Ask why and stray keys, and Python hears of them again", () => {
  const { session, explainer, press, goOnTo } = explain(GLIDER);
  goOnTo(1);
  explainer.setMode("predict");
  explainer.toggleGuess([1, 1]);
  for (const mode of ["predict", "ask", "edit", "predict"] as const) explainer.setMode(mode);
  press(-1);
  expect([session.pattern.generation, explainer.guesses.population]).toEqual([0, 0]);
  const told = vi.spyOn(session, "setPrediction");
  press(1);
  expect([explainer.guessing, explainer.guesses.list()]).toEqual([true, [[1, 1]]]);
  expect(told.mock.calls).toEqual([[[[1, 1]]]]);
  goOnTo(2);
  expect([explainer.mode, explainer.guesses.population]).toEqual(["ask", 0]);
});

test("the rule editor takes a rest, but not a pause on the way to the button", () => {
  vi.useFakeTimers();
  const rest = vi.fn(() => true);
  const dwell = new Dwell(rest);
  const restsAfter = (x: number, y: number, ms: number) => {
    dwell.move([x, y], [0, 500]);
    vi.advanceTimersByTime(ms);
    return rest.mock.calls.length;
  };
  expect([restsAfter(0, 0, 100), restsAfter(1, 1, 100)]).toEqual([0, 1]);
  expect([restsAfter(0, 100, 500), restsAfter(50, 200, 500)]).toEqual([1, 1]);
  expect([restsAfter(200, 0, 200), restsAfter(150, 150, 1000)]).toEqual([2, 3]);
  vi.useRealTimers();
});
