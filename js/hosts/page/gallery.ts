/** The thumbnails that Python's `export/pages/gallery.py` puts above a board. */

import { boardOf } from "../../board/board";
import type { Session } from "../../board/session";
import { parsePattern } from "./saved";

/** Makes a click on a thumbnail open its find or its soup, whichever is chosen. */
export function serveGallery(page: Document, session: Session): void {
  const cards = [...page.querySelectorAll<HTMLElement>("#gallery [data-soup]")];
  const choices = [...page.querySelectorAll<HTMLElement>("#shown button")];
  const open = () => {
    const card = cards.find((one) => one.hasAttribute("aria-current"));
    const choice = choices.find((one) => one.getAttribute("aria-pressed") === "true");
    const { soup = "", find } = card?.dataset ?? {};
    const showsFind = find !== undefined && choice === choices[0];
    const speed = Number(choices[showsFind ? 0 : 1].dataset.speed);
    session.show(boardOf(parsePattern(showsFind ? find : soup)));
    session.setView({ playing: false, selection: null, follow: true, speed });
    session.receiveFitRequest(1);
  };
  for (const card of cards) {
    card.addEventListener("click", () => {
      for (const other of cards) other.removeAttribute("aria-current");
      card.setAttribute("aria-current", "true");
      open();
    });
  }
  for (const choice of choices) {
    choice.addEventListener("click", () => {
      for (const other of choices) other.setAttribute("aria-pressed", `${other === choice}`);
      open();
    });
  }
}
