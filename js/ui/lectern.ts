/** The large layout for a lecture hall: on the full screen, or in place where a host denies that. */

import type { Screen } from "./screen";

export function followLarge(app: HTMLElement, screen: Screen): () => void {
  let large = false;
  const isFull = () => app.matches(":fullscreen");
  app.addEventListener("fullscreenchange", () => screen.enlarge(isFull()));
  return () => {
    if (large === screen.large) return;
    large = screen.large;
    app.toggleAttribute("data-large", large);
    if (large && !isFull()) app.requestFullscreen?.().catch(() => {});
    if (!large && isFull()) void document.exitFullscreen();
    // The button that asked for this may now be hidden, and a clicker needs the focus here.
    if (large) app.querySelector("canvas")?.focus({ preventScroll: true });
  };
}
