/** Keeps an answer in view while Check plays it, and gives the zoom back for the next try. */

import { boundsOf } from "../../core/pattern";
import { evenZoom, zoomShowing } from "../draw/camera";
import type { Screen } from "../state/screen";

/** Each change of zoom leaves this much room to grow, so that there are few of them. */
const MARGIN = 0.75;
/** Ships that fly off are let go at this many pixels a cell. */
const LEAST_ZOOM = 4;

/** `isChecking` is true while Check plays, and for the generation at which it has just stopped. */
export function frameCheck({ session, camera, panel }: Screen, isChecking: boolean): void {
  const { checker, puzzle, pattern, view } = session;
  // A zoom that anyone else has set since is theirs.
  const zoomed = checker.zoomed?.to === view.zoom ? checker.zoomed : null;
  checker.zoomed = zoomed;
  if (!puzzle || view.follow || view.islands || panel?.draw || camera.height === 0) return;
  if (pattern.generation === puzzle.given.generation) {
    checker.zoomed = null;
    if (zoomed) session.setView({ zoom: zoomed.from });
    return;
  }
  const bounds = boundsOf(pattern);
  if (!bounds || !isChecking) return;
  const showing = zoomShowing(camera, bounds);
  const to = Math.max(LEAST_ZOOM, evenZoom(MARGIN * showing));
  if (showing >= view.zoom || to >= view.zoom) return;
  checker.zoomed = { from: zoomed?.from ?? view.zoom, to };
  session.setView({ zoom: to });
}
