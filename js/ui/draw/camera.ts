/** The geometry between the plane and the board's pixels. */

import { LIMITS } from "../../board/limits";
import { type Bounds, type Cell, REACH } from "../../core/cells";
import { boundsOf, type Pattern } from "../../core/pattern";

export type Point = readonly [x: number, y: number];

export interface Pose {
  readonly center: Point;
  readonly zoom: number;
}

/** Pixels count from the board's top-left corner. */
export interface Camera extends Pose {
  readonly width: number;
  readonly height: number;
}

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);

export function cellAt({ center, zoom, width, height }: Camera, [left, top]: Point): Cell {
  // Far from the origin a sum loses its fraction, so the whole part is added last.
  const along = (middle: number, pixels: number) => {
    const whole = Math.floor(middle);
    return whole + Math.floor(middle - whole + pixels / zoom);
  };
  return [along(center[0], left - width / 2), along(center[1], height / 2 - top)];
}

/** The pixel column of the line `x`: the left edge of the cells with that x. */
export const pixelX = ({ center, zoom, width }: Camera, x: number): number =>
  width / 2 + (x - center[0]) * zoom;

/** The pixel row of the line `y`: the bottom edge of the cells with that y. */
export const pixelY = ({ center, zoom, height }: Camera, y: number): number =>
  height / 2 - (y - center[1]) * zoom;

export function visibleBounds(camera: Camera): Bounds {
  return [...cellAt(camera, [0, camera.height]), ...cellAt(camera, [camera.width, 0])];
}

export function middleOf([xMin, yMin, xMax, yMax]: Bounds): Point {
  return [xMin + (xMax - xMin + 1) / 2, yMin + (yMax - yMin + 1) / 2];
}

/** The zoom at which `bounds` would reach the edge of the view, if its centre stayed. */
export function zoomShowing({ center: [x, y], width, height }: Camera, bounds: Bounds): number {
  const across = Math.max(x - bounds[0], bounds[2] + 1 - x);
  const up = Math.max(y - bounds[1], bounds[3] + 1 - y);
  return Math.min(width / across, height / up) / 2;
}

export const shows = (camera: Camera, bounds: Bounds): boolean =>
  zoomShowing(camera, bounds) >= camera.zoom;

/** Whole pixels keep every cell the same size. */
export const evenZoom = (zoom: number): number =>
  zoom >= 2 ? Math.floor(zoom) : Math.max(zoom, LIMITS.zoom[0]);

/** The plane dragged by so many pixels. */
export function panned({ center, zoom }: Pose, right: number, down: number): Pose {
  const x = clamp(center[0] - right / zoom, -REACH, REACH);
  const y = clamp(center[1] + down / zoom, -REACH, REACH);
  return { center: [x, y], zoom };
}

/** Zoomed by `factor`, with the point of the plane under `about` staying there. */
export function zoomed(camera: Camera, factor: number, about?: Point): Pose {
  const zoom = clamp(camera.zoom * factor, LIMITS.zoom[0], LIMITS.zoom[1]);
  const right = about ? about[0] - camera.width / 2 : 0;
  const down = about ? about[1] - camera.height / 2 : 0;
  const shift = 1 - zoom / camera.zoom;
  return panned({ center: camera.center, zoom }, right * shift, down * shift);
}

/** What Fit shows: the cells, and a grid's sides unless they are very long. As Python's `extent`. */
export function extent(pattern: Pattern): Bounds | null {
  const { grid } = pattern.rule;
  const shown = [grid?.width, grid?.height].map((size) => size && size <= LIMITS.fit.gridSide);
  if (!grid || !shown.some(Boolean)) return boundsOf(pattern);
  const own = boundsOf(pattern) ?? [0, 0, 0, 0];
  const edge = (side: number) => (shown[side % 2] ? grid.bounds : own)[side];
  return [edge(0), edge(1), edge(2), edge(3)];
}

/** Gives the same view as Python's `fitted`. */
export function fitted(
  bounds: Bounds | null,
  { width, height }: Pick<Camera, "width" | "height">,
  maxZoom = LIMITS.fit.zoom,
): Pose {
  if (!bounds) return { center: [0, 0], zoom: LIMITS.fit.emptyZoom };
  const [xMin, yMin, xMax, yMax] = bounds;
  const columns = xMax - xMin + 1;
  const rows = yMax - yMin + 1;
  const { margin } = LIMITS.fit;
  const zoom = Math.min((margin * width) / columns, (margin * height) / rows, maxZoom);
  return { center: middleOf(bounds), zoom: evenZoom(zoom) };
}

/** The view moved to `cell`, unless it and its neighbours are all visible. */
export function poseShowing(camera: Camera, [x, y]: Cell): Pose | null {
  const [xMin, yMin, xMax, yMax] = visibleBounds(camera);
  if (x - 1 >= xMin && x + 1 <= xMax && y - 1 >= yMin && y + 1 <= yMax) return null;
  return { center: [x + 0.5, y + 0.5], zoom: camera.zoom };
}

/** The cells of a straight stroke from `from` to `to`, leaving out `from`. */
export function stroke(from: Cell, to: Cell): Cell[] {
  const across = to[0] - from[0];
  const up = to[1] - from[1];
  const length = Math.max(Math.abs(across), Math.abs(up));
  return Array.from({ length }, (_, index): Cell => {
    const part = (index + 1) / length;
    return [from[0] + Math.round(across * part), from[1] + Math.round(up * part)];
  });
}
