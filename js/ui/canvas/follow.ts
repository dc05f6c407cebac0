/** Keeps a moving pattern in the middle of one view, and inside it, while the `follow` trait is on. */

import { LIMITS } from "../../board/limits";
import { contains } from "../../core/bounds";
import { boundsOf } from "../../core/pattern";
import { changeDetector } from "../dom/controls";
import { prefersReducedMotion } from "../dom/elements";
import { evenZoom, middleOf, shows, visibleBounds, zoomShowing } from "../draw/camera";
import type { Screen } from "../state/screen";
import { Glide, stopwatch } from "./glide";

/** How often the moving centre is reported to the session, and so to Python. */
const REPORT_MS = 500;
/** The view zooms out when the pattern fills this share of it. */
const FULL_SHARE = 0.96;

export function follower(screen: Screen): { update(): void } {
  const { session } = screen;
  const [patternChanged, generationChanged] = [changeDetector(), changeDetector()];
  let glide: Glide | null = null;
  const [zoomChanged, lap] = [changeDetector(), stopwatch()];
  let reportedAt = 0;
  /** False while the user has zoomed in on a part. */
  let showsAll = true;
  let reported = session.view.center;

  const update = () => {
    const { pattern, view, running, fitRequest } = session;
    const [changed, evolved] = [patternChanged(pattern), generationChanged(pattern.generation)];
    if (!view.follow || fitRequest || screen.size.width === 0 || screen.panes.active) {
      // If Follow is switched off on the way, the view stays where it is.
      if (screen.followCenter && view.center === reported && !fitRequest)
        session.setView({ center: screen.followCenter });
      glide = screen.followCenter = null;
      return;
    }
    const fresh = !glide || (!screen.followCenter && `${view.center}` !== `${glide.center}`);
    if (!glide) showsAll = true;
    const wasZoomed = zoomChanged(view.zoom) && glide !== null;
    if (fresh || !glide) glide = new Glide(view.center);
    const bounds = (fresh || changed || wasZoomed) && boundsOf(pattern);
    if (bounds && wasZoomed) showsAll = false;
    // A visible edit is ignored, or the view would move while the user draws.
    if (bounds && (fresh || evolved || !contains(visibleBounds(screen.camera), middleOf(bounds)))) {
      glide.aim(bounds, screen.camera, prefersReducedMotion());
    }
    if (bounds && !view._fixed_zoom) {
      const camera = { ...screen.camera, center: glide.center };
      const limit = zoomShowing(camera, bounds);
      if (showsAll && view.zoom > limit * (evolved ? FULL_SHARE : 1)) {
        session.setView({ center: glide.center, zoom: evenZoom(LIMITS.fit.margin * limit) });
        zoomChanged(session.view.zoom);
      }
      showsAll ||= shows(camera, bounds);
    }
    const now = performance.now();
    const moving = glide.ease(lap(), running ? view.speed : 0, view.zoom);
    const { center } = glide;
    const isAtRest = !moving && !running;
    if (
      `${center}` !== `${view.center}` &&
      (now - reportedAt >= REPORT_MS || (isAtRest && !evolved))
    ) {
      reportedAt = now;
      session.setView({ center });
    }
    reported = session.view.center;
    screen.followCenter = `${center}` === `${reported}` && !moving ? null : center;
    if (screen.followCenter) screen.changed.emit();
  };
  return { update };
}
