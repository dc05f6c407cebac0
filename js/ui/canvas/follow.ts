/** Keeps a moving pattern in the middle of one view, while the `follow` trait is on. */

import { contains } from "../../core/bounds";
import { boundsOf } from "../../core/pattern";
import { changeDetector } from "../dom/controls";
import { prefersReducedMotion } from "../dom/elements";
import { visibleBounds } from "../draw/camera";
import type { Screen } from "../state/screen";
import { Glide, middleOf } from "./glide";

/** How often the moving centre is reported to the session, and so to Python. */
const REPORT_MS = 500;
/** Caps the time step, so that the first frame after a pause does not jump. */
const MAX_STEP_MS = 100;

export function follower(screen: Screen): { update(): void } {
  const { session } = screen;
  const [patternChanged, generationChanged] = [changeDetector(), changeDetector()];
  let glide: Glide | null = null;
  let [drawnAt, reportedAt] = [0, 0];
  let reported = session.view.center;

  const update = () => {
    const { pattern, view, running, fitRequest } = session;
    const [changed, evolved] = [patternChanged(pattern), generationChanged(pattern.generation)];
    if (!view.follow || fitRequest || screen.size.width === 0) {
      // If Follow is switched off on the way, the view stays where it is.
      if (screen.followCenter && view.center === reported && !fitRequest)
        screen.setPose(screen.camera);
      glide = screen.followCenter = null;
      return;
    }
    const fresh = !glide || (!screen.followCenter && `${view.center}` !== `${glide.center}`);
    if (fresh || !glide) glide = new Glide(view.center);
    const bounds = (fresh || changed) && boundsOf(pattern);
    // A visible edit is ignored, or the view would move while the user draws.
    if (bounds && (fresh || evolved || !contains(visibleBounds(screen.camera), middleOf(bounds)))) {
      glide.aim(bounds, screen.camera, prefersReducedMotion());
    }
    const now = performance.now();
    const seconds = Math.min(now - drawnAt, MAX_STEP_MS) / 1000;
    const moving = glide.ease(seconds, running ? view.speed : 0, view.zoom);
    drawnAt = now;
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
