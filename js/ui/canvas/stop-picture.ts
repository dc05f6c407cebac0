/** A tour's stop as an image, for paper. */

import type { Session } from "../../board/session";
import { element } from "../dom/elements";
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
  return (canvas.element as HTMLCanvasElement).toDataURL();
}
