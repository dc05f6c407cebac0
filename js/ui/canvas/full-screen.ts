/** Enters and leaves full screen with `screen.large`. If it is denied, only the layout changes. */

import { isProjected } from "../state/projection";
import type { Screen } from "../state/screen";

export function fullScreenSync(app: HTMLElement, screen: Screen): () => void {
  let large = false;
  // An iPhone has no full screen, and throws on the selector for it.
  const isFull = () => (app.getRootNode() as ShadowRoot).fullscreenElement === app;
  app.addEventListener("fullscreenchange", () => screen.setLarge(isFull()));
  return () => {
    app.toggleAttribute("data-projected", isProjected(screen));
    app.toggleAttribute("data-slide", isProjected(screen) && !screen.large);
    if (large === screen.large) return;
    large = screen.large;
    app.toggleAttribute("data-large", large);
    if (large && !isFull()) app.requestFullscreen?.().catch(() => {});
    if (!large && isFull()) void document.exitFullscreen();
    // The button that asked for this may now be hidden, and a clicker needs the focus here.
    if (large) app.querySelector("canvas")?.focus({ preventScroll: true });
  };
}
