/** Tells Python's `on_click` callbacks of a click on a cell. */

import type { Cell } from "../../core/cells";
import { hasPlace } from "../../core/pattern";
import { cellAt, type Point } from "../draw/camera";
import type { Screen } from "../state/screen";
import { DRAG_THRESHOLD, distance, type Gesture } from "./gestures";

const draws = ({ editable, tool, panel }: Screen): boolean =>
  editable && tool === "draw" && !panel?.picks?.();

/** Whether Python would hear of a click now. One that places, selects or zooms in is the board's. */
export function reportsClicks(screen: Screen): boolean {
  const { session, tool, placement } = screen;
  const zoomsIn = draws(screen) && screen.tooSmallToAim;
  const isFree = !placement && !zoomsIn && (tool === "draw" || tool === "pan");
  return session.hasKernel && session.view._clickable && isFree;
}

/** Call it as a press begins. It returns what to call if that proves to be a click. */
export function beginClick(screen: Screen, cell: Cell): () => void {
  const isReported = reportsClicks(screen) && hasPlace(screen.session.pattern, cell);
  return () => isReported && screen.session.click(cell, draws(screen));
}

/** `gesture`, and then a report if the press was a plain click. */
export function reportingClick(
  screen: Screen,
  event: PointerEvent,
  at: Point,
  gesture: Gesture,
): Gesture {
  const report = beginClick(screen, cellAt(screen.camera, at));
  const isOnArrow = screen.arrowAt(at, event.pointerType === "touch");
  let isClick =
    event.button === 0 && !(isOnArrow || event.shiftKey || event.ctrlKey || event.metaKey);
  return {
    move(path) {
      isClick &&= path.every((point) => distance(point, at) < DRAG_THRESHOLD);
      gesture.move(path);
    },
    end(done) {
      gesture.end?.(done);
      if (done && isClick) report();
    },
  };
}
