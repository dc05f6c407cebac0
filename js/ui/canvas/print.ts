/**
 * Draws a board for paper. A browser neither measures nor animates a frame that is out of sight.
 * It narrows a frame that is in sight to the paper's width, and may do so before `beforeprint`.
 */

import { changeDetector } from "../dom/controls";
import type { Screen } from "../state/screen";

type Size = Screen["size"];

/** About the width of the text on A4 or US Letter, in CSS pixels. */
export const PAPER_WIDTH = 720;
/** What is drawn beside the cells: the explainer's stamps, and the axis numbers. */
const MARGIN = { cells: 2, pixels: 40 };

const printing = new WeakSet<Screen>();

export const isPrinting = (screen: Screen): boolean => printing.has(screen);

/** `size` without the empty sides that paper has no room for. What is left is scaled to fit. */
export function sizeOnPaper({ extent, camera }: Screen, { width, height }: Size): Size {
  const [x] = camera.center;
  const cells = extent ? Math.max(x - extent[0], extent[2] + 1 - x) : 0;
  const needed = 2 * ((cells + MARGIN.cells) * camera.zoom + MARGIN.pixels);
  return { width: Math.min(width, Math.max(needed, PAPER_WIDTH)), height };
}

export function drawBeforePrinting(
  canvas: HTMLElement,
  screen: Screen,
  redraw: () => void,
  signal: AbortSignal,
): void {
  const measured = (): Size =>
    screen.size.width > 0
      ? screen.size
      : { width: canvas.clientWidth, height: canvas.clientHeight };
  // On paper, this shows where the scaled drawing does not reach.
  canvas.style.background = "var(--paper)";
  const viewChanged = changeDetector();
  /** The most that the board has shown at its present zoom. */
  let widest = screen.size;
  let onPaper: Size | null = null;
  /** The canvas's own size, while it is drawn at `onPaper`. */
  let actual = screen.size;

  const noteSize = (size = screen.size) => {
    const { zoom, panel } = screen.session.view;
    if (onPaper) {
      if (size !== onPaper) actual = size;
      screen.size = onPaper;
    } else if (viewChanged(zoom, panel, screen.large) || size.width >= widest.width) widest = size;
  };
  screen.changed.listen(noteSize);
  signal.addEventListener("abort", screen.session.changed.listen(noteSize));
  queueMicrotask(() => noteSize(measured()));

  const begin = () => {
    if (isPrinting(screen)) return;
    printing.add(screen);
    screen.size = measured();
    redraw();
    // Panes lay themselves out at any size.
    if (screen.panes.active) return;
    noteSize();
    actual = screen.size;
    onPaper = screen.size = sizeOnPaper(screen, widest);
    redraw();
  };
  const end = () => {
    const size = onPaper ? actual : screen.size;
    printing.delete(screen);
    onPaper = null;
    screen.set({ size });
  };
  addEventListener("beforeprint", begin, { signal });
  addEventListener("afterprint", end, { signal });
}
