/** What a press on the board becomes: a click, or one of the kinds of drag. */

import { between, shifted } from "../core/bounds";
import { type Bounds, type Cell, Cells } from "../core/cells";
import { hasPlace, isAlive } from "../core/pattern";
import { cellAt, type Point, panned, stroke } from "./camera";
import { drawCells } from "./draw/cells";
import type { Surface } from "./draw/surface";
import type { Screen } from "./screen";
import { drawCarried } from "./select/drawing";

/** A press that moves less than this many pixels is a click. */
const CLICK_SLOP = 5;

export interface Gesture {
  /** `path` holds the points that the pointer has passed, and ends where it is. */
  move(path: readonly Point[]): void;
  /** The pointer was lifted or, if not `done`, the gesture was called off. */
  end?(done: boolean): void;
}

/** What a drag shows before it has changed anything. */
export interface Draft {
  selection?: Bounds;
  draw?(surface: Surface): void;
}

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
const last = (path: readonly Point[]) => path[path.length - 1];

/** With `deferred`, a mouse draws nothing until it moves or is released. */
export function gestureFor(
  screen: Screen,
  event: PointerEvent,
  at: Point,
  deferred: boolean,
): Gesture {
  const { placing, selector, tool, camera } = screen;
  const cell = cellAt(camera, at);
  const isFinger = event.pointerType === "touch";
  const pan = () => panning(screen, at);
  const select = () => selecting(screen, cell);
  const carry = () => carrying(screen, cell);

  if (event.button !== 0 || event.shiftKey) return pan();
  if ((event.ctrlKey || event.metaKey) && !placing) return select();
  if (tool === "move") return pan();
  if (placing) {
    return pressing(at, isFinger ? () => steeringHand(screen, at) : pan, () => {
      placing.moveTo(cell);
      // A finger has had no preview of this spot, so it places with the button.
      if (!isFinger) placing.place();
    });
  }
  if (tool === "carry") return pressing(at, carry);
  const grabs = screen.grabs(cell);
  if (tool === "select") {
    return grabs ? pressing(at, carry) : pressing(at, select, () => selector.select(null));
  }
  if (screen.panel?.picks?.() || !screen.editable)
    return pressing(at, pan, () => screen.pick(cell));
  const draw = () => drawing(screen, at, isFinger);
  const click = screen.tooSmallToAim ? () => screen.zoomInToAim(at) : () => draw().end?.(true);
  if (grabs) return pressing(at, carry, click);
  // With several cells to a pixel a stroke would be invisible and huge, so a drag pans.
  if (camera.zoom < 1) return pressing(at, pan, click);
  return isFinger || deferred || screen.tooSmallToAim ? pressing(at, draw, click) : draw();
}

/** A press that is not yet a click or a drag. */
function pressing(at: Point, drag: () => Gesture, click?: () => void): Gesture {
  let dragging: Gesture | undefined;
  return {
    move(path) {
      if (distance(last(path), at) >= CLICK_SLOP) dragging ??= drag();
      dragging?.move(path);
    },
    end(done) {
      if (dragging) dragging.end?.(done);
      else if (done) click?.();
    },
  };
}

export function panning(screen: Screen, from: Point): Gesture {
  return {
    move(path) {
      const to = last(path);
      screen.look(panned(screen.camera, to[0] - from[0], to[1] - from[1]));
      from = to;
    },
  };
}

/** A finger moves the pattern in hand from wherever it touches, so that it need not hide it. */
function steeringHand(screen: Screen, from: Point): Gesture {
  return {
    move(path) {
      const [before, after] = [from, last(path)].map((point) => cellAt(screen.camera, point));
      screen.placing?.moveBy([after[0] - before[0], after[1] - before[1]]);
      from = last(path);
    },
  };
}

/** A finger's stroke is only a `sketch` until it lifts, since it may be the start of a pinch. */
function drawing(screen: Screen, from: Point, sketch: boolean): Gesture {
  const { session } = screen;
  const first = cellAt(screen.camera, from);
  const alive = !isAlive(session.pattern, ...first);
  let sketched = Cells.none;
  const draw = (surface: Surface) =>
    drawCells(surface, sketched, alive ? surface.palette.live : surface.palette.paper);
  const add = (cells: Cell[]) => {
    const placed = cells.filter((cell) => hasPlace(session.pattern, cell));
    if (sketch) sketched = sketched.with(placed, true);
    else screen.paint(placed, alive);
  };
  if (hasPlace(session.pattern, first)) screen.set({ picked: first });
  if (sketch) screen.set({ draft: { draw } });
  const endGroup = sketch ? null : session.group();
  add([first]);
  return {
    move(path) {
      if (screen.camera.zoom < 1) return;
      const cells = [from, ...path].map((point) => cellAt(screen.camera, point));
      add(cells.slice(1).flatMap((cell, index) => stroke(cells[index], cell)));
      from = last(path);
    },
    end(done) {
      endGroup?.();
      if (done) screen.paint(sketched.list(), alive);
      screen.set({ draft: null });
    },
  };
}

function selecting(screen: Screen, from: Cell): Gesture {
  const anchor = screen.nearestPlace(from);
  let selection = between(anchor, anchor);
  screen.set({ draft: { selection } });
  return {
    move(path) {
      const picked = screen.nearestPlace(cellAt(screen.camera, last(path)));
      selection = between(anchor, picked);
      screen.set({ draft: { selection }, picked });
    },
    end(done) {
      if (done) screen.selector.select(selection);
      screen.set({ draft: null });
    },
  };
}

function carrying(screen: Screen, from: Cell): Gesture {
  const { selector, session } = screen;
  let by: Cell = [0, 0];
  const draw = (surface: Surface) => {
    const { live, paper } = surface.palette;
    drawCarried(surface, selector.cells, by, session.pattern.background ? live : paper);
  };
  // Otherwise the cells would run out from under the rectangle on the way.
  if (session.running) session.pause();
  return {
    move(path) {
      const to = cellAt(screen.camera, last(path));
      by = [to[0] - from[0], to[1] - from[1]];
      const { bounds } = selector;
      screen.set({ draft: bounds && { selection: shifted(bounds, by), draw } });
    },
    end(done) {
      if (done) selector.move(by);
      screen.set({ draft: null });
    },
  };
}
