/** Puts a session's board into an element. It knows nothing of Jupyter. */

import type { Session } from "../board/session";
import { shows } from "../board/view";
import { boardCanvas } from "./canvas/canvas";
import { fullScreenSync } from "./canvas/full-screen";
import { paneCaptions } from "./canvas/pane-captions";
import { drawBeforePrinting } from "./canvas/print";
import { element, type Part, preservingFocus, updateEach } from "./dom/elements";
import { applyScheme, watchHostScheme } from "./draw/theme";
import { listenToClipboard, listenToDrops } from "./files/clipboard";
import { goalBar } from "./goal/bar";
import { cursorAnnouncer } from "./input/cursor";
import { listenToKeys, type PassToDeck } from "./input/keys";
import { drawingsDialog } from "./overlays/drawings";
import { helpDialog } from "./overlays/help";
import { shadingLegend } from "./overlays/legend";
import { emptyHint } from "./overlays/notices";
import { overlayStack } from "./overlays/stack";
import { textDialog } from "./overlays/text-dialog";
import { type Heading, pageHeading } from "./overlays/title";
import { panelSlots } from "./panels/slots";
import { printedOutput } from "./printed/printed";
import { rowMember } from "./row/member";
import type { PublishedPage } from "./state/published-page";
import { Screen } from "./state/screen";
import { banners } from "./status/banners";
import { statusLine } from "./status/status";
import { STYLES } from "./styles";
import { toolbar } from "./toolbar/toolbar";
import { tourBar } from "./tour/bar";

/** What is shown over the canvas. Each may give the focus back to the canvas. */
const OVERLAYS: ((screen: Screen, canvas: HTMLElement) => Part)[] = [
  paneCaptions,
  emptyHint,
  overlayStack,
  cursorAnnouncer,
];

export interface Options {
  /** Take the parent's whole height, panels included, rather than the `height` trait's. */
  fill?: boolean;
  /** The board is all that the page holds, so it need not have the focus to get clipboard events. */
  alone?: boolean;
  passToDeck?: PassToDeck;
  page?: PublishedPage;
  heading?: Heading;
}

/** Returns the function that removes the board. */
export function mountApp(
  parent: HTMLElement,
  session: Session,
  { fill, alone = false, passToDeck, page, heading }: Options = {},
): () => void {
  const lifetime = new AbortController();
  const screen = new Screen(session, page);
  const canvas = boardCanvas(screen, lifetime.signal);
  // A click on plain text focuses this, so that the keys still work.
  const app = element("div", { class: "app", "data-fill": fill, tabindex: -1 });
  const [bar, status, panels] = [toolbar(screen), statusLine(screen), panelSlots(app, screen)];
  const [bannerRows, tour, goal] = [banners(screen), tourBar(screen), goalBar(screen)];
  const [legend, printed] = [shadingLegend(screen), printedOutput(screen)];
  const overlays = OVERLAYS.map((make) => make(screen, canvas.element));
  const layers = [canvas, ...overlays].map((part) => part.element);
  const board = element("div", { class: "board" }, ...layers);
  const body = element("div", { class: "body" }, board, panels.beside);
  const dialogs = [textDialog, helpDialog, drawingsDialog].map((make) =>
    make(screen, canvas.element),
  );
  app.append(
    bar.element,
    bannerRows.element,
    tour.element,
    goal.element,
    panels.above,
    body,
    legend.element,
    panels.below,
    status.element,
    printed.element,
  );
  app.append(...dialogs.map((part) => part.element));
  const headings = heading ? [pageHeading(screen, heading)] : [];
  app.prepend(...headings.map((part) => part.element));
  const panes = { update: () => screen.updatePanes() };
  const updateLarge = fullScreenSync(app, screen);

  const host = element("div", { class: "sparselife", "data-jp-suppress-context-menu": "true" });
  host.attachShadow({ mode: "open" }).append(element("style", {}, STYLES), app);
  if (fill) host.style.height = "100%";
  listenToKeys(host, app, screen, lifetime.signal, passToDeck);
  listenToClipboard(app, screen, alone, lifetime.signal);
  listenToDrops(app, screen);
  const row = rowMember(host, screen, lifetime.signal, passToDeck);

  let redraw = 0;
  const update = () => {
    redraw = 0;
    applyScheme(app, screen.scheme);
    app.style.setProperty("--height", `${session.view.height}px`);
    status.element.hidden = !shows(session.view, "status");
    updateLarge();
    screen.dropStaleState();
    // The canvas comes last, since the others decide how much room it has.
    const parts = [
      ...headings,
      printed,
      panels,
      panes,
      row,
      bar,
      bannerRows,
      tour,
      goal,
      ...overlays,
      legend,
      status,
      ...dialogs,
      canvas,
    ];
    preservingFocus(app, canvas.element, () => updateEach(parts));
  };
  const schedule = () => {
    redraw ||= requestAnimationFrame(update);
  };
  // A playing board that is scrolled off screen is not redrawn until it stops or comes back.
  let inSight = true;
  const stopListening = session.changed.listen(() => {
    if (inSight || !session.view.playing) schedule();
  });
  screen.changed.listen(schedule);
  const visibility = new IntersectionObserver((entries) => {
    inSight = entries[entries.length - 1].isIntersecting;
    session.setInSight(screen, inSight);
    schedule();
  });
  visibility.observe(host);
  watchHostScheme(schedule, lifetime.signal);
  drawBeforePrinting(canvas.element, screen, update, lifetime.signal);
  update();
  parent.append(host);

  return () => {
    lifetime.abort();
    stopListening();
    visibility.disconnect();
    session.setInSight(screen, false);
    cancelAnimationFrame(redraw);
    host.remove();
  };
}
