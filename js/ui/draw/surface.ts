import type { Bounds, Cell } from "../../core/cells";
import type { Excerpt } from "../../core/remote";
import { type Camera, clamp, pixelX, pixelY } from "./camera";
import type { Palette } from "./theme";

export const FONT = "system-ui, sans-serif";
/** CSS pixels a cell from which grid lines show, and from which digits do. */
export const GRID_ZOOM = 8;
export const DIGIT_ZOOM = 24;

/** What a drawing function draws on. Its camera counts device pixels, so that edges are sharp. */
export interface Surface {
  readonly context: CanvasRenderingContext2D;
  readonly camera: Camera;
  /** Device pixels to a CSS pixel. */
  readonly ratio: number;
  readonly palette: Palette;
  /** In a pane, what to draw of a pattern that stays in Python. */
  readonly excerpt?: Excerpt;
}

export type Box = [left: number, top: number, width: number, height: number];

export function lineWidth({ camera, ratio }: Surface): number {
  return camera.zoom >= GRID_ZOOM * ratio ? Math.max(1, Math.floor(ratio)) : 0;
}

/** The whole pixels of a cell, inside the grid's lines. */
export function boxOf(surface: Surface, [x, y]: Cell): Box {
  const { camera } = surface;
  const line = lineWidth(surface);
  const left = Math.round(pixelX(camera, x)) + line;
  const top = Math.round(pixelY(camera, y + 1)) + line;
  return [left, top, Math.round(pixelX(camera, x + 1)) - left, Math.round(pixelY(camera, y)) - top];
}

/** The pixels of `bounds`, at least `minSize` CSS pixels each way, and cut off just past the board. */
export function areaOf({ camera, ratio }: Surface, bounds: Bounds, minSize: number): Box {
  const [xMin, yMin, xMax, yMax] = bounds;
  const span = (from: number, to: number, size: number) => {
    const spare = Math.max(0, minSize * ratio - (to - from)) / 2;
    // A canvas loses its accuracy far off the screen.
    return [from - spare, to + spare].map((at) => Math.round(clamp(at, -20, size + 20)));
  };
  const [left, right] = span(
    pixelX(camera, xMin),
    pixelX(camera, xMax) + camera.zoom,
    camera.width,
  );
  const [top, bottomPixel] = span(
    pixelY(camera, yMax) - camera.zoom,
    pixelY(camera, yMin),
    camera.height,
  );
  return [left, top, right - left, bottomPixel - top];
}

/** A surface on which every cell is drawn shifted by this offset. */
export function shiftedBy(surface: Surface, [dx, dy]: Cell): Surface {
  const { camera } = surface;
  return {
    ...surface,
    camera: { ...camera, center: [camera.center[0] - dx, camera.center[1] - dy] },
  };
}

/** An outline just inside the block of cells from `topLeft` to `bottomRight`; `width` in CSS pixels. */
export function drawOutline(
  surface: Surface,
  colour: string,
  width: number,
  topLeft: Cell,
  bottomRight = topLeft,
): void {
  const { context } = surface;
  const [left, top] = boxOf(surface, topLeft);
  const [x, y, across, down] = boxOf(surface, bottomRight);
  const line = Math.round(width * surface.ratio);
  context.strokeStyle = colour;
  context.lineWidth = line;
  context.strokeRect(
    left + line / 2,
    top + line / 2,
    x + across - left - line,
    y + down - top - line,
  );
}
