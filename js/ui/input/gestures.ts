/** What a press on the board becomes: a click, or one of the kinds of drag. */

import { between, shifted } from "../../core/bounds";
import { type Cell, Cells } from "../../core/cells";
import { hasPlace, isAlive } from "../../core/pattern";
import { cellAt, type Point, panned, stroke } from "../draw/camera";
import { drawCells } from "../draw/cells";
import { drawMovedCells } from "../draw/selection";
import type { Surface } from "../draw/surface";
import type { Screen } from "../state/screen";

/** A press that moves less than this many pixels is a click. */
export const DRAG_THRESHOLD = 5;

export interface Gesture {
  /** `path` holds the points that the pointer has passed, and ends where it is. */
  move(path: readonly Point[]): void;
  /** The pointer was lifted or, if not `done`, the gesture was cancelled. */
  end?(done: boolean): void;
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
  const { placement, selector, tool, camera } = screen;
  const cell = cellAt(camera, at);
  const isFinger = event.pointerType === "touch";
  const pan = () => panning(screen, at);
  const select = () => selecting(screen, cell);
  const dragSelection = () => movingSelection(screen, cell);

  if (event.button !== 0 || event.shiftKey) return pan();
  if ((event.ctrlKey || event.metaKey) && !placement) return select();
  if (tool === "pan") return pan();
  if (placement) {
    return clickOrDrag(at, isFinger ? () => movingPlacement(screen, at) : pan, () => {
      placement.moveTo(cell);
      // A finger has no hover to preview the spot, so it confirms with the Place button.
      if (!isFinger) screen.place();
    });
  }
  if (tool === "moveSelection") return clickOrDrag(at, dragSelection);
  const onSelection = screen.isOnSelection(cell);
  if (tool === "select") {
    return onSelection
      ? clickOrDrag(at, dragSelection)
      : clickOrDrag(at, select, () => selector.select(null));
  }
  if (screen.panel?.picks?.() || !screen.editable)
    return clickOrDrag(at, pan, () => screen.pick(cell));
  const draw = () => drawing(screen, at, isFinger);
  const click = screen.tooSmallToAim ? () => screen.zoomInToAim(at) : () => draw().end?.(true);
  if (onSelection) return clickOrDrag(at, dragSelection, click);
  // With several cells to a pixel a stroke would be invisible and huge, so a drag pans.
  if (camera.zoom < 1) return clickOrDrag(at, pan, click);
  return isFinger || deferred || screen.tooSmallToAim ? clickOrDrag(at, draw, click) : draw();
}

/** A click on an edge arrow goes to its cells, whatever the tool. Null away from the arrows. */
export function arrowGesture(screen: Screen, event: PointerEvent, at: Point): Gesture | null {
  const arrow = event.button === 0 && screen.arrowAt(at, event.pointerType === "touch");
  if (!arrow) return null;
  return clickOrDrag(
    at,
    () => panning(screen, at),
    () => screen.goToCells(arrow.target),
  );
}

/** A press that is not yet a click or a drag. */
function clickOrDrag(at: Point, drag: () => Gesture, click?: () => void): Gesture {
  let dragging: Gesture | undefined;
  return {
    move(path) {
      if (distance(last(path), at) >= DRAG_THRESHOLD) dragging ??= drag();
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
      screen.setPose(panned(screen.camera, to[0] - from[0], to[1] - from[1]));
      from = to;
    },
  };
}

/** A finger drags the placement from anywhere, so that it need not cover it. */
function movingPlacement(screen: Screen, from: Point): Gesture {
  return {
    move(path) {
      const [before, after] = [from, last(path)].map((point) => cellAt(screen.camera, point));
      screen.placement?.moveBy([after[0] - before[0], after[1] - before[1]]);
      from = last(path);
    },
  };
}

/** A finger's stroke is only previewed until it lifts, since it may be the start of a pinch. */
function drawing(screen: Screen, from: Point, previewOnly: boolean): Gesture {
  const { session } = screen;
  const first = cellAt(screen.camera, from);
  const alive = !isAlive(session.pattern, ...first);
  let previewed = Cells.none;
  const draw = (surface: Surface) =>
    drawCells(surface, previewed, alive ? surface.palette.live : surface.palette.paper);
  const add = (cells: Cell[]) => {
    const placed = cells.filter((cell) => hasPlace(session.pattern, cell));
    if (previewOnly) previewed = previewed.with(placed, true);
    else screen.paint(placed, alive);
  };
  if (hasPlace(session.pattern, first)) screen.set({ picked: first });
  if (previewOnly) screen.set({ preview: { draw } });
  const endGroup = previewOnly ? null : session.group();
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
      if (done) screen.paint(previewed.list(), alive);
      screen.set({ preview: null });
    },
  };
}

function selecting(screen: Screen, from: Cell): Gesture {
  const anchor = screen.clampToGrid(from);
  let selection = between(anchor, anchor);
  screen.set({ preview: { selection } });
  return {
    move(path) {
      const picked = screen.clampToGrid(cellAt(screen.camera, last(path)));
      selection = between(anchor, picked);
      screen.set({ preview: { selection }, picked });
    },
    end(done) {
      if (done) screen.selector.select(selection);
      screen.set({ preview: null });
    },
  };
}

function movingSelection(screen: Screen, from: Cell): Gesture {
  const { selector, session } = screen;
  let by: Cell = [0, 0];
  const draw = (surface: Surface) => {
    const { live, paper } = surface.palette;
    drawMovedCells(surface, selector.cells, by, session.pattern.background ? live : paper);
  };
  // Otherwise the cells would evolve out of the rectangle during the drag.
  if (session.running) session.pause();
  return {
    move(path) {
      const to = cellAt(screen.camera, last(path));
      by = [to[0] - from[0], to[1] - from[1]];
      const { bounds } = selector;
      screen.set({ preview: bounds && { selection: shifted(bounds, by), draw } });
    },
    end(done) {
      if (done) selector.move(by);
      screen.set({ preview: null });
    },
  };
}
