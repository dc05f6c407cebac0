/**
 * A board's part in the row that Python's `export/row.py` lays out, live or published.
 *
 * In a notebook each board runs its own copy of this code, so the boards meet only in the document.
 * A linked row shows one toolbar: that of the board which was last clicked or given the focus.
 */

import { TimeLink } from "../../board/time-link";
import { shows } from "../../board/view";
import { changeDetector } from "../dom/controls";
import { element, type Part, setAttributes } from "../dom/elements";
import { applyScheme } from "../draw/theme";
import { listenToKeys, type PassToDeck } from "../input/keys";
import { colouringLegend } from "../overlays/colouring-legend";
import type { Screen } from "../state/screen";
import { STYLES } from "../styles";
import { toolbar } from "../toolbar/toolbar";
import ROW_STYLES from "./styles.css";

const LINK = Symbol.for("sparselife time link");
const ACTIVE = "data-active";
const ONE_LEGEND = "data-one-legend";
/** The least width of a board with a panel, as in `export/row.py`. */
const PANEL_WIDTH = 420;
/** A toolbar with any of these acts on one board, which is then outlined. */
const ONE_BOARD_CONTROLS = ["edit", "view", "panels", "menu"] as const;

/** Joins the row round `host`, once there is one: a notebook renders a board before it places it. */
export function rowMember(
  host: HTMLElement,
  screen: Screen,
  signal: AbortSignal,
  passToDeck?: PassToDeck,
): Pick<Part, "update"> {
  let linked: { update(): void; leave(): void } | null = null;
  const roomChanged = changeDetector();
  signal.addEventListener("abort", () => linked?.leave());
  const update = () => {
    // JupyterLab may take a cell that is out of sight out of the document, with its row.
    const figure = host.closest<HTMLElement>(".sparselife-row-figure");
    if (!figure || signal.aborted) return;
    if (!host.hasAttribute("data-in-row")) {
      host.toggleAttribute("data-in-row");
      host.shadowRoot?.append(element("style", {}, ROW_STYLES));
      const caption = figure.querySelector(".sparselife-row-caption")?.textContent || undefined;
      setAttributes(figure, { role: "group", "aria-label": caption });
    }
    const { panel } = screen.session.view;
    if (roomChanged(panel, screen.size.width))
      figure.toggleAttribute("data-wide", panel !== null && isTooNarrowForPanel(figure));
    const row = figure.closest<HTMLElement>(".sparselife-row-linked");
    if (row) linked ??= joinLinkedRow(row, figure, host, screen, passToDeck);
    else {
      linked?.leave();
      linked = null;
    }
    host.toggleAttribute("data-linked", linked !== null);
    linked?.update();
  };
  queueMicrotask(update);
  return { update };
}

/** On a slide there is no room for another line. */
function isTooNarrowForPanel(figure: HTMLElement): boolean {
  const grid = figure.closest(".sparselife-row:not([data-fill]) .sparselife-row-grid");
  return !!grid && Number.parseFloat(getComputedStyle(grid).gridTemplateColumns) < PANEL_WIDTH;
}

export function linkOf(row: HTMLElement & { [LINK]?: TimeLink }): TimeLink {
  row[LINK] ??= new TimeLink();
  return row[LINK];
}

function joinLinkedRow(
  row: HTMLElement,
  figure: HTMLElement,
  host: HTMLElement,
  screen: Screen,
  passToDeck?: PassToDeck,
) {
  const { session } = screen;
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const link = linkOf(row);
  const unlink = link.add(session);

  const bar = toolbar(screen);
  const legend = colouringLegend(screen);
  const legends = element("div", { class: "legends" }, legend.element);
  const app = element("div", { class: "app shared", tabindex: -1 }, bar.element, legends);
  const legendChanged = changeDetector();
  const barHost = element("div", {
    class: "sparselife-row-toolbar",
    "data-jp-suppress-context-menu": "true",
  });
  barHost.attachShadow({ mode: "open" }).append(element("style", {}, STYLES + ROW_STYLES), app);
  listenToKeys(barHost, app, screen, signal, passToDeck);
  // These keys would otherwise go on to press the button that has the focus.
  app.addEventListener("keydown", ({ key, defaultPrevented }) => {
    const isInMenu = app.querySelector(".menu [aria-expanded='true']");
    if (defaultPrevented && !isInMenu && /^( |Arrow)/.test(key))
      host.shadowRoot?.querySelector<HTMLElement>(".board canvas")?.focus({ preventScroll: true });
  });
  // It is shown above the row, and comes just before its own board in the order of the Tab key.
  figure.before(barHost);

  const place = figure.parentElement ?? figure;
  const activePlace = () => row.querySelector(`[${ACTIVE}]`);
  const update = () => {
    const active = activePlace();
    applyScheme(app, screen.scheme);
    bar.update();
    // A notebook renders the boards in any order, and the first has the toolbar until a click.
    const isFirst =
      !active ||
      (active.getAttribute(ACTIVE) === "" &&
        active.compareDocumentPosition(place) & Node.DOCUMENT_POSITION_PRECEDING);
    if (isFirst) activate("");
    barHost.hidden = bar.element.hidden;
    const editsOne = ONE_BOARD_CONTROLS.some((control) => shows(session.view, control));
    barHost.toggleAttribute("data-edits-one", editsOne);
    legend.update();
    const scale = legend.element.firstElementChild;
    const isHidden = legend.element.hidden || barHost.hidden;
    if (!legendChanged(isHidden, scale?.firstChild)) return;
    host.dataset.legend = isHidden ? "" : scale?.innerHTML;
    shareLegend(row);
  };
  const activate = (how: "" | "chosen") => {
    if (bar.element.hidden) return;
    activePlace()?.removeAttribute(ACTIVE);
    place.setAttribute(ACTIVE, how);
    // The toolbar could not measure itself while it was hidden.
    bar.element.remove();
    bar.update();
    app.prepend(bar.element);
    bar.update();
  };
  for (const type of ["pointerdown", "focusin"]) {
    const choose = () => {
      link.handPlayTo(session);
      if (place.getAttribute(ACTIVE) !== "chosen") activate("chosen");
    };
    host.addEventListener(type, choose, { capture: true, signal });
  }
  // The menu opens over the boards, and must not pass the bottom of a frame.
  const measureRoom = () => app.style.setProperty("--room", `${row.clientHeight}px`);
  app.addEventListener("click", measureRoom, { capture: true });

  const leave = () => {
    lifetime.abort();
    unlink();
    barHost.remove();
    place.removeAttribute(ACTIVE);
    delete host.dataset.legend;
    host.removeAttribute(ONE_LEGEND);
    shareLegend(row);
  };
  return { update, leave };
}

/** If every board has the same legend, it is shown once, under the toolbar. */
function shareLegend(row: HTMLElement): void {
  const hosts = [...row.querySelectorAll<HTMLElement>("[data-legend]")];
  const legends = new Set(hosts.map(({ dataset }) => dataset.legend));
  const isShared = hosts.length > 1 && legends.size === 1 && !legends.has("");
  for (const one of [...hosts, ...row.querySelectorAll(".sparselife-row-toolbar")])
    one.toggleAttribute(ONE_LEGEND, isShared);
}
