/** Whether a room is looking at a board, and the size of its labels then. */

interface Layout {
  readonly large: boolean;
}

/** Whether the board fills the screen, or its frame is on a slide. */
export const isProjected = ({ large }: Layout): boolean =>
  large || "sparselifeSlide" in document.documentElement.dataset;

/** The height of the axis labels' type at `zoom`, in CSS pixels. */
export function labelSize(layout: Layout, zoom: number): number {
  return isProjected(layout) ? Math.min(layout.large ? 32 : 20, 0.42 * zoom) : 11;
}
