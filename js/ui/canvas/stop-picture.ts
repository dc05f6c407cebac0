/** A tour's stop as an image, for paper. */

import type { Session } from "../../board/session";
import type { Cells } from "../../core/cells";
import { element } from "../dom/elements";
import { thumbnail } from "../dom/thumbnail";
import { PALETTES } from "../draw/theme";
import { panelSlots } from "../panels/slots";
import { Screen } from "../state/screen";
import { boardCanvas } from "./canvas";
import { PAPER_WIDTH, sizeOnPaper } from "./print";

/** Takes `session`, which must not be on show, to the stop. Gives a PNG as a data URL. */
export function stopPicture(session: Session, index: number, boardWidth: number): string {
  const lifetime = new AbortController();
  const screen = new Screen(session);
  const canvas = boardCanvas(screen, lifetime.signal);
  session.goToStop(index);
  session.setView({ theme: "light", playing: false });
  screen.size = { width: Math.max(boardWidth, PAPER_WIDTH), height: session.view.height };
  // An open explainer chooses the view, and draws its stage.
  panelSlots(element("div"), screen).update();
  screen.fit(false);
  if (!screen.panes.active) screen.size = sizeOnPaper(screen, screen.size);
  canvas.update();
  screen.panel?.close?.();
  lifetime.abort();
  const image = canvas.element as HTMLCanvasElement;
  if (session.puzzle?.shape) drawShape(image, session.puzzle.shape.cells);
  return image.toDataURL();
}

/** The shape that a goal speaks of, in a box at the top right. */
function drawShape(image: HTMLCanvasElement, cells: Cells): void {
  const context = image.getContext("2d");
  if (!context) return;
  const svg = thumbnail(cells) as SVGSVGElement;
  const { x, y, width, height } = svg.viewBox.baseVal;
  const side = Math.min(image.height / 2, image.width / 8);
  const scale = side / Math.max(width, height);
  const { paper, quiet, live } = PALETTES.light;
  Object.assign(context, { fillStyle: paper, strokeStyle: quiet, lineWidth: 1, globalAlpha: 1 });
  context.setTransform(1, 0, 0, 1, image.width - 0.6 * side, 0.6 * side);
  context.fillRect(-side / 2, -side / 2, side, side);
  context.strokeRect(-side / 2, -side / 2, side, side);
  context.scale(scale, scale);
  context.translate(-x - width / 2, -y - height / 2);
  context.fillStyle = live;
  context.fill(new Path2D(svg.firstElementChild?.getAttribute("d") ?? ""));
}
