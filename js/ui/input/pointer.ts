/** Mouse, pen and touch on the board: one pointer makes a gesture, and two pinch. */

import { takesInput } from "../commands/offered";
import { cellAt, type Point, panned, zoomed } from "../draw/camera";
import type { Screen } from "../state/screen";
import { reportingClick } from "./clicks";
import { arrowGesture, distance, type Gesture, gestureFor, panning } from "./gestures";

const JUMP_PIXELS = 80;

export function listenToPointer(
  canvas: HTMLCanvasElement,
  screen: Screen,
  signal: AbortSignal,
): void {
  const pressed = new Map<number, Point>();
  let gesture: Gesture | null = null;
  /** Whether cells were too small to aim at when the last press began, and the one before it. */
  let [wasTooSmall, followsZoom] = [false, false];

  const onCanvas = (event: MouseEvent): Point => {
    // A slide deck scales its slides, so a client pixel need not be one of the board's.
    const box = canvas.getBoundingClientRect();
    return [
      ((event.clientX - box.left) * screen.size.width) / box.width,
      ((event.clientY - box.top) * screen.size.height) / box.height,
    ];
  };
  /** From the corner of the active pane, if there are panes. */
  const pointOf = (event: MouseEvent): Point => {
    const [[x, y], [left, top]] = [onCanvas(event), screen.panes.active?.box ?? [0, 0]];
    return [x - left, y - top];
  };
  /** False between panes. A gesture stays in the pane in which it began. */
  const enterPane = (event: MouseEvent) =>
    pressed.size > 0 || screen.panes.activateAt(onCanvas(event));
  const end = (done: boolean) => {
    const ending = gesture;
    gesture = null;
    ending?.end?.(done);
  };
  signal.addEventListener("abort", () => end(false));
  const markTapsOnly = () => canvas.toggleAttribute("data-taps-only", needsOnlyTaps(screen));
  for (const { changed } of [screen, screen.session])
    signal.addEventListener("abort", changed.listen(markTapsOnly));
  canvas.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !screen.preview) return;
    event.preventDefault();
    end(false);
  });

  canvas.addEventListener("pointerdown", (event) => {
    if (!enterPane(event)) return;
    canvas.setPointerCapture(event.pointerId);
    const at = pointOf(event);
    pressed.set(event.pointerId, at);
    screen.set({ pointer: at, pointerDown: true, cursorShown: false });
    end(false);
    if (pressed.size === 1)
      gesture =
        arrowGesture(screen, event, at) ??
        reportingClick(screen, event, at, gestureFor(screen, event, at, wasTooSmall));
    [followsZoom, wasTooSmall] = [wasTooSmall, screen.tooSmallToAim];
  });

  canvas.addEventListener("pointermove", (event) => {
    if (!enterPane(event)) return screen.set({ pointer: null });
    const at = pointOf(event);
    const before = pressed.get(event.pointerId);
    screen.set({ pointer: at });
    const { placement, camera } = screen;
    if (placement && event.pointerType !== "touch") placement.hover(cellAt(camera, at));
    if (!before) return;
    pressed.set(event.pointerId, at);
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    if (other) pinch(screen, before, at, other);
    else gesture?.move([...(event.getCoalescedEvents?.() ?? []).map(pointOf), at]);
  });

  const release = (event: PointerEvent) => {
    if (!pressed.delete(event.pointerId)) return;
    end(event.type === "pointerup");
    screen.set({ pointerDown: pressed.size > 0 });
    const [rest] = pressed.values();
    if (pressed.size === 1) gesture = panning(screen, rest);
  };
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);
  canvas.addEventListener("pointerleave", (event) => {
    const { placement, pointer } = screen;
    // A pen that is lifted, and put down on a button, crosses no cells on the way.
    if (pointer && distance(pointer, pointOf(event)) > JUMP_PIXELS) placement?.moveTo(placement.at);
    placement?.hover(null);
    screen.set({ pointer: null });
  });
  // The right button would open a menu, and on Linux the middle one would paste the selected text.
  for (const type of ["contextmenu", "mouseup", "auxclick"])
    canvas.addEventListener(type, (event) => event.preventDefault());
  canvas.addEventListener("mousedown", (event) => {
    // The host would move the focus to its cell, or start a selection or an autoscroll.
    event.preventDefault();
    event.stopPropagation();
    canvas.focus({ preventScroll: true });
    // The second half of a double click that zoomed in is not meant to draw.
    if (event.detail > 1 && followsZoom && !screen.tooSmallToAim) end(false);
  });

  canvas.addEventListener(
    "wheel",
    (event) => {
      // A pinch on a trackpad arrives with ctrlKey set.
      if (!event.ctrlKey && !event.metaKey && (event.deltaY === 0 || canScroll(event))) return;
      event.preventDefault();
      if (!enterPane(event)) return;
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      screen.zoomBy(
        2 ** (-Math.sign(pixels) * Math.min(Math.abs(pixels) / 60, 0.5)),
        pointOf(event),
      );
    },
    { passive: false },
  );
}

/** Whether a finger has no stroke to draw and nothing to drag, but for the view. */
function needsOnlyTaps({ session, tool, placement, selector }: Screen): boolean {
  const draws = takesInput(session.view) && !session.puzzle;
  return !draws && tool === "draw" && !placement && !selector.bounds;
}

/** Whether the wheel has anything to scroll. What is round a frame cannot be seen, so it may. */
function canScroll(event: WheelEvent): boolean {
  for (const node of event.composedPath()) {
    if (!(node instanceof Element)) continue;
    const scrolls =
      node === document.scrollingElement || /auto|scroll/.test(getComputedStyle(node).overflowY);
    if (scrolls && node.scrollHeight > node.clientHeight + 1) return true;
    if (node.matches(":fullscreen")) return false;
  }
  return parent !== window;
}

/** The plane stays under both pointers. */
function pinch(screen: Screen, from: Point, to: Point, other: Point): void {
  const [right, down] = [to[0] - from[0], to[1] - from[1]];
  const factor = Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1);
  const middle: Point = [(from[0] + other[0]) / 2, (from[1] + other[1]) / 2];
  screen.setPose(panned(zoomed(screen.camera, factor, middle), right / 2, down / 2));
}
