/** Enters and leaves full screen with `screen.fullScreen`. If it is denied, only the layout changes. */

import { isProjected } from "../state/projection";
import type { Screen } from "../state/screen";

export function fullScreenSync(app: HTMLElement, screen: Screen): () => void {
  let wanted = false;
  // An iPhone has no full screen, and throws on the selector for it.
  const isFull = () => (app.getRootNode() as ShadowRoot).fullscreenElement === app;
  app.addEventListener("fullscreenchange", () => screen.setFullScreen(isFull()));
  return () => {
    app.toggleAttribute("data-projected", isProjected(screen));
    app.toggleAttribute("data-slide", isProjected(screen) && !screen.large);
    if (wanted === screen.fullScreen) return;
    wanted = screen.fullScreen;
    app.toggleAttribute("data-full", wanted);
    app.toggleAttribute("data-large", screen.large);
    if (wanted && !isFull()) app.requestFullscreen?.().catch(() => {});
    if (!wanted && isFull()) void document.exitFullscreen();
    // The button that asked for this may now be hidden, and a clicker needs the focus here.
    if (wanted) app.querySelector("canvas")?.focus({ preventScroll: true });
  };
}
