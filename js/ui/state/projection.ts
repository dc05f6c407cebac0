/** Whether a room is looking at a board, and the size of its labels then. */

interface Layout {
  readonly large: boolean;
}

export const isOnSlide = (): boolean => "sparselifeSlide" in document.documentElement.dataset;

/** Whether the board fills the screen, or its frame is on a slide. */
export const isProjected = ({ large }: Layout): boolean => large || isOnSlide();

/** The height of the axis labels' type at `zoom`, in CSS pixels. */
export function labelSize(layout: Layout, zoom: number): number {
  if (!isProjected(layout)) return 11;
  return layout.large ? Math.min(32, Math.max(22, 0.42 * zoom)) : 20;
}
