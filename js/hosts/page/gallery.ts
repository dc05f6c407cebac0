/** The thumbnails that Python's `export/pages/gallery.py` puts above a board. */

import { boardOf } from "../../board/board";
import type { Session } from "../../board/session";
import { parsePattern } from "./saved";

/** Makes a click on a thumbnail open its soup. */
export function serveGallery(page: Document, session: Session): void {
  const buttons = [...page.querySelectorAll<HTMLElement>("#gallery [data-rle]")];
  for (const button of buttons) {
    button.addEventListener("click", () => {
      session.show(boardOf(parsePattern(button.dataset.rle ?? "")));
      session.setView({ playing: false, selection: null, follow: true });
      session.receiveFitRequest(1);
      for (const other of buttons) other.ariaCurrent = other === button ? "true" : null;
    });
  }
}
