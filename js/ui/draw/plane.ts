import type { Levels } from "../../board/levels";
import type { Pattern } from "../../core/pattern";
import { drawCells } from "./cells";
import { drawLevels } from "./colouring";
import { drawEdge } from "./edge";
import { drawGrid } from "./grid";
import { drawRemote } from "./remote";
import type { Surface } from "./surface";
import type { Scheme } from "./theme";
import { drawTree } from "./tree";

/** Draws a generation. With `asDifference`, a live background is left blank. */
export function drawPlane(
  surface: Surface,
  pattern: Pattern,
  asDifference: boolean,
  hasAxes = true,
  colours?: { levels: Levels; scheme: Scheme },
): void {
  const { context, camera, palette } = surface;
  const inverse = pattern.background && !asDifference;
  context.fillStyle = inverse ? palette.live : palette.paper;
  context.fillRect(0, 0, camera.width, camera.height);
  context.globalAlpha = inverse ? 0.3 : 1;
  drawGrid(hasAxes ? surface : { ...surface, palette: { ...palette, axis: palette.grid } });
  context.globalAlpha = 1;
  const ink = inverse ? palette.paper : palette.live;
  const { remote, cells } = pattern;
  if (colours) drawLevels(surface, colours.levels, colours.scheme, inverse);
  else if (remote?.tree) drawTree(surface, remote.tree, ink);
  else {
    if (remote) drawRemote(surface, surface.excerpt ?? remote, ink);
    drawCells(surface, cells, ink);
  }
  if (pattern.rule.grid) drawEdge(surface, pattern.rule.grid);
}

/** Whether the background swaps between live and dead on every generation. */
export function flashes({ rule }: Pattern): boolean {
  return rule.nextBackground(false) && !rule.nextBackground(true);
}
