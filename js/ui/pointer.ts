/** Mouse, pen and touch on the board: draw, pan and zoom. */

import { paintEdits } from "../board/board";
import type { Cell } from "../core/cells";
import { hasPlace, isAlive } from "../core/pattern";
import { cellAt, type Point, panned, stroke, zoomed } from "./camera";
import type { Screen } from "./screen";

/** A press that moves less than this many pixels is a click. */
const CLICK_SLOP = 5;

type Gesture =
  /** A press that is not yet a click, a drag or, with a second finger, a pinch. */
  | { kind: "press"; at: Point; drag: "paint" | "pan" | "carry"; clicks: boolean }
  | { kind: "paint"; last: Point; alive: boolean }
  /** A finger moves the pattern in hand from wherever it touches, so that it need not hide it. */
  | { kind: "carry" }
  | { kind: "pan" };

const distance = (a: Point, b: Point) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export function listenToPointer(canvas: HTMLCanvasElement, screen: Screen): void {
  const { session } = screen;
  const pressed = new Map<number, Point>();
  let gesture: Gesture | null = null;

  const pointOf = (event: MouseEvent): Point => {
    // A slide deck scales its slides, so a client pixel need not be one of the board's.
    const box = canvas.getBoundingClientRect();
    return [
      ((event.clientX - box.left) * screen.size.width) / box.width,
      ((event.clientY - box.top) * screen.size.height) / box.height,
    ];
  };
  const paint = (cells: Cell[], alive: boolean) => {
    const placed = cells.filter((cell) => hasPlace(session.pattern, cell));
    if (placed.length > 0) session.edit(paintEdits(placed, alive));
  };
  const toggle = (at: Point): Gesture => {
    const cell = cellAt(screen.camera, at);
    const alive = !isAlive(session.pattern, ...cell);
    paint([cell], alive);
    if (screen.panel && hasPlace(session.pattern, cell)) screen.set({ picked: cell });
    return { kind: "paint", last: at, alive };
  };

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    const at = pointOf(event);
    pressed.set(event.pointerId, at);
    screen.set({ pointer: at });
    const clicks = event.button === 0 && !event.shiftKey && !screen.moving;
    // With several cells to a pixel a stroke would be invisible and huge, so a drag pans.
    const drag = clicks && !screen.panel?.picks() && screen.camera.zoom >= 1 ? "paint" : "pan";
    if (pressed.size > 1) gesture = { kind: "pan" };
    else if (screen.placing) {
      const carries = clicks && event.pointerType === "touch";
      gesture = { kind: "press", at, drag: carries ? "carry" : "pan", clicks };
    } else if (drag === "paint" && event.pointerType !== "touch") gesture = toggle(at);
    else gesture = { kind: "press", at, drag, clicks };
  });

  canvas.addEventListener("pointermove", (event) => {
    const at = pointOf(event);
    const before = pressed.get(event.pointerId);
    screen.set({ pointer: at });
    if (event.pointerType !== "touch") screen.placing?.hover(cellAt(screen.camera, at));
    if (!before || !gesture) return;
    if (gesture.kind === "press") {
      if (distance(at, gesture.at) < CLICK_SLOP) return;
      if (gesture.drag === "paint") gesture = toggle(gesture.at);
      else gesture = gesture.drag === "carry" ? { kind: "carry" } : { kind: "pan" };
    }
    pressed.set(event.pointerId, at);
    if (gesture.kind === "pan") {
      const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
      move(screen, before, at, other);
    } else if (gesture.kind === "carry") {
      const [from, to] = [before, at].map((point) => cellAt(screen.camera, point));
      screen.placing?.moveBy([to[0] - from[0], to[1] - from[1]]);
    } else if (gesture.kind === "paint" && screen.camera.zoom >= 1) {
      const samples = event.getCoalescedEvents?.() ?? [];
      const path = [gesture.last, ...samples.map(pointOf), at].map((p) => cellAt(screen.camera, p));
      paint(
        path.slice(1).flatMap((cell, index) => stroke(path[index], cell)),
        gesture.alive,
      );
      gesture.last = at;
    }
  });

  const release = (event: PointerEvent) => {
    if (!pressed.delete(event.pointerId)) return;
    if (event.type === "pointerup" && gesture?.kind === "press" && gesture.clicks) {
      if (screen.placing) {
        screen.placing.moveTo(cellAt(screen.camera, gesture.at));
        // A finger has had no preview of this spot, so it places with the button.
        if (event.pointerType !== "touch") screen.placing.place();
      } else if (screen.panel?.picks()) screen.pick(cellAt(screen.camera, gesture.at));
      else toggle(gesture.at);
    }
    if (pressed.size === 0) gesture = null;
  };
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);
  canvas.addEventListener("pointerleave", () => {
    screen.placing?.hover(null);
    screen.set({ pointer: null });
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("mousedown", (event) => {
    // The host would move the focus to its cell, or start a selection or an autoscroll.
    event.preventDefault();
    event.stopPropagation();
    canvas.focus({ preventScroll: true });
  });

  canvas.addEventListener(
    "wheel",
    (event) => {
      // The plain wheel scrolls the notebook. A pinch on a trackpad arrives with ctrlKey set.
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      screen.zoomBy(
        2 ** (-Math.sign(pixels) * Math.min(Math.abs(pixels) / 60, 0.5)),
        pointOf(event),
      );
    },
    { passive: false },
  );
}

/** One pointer pans. With an `other` one down, the plane stays under both. */
function move(screen: Screen, from: Point, to: Point, other?: Point): void {
  const [right, down] = [to[0] - from[0], to[1] - from[1]];
  if (!other) {
    screen.look(panned(screen.camera, right, down));
    return;
  }
  const factor = Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1);
  const middle: Point = [(from[0] + other[0]) / 2, (from[1] + other[1]) / 2];
  screen.look(panned(zoomed(screen.camera, factor, middle), right / 2, down / 2));
}
