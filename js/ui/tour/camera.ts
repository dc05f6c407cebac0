/** Where a tour's stop or a stored view looks, and the camera's movement from one stop to the next. */

import type { Session } from "../../board/session";
import type { Signal } from "../../board/signal";
import { overlap, widened } from "../../core/bounds";
import type { Bounds } from "../../core/cells";
import { changeDetector } from "../dom/controls";
import { prefersReducedMotion } from "../dom/elements";
import { evenZoom, fitted, type Pose, zoomShowing } from "../draw/camera";

/** What this needs of a `Screen`, which imports it. */
interface Screen {
  readonly session: Session;
  readonly changed: Signal;
  readonly size: { width: number; height: number };
  readonly pointerDown: boolean;
  readonly extent: Bounds | null;
}

const GLIDE_MS = 700;

/** The view that a link, a copy or a stop asks for on this screen. Null if there is none. */
export const requestedPose = (screen: Screen): Pose | null =>
  regionPose(screen) ?? stopPose(screen);

/** A stored view, zoomed out as far as it takes to show all that there was to see in it. */
function regionPose({ session: { region, view }, size, extent }: Screen): Pose | null {
  if (!region) return null;
  const { center, zoom } = view;
  const seen = (extent && overlap(widened(extent, 1), region)) ?? region;
  const showing = zoomShowing({ center, zoom, ...size }, seen);
  return { center, zoom: showing >= zoom ? zoom : evenZoom(showing) };
}

/** Null if the fit is for something else, or is the explainer's. */
export function stopPose({ session, size }: Screen): Pose | null {
  const { fitRequest, view } = session;
  const stop = view._tour?.stops[view._tour.shown];
  if (!stop || stop.explainerFrames) return null;
  if (fitRequest ? fitRequest !== view._tour?.fitRequest : view.panel !== stop.view.panel)
    return null;
  const { center, zoom } = stop.view;
  return { center, zoom: stop.fit ? fitted(stop.fit, size).zoom : zoom };
}

/** The zoom changes by a steady factor, and the centre in step with the width of the view. */
export function poseBetween(from: Pose, to: Pose, share: number): Pose {
  const zoom = from.zoom * (to.zoom / from.zoom) ** share;
  const widening = 1 / to.zoom - 1 / from.zoom;
  const left = Math.abs(widening * zoom) < 1e-6 ? 1 - share : (1 / to.zoom - 1 / zoom) / widening;
  const along = (axis: number) => to.center[axis] + (from.center[axis] - to.center[axis]) * left;
  return { center: [along(0), along(1)], zoom };
}

/**
 * Returns a function from the camera's pose to the pose to draw. Only the drawing glides: the
 * traits, and so Python, have the stop's view at once.
 */
export function stopGlide(screen: Screen): (pose: Pose) => Pose {
  const stopChanged = changeDetector();
  let drawn: Pose | null = null;
  let glide: { from: Pose; began: number } | null = null;
  return (pose) => {
    const now = performance.now();
    if (stopChanged(screen.session.view._tour?.shown) && drawn && !prefersReducedMotion())
      glide = { from: drawn, began: now };
    if (glide && (now >= glide.began + GLIDE_MS || screen.pointerDown)) glide = null;
    drawn = pose;
    if (glide) {
      const elapsed = (now - glide.began) / GLIDE_MS;
      drawn = poseBetween(glide.from, pose, (1 - Math.cos(Math.PI * elapsed)) / 2);
      screen.changed.emit();
    }
    return drawn;
  };
}
