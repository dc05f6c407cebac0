/** Keeps a moving pattern in the middle of one view, while the `follow` trait is on. */

import { contains } from "../core/bounds";
import { boundsOf } from "../core/pattern";
import { visibleBounds } from "./camera";
import { changeDetector } from "./controls";
import { prefersStillness } from "./dom";
import { Glide, middleOf } from "./glide";
import type { Screen } from "./screen";

/** The view glides on its own, and tells the session, and so Python, only this often. */
const TELL_MS = 500;
/** The most that one frame counts for, so that a glide does not begin with a leap. */
const LONGEST_FRAME_MS = 100;

export function follower(screen: Screen): { update(): void } {
  const { session } = screen;
  const [patternChanged, generationChanged] = [changeDetector(), changeDetector()];
  let glide: Glide | null = null;
  let [drawnAt, toldAt] = [0, 0];
  let told = session.view.center;

  const update = () => {
    const { pattern, view, running, fitRequest } = session;
    const [changed, evolved] = [patternChanged(pattern), generationChanged(pattern.generation)];
    if (!view.follow || fitRequest || screen.size.width === 0) {
      // Switched off in mid-glide, the view stays where it has got to.
      if (screen.gliding && view.center === told && !fitRequest) screen.look(screen.camera);
      glide = screen.gliding = null;
      return;
    }
    const fresh = !glide || (!screen.gliding && `${view.center}` !== `${glide.center}`);
    if (fresh || !glide) glide = new Glide(view.center);
    const bounds = (fresh || changed) && boundsOf(pattern);
    // An edit within sight does not count, or the plane would slide under the hand that draws.
    if (bounds && (fresh || evolved || !contains(visibleBounds(screen.camera), middleOf(bounds)))) {
      glide.aim(bounds, screen.camera, prefersStillness());
    }
    const now = performance.now();
    const seconds = Math.min(now - drawnAt, LONGEST_FRAME_MS) / 1000;
    const moving = glide.ease(seconds, running ? view.speed : 0, view.zoom);
    drawnAt = now;
    const { center } = glide;
    const rests = !moving && !running;
    if (`${center}` !== `${view.center}` && (now - toldAt >= TELL_MS || (rests && !evolved))) {
      toldAt = now;
      session.setView({ center });
    }
    told = session.view.center;
    screen.gliding = `${center}` === `${told}` && !moving ? null : center;
    if (screen.gliding) screen.changed.emit();
  };
  return { update };
}
