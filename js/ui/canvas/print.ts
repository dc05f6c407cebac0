/** A browser neither measures nor animates a frame that is out of sight, so printing must draw it. */

import type { Screen } from "../state/screen";

export function drawBeforePrinting(
  canvas: HTMLElement,
  screen: Screen,
  redraw: () => void,
  signal: AbortSignal,
): void {
  const draw = () => {
    const { clientWidth: width, clientHeight: height } = canvas;
    if (screen.size.width === 0) screen.size = { width, height };
    redraw();
  };
  addEventListener("beforeprint", draw, { signal });
}
