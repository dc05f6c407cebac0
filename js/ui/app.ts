/** Puts one view of a session into an element. It knows nothing of Jupyter. */

import type { Session } from "../board/session";
import { analysisCard } from "./analysis/card";
import { boardCanvas } from "./canvas";
import { cursorSpeech } from "./cursor";
import { element, keepingFocus, type Part, updateEach } from "./dom";
import { helpSheet } from "./help";
import { type Leave, listenToKeys } from "./keys";
import { followLarge } from "./lectern";
import { emptyHint, noticeBar, toast } from "./notices";
import { placingBar } from "./patterns/placing-bar";
import { sheetDialog } from "./patterns/sheet";
import { listenToClipboard, listenToDrops } from "./patterns/transfer";
import type { PublishedPage } from "./published-page";
import { Screen } from "./screen";
import { selectionBar } from "./select/bar";
import { panelSlots } from "./slots";
import { statusLine } from "./status";
import { STYLES } from "./styles";
import { applyScheme, watchHostScheme } from "./theme";
import { toolbar } from "./toolbar";

/** What can lie over the board. Each may hand the focus back to the canvas. */
const OVERLAYS: ((screen: Screen, canvas: HTMLElement) => Part)[] = [
  emptyHint,
  selectionBar,
  placingBar,
  toast,
  analysisCard,
  noticeBar,
  cursorSpeech,
];

export interface Options {
  /** Take the parent's whole height, panels included, rather than the `height` trait's. */
  fill?: boolean;
  /** The board is all that the page holds, so it need not have the focus to hear the clipboard. */
  alone?: boolean;
  leave?: Leave;
  page?: PublishedPage;
}

/** Returns the function that takes the view down. */
export function mountApp(
  parent: HTMLElement,
  session: Session,
  { fill, alone = false, leave, page }: Options = {},
): () => void {
  const lifetime = new AbortController();
  const screen = new Screen(session, page);
  const canvas = boardCanvas(screen, lifetime.signal);
  // A click on mere text leaves the focus here, where a clicker's keys are heard.
  const app = element("div", { class: "app", "data-fill": fill, tabindex: -1 });
  const [bar, status, panels] = [toolbar(screen), statusLine(screen), panelSlots(app, screen)];
  const overlays = OVERLAYS.map((make) => make(screen, canvas.element));
  const layers = [canvas, ...overlays].map((part) => part.element);
  const board = element("div", { class: "board" }, ...layers);
  const body = element("div", { class: "body" }, board, panels.beside);
  const dialogs = [sheetDialog, helpSheet].map((make) => make(screen, canvas.element));
  app.append(bar.element, panels.above, body, panels.below, status.element);
  app.append(...dialogs.map((part) => part.element));
  const updateLarge = followLarge(app, screen);

  const host = element("div", { class: "sparselife", "data-jp-suppress-context-menu": "true" });
  host.attachShadow({ mode: "open" }).append(element("style", {}, STYLES), app);
  if (fill) host.style.height = "100%";
  listenToKeys(host, app, screen, lifetime.signal, leave);
  listenToClipboard(app, screen, alone, lifetime.signal);
  listenToDrops(app, screen);

  let frame = 0;
  const update = () => {
    frame = 0;
    applyScheme(app, screen.scheme);
    app.style.setProperty("--height", `${session.view.height}px`);
    updateLarge();
    screen.settle();
    // The canvas comes last, since the others decide how much room it has.
    const parts = [panels, bar, ...overlays, status, ...dialogs, canvas];
    keepingFocus(app, canvas.element, () => updateEach(parts));
  };
  const schedule = () => {
    frame ||= requestAnimationFrame(update);
  };
  // Play that is scrolled out of sight is drawn only when it stops or comes back.
  let inSight = true;
  const stopListening = session.changed.listen(() => {
    if (inSight || !session.view.playing) schedule();
  });
  screen.changed.listen(schedule);
  const sightings = new IntersectionObserver((entries) => {
    inSight = entries[entries.length - 1].isIntersecting;
    session.setInSight(screen, inSight);
    schedule();
  });
  sightings.observe(host);
  watchHostScheme(schedule, lifetime.signal);
  update();
  parent.append(host);

  return () => {
    lifetime.abort();
    stopListening();
    sightings.disconnect();
    session.setInSight(screen, false);
    cancelAnimationFrame(frame);
    host.remove();
  };
}
