/** A published board or row that has a window or a frame to itself. */

import { mountApp } from "../../ui/app";
import { linkOf } from "../../ui/row/member";
import { changeSlide, passBlankKeyToDeck, releaseKeyboard } from "./deck";
import { prepareHandout } from "./handout";
import { hasLink, readLink, writeLink } from "./link";
import { type Direction, listen, send } from "./messages";
import { printStopsAround } from "./printed-stops";
import { openPage } from "./published";
import { openRow, type PageBoard, rowIn, type StoreOf } from "./row";
import { localStore, type OpenStore } from "./storage";

const BAD_LINK =
  "This link is damaged or cut short, so the page shows its own pattern. Ask for the link again.";

/** In the link to a board of a row, this names its number in the query. */
const BOARD_NUMBER = "board";

async function openBoards(
  row: HTMLElement | null,
): Promise<[all: PageBoard[], linked?: PageBoard]> {
  // An embed() is a sandboxed srcdoc frame: it has neither an address nor storage of its own.
  const embedded = location.protocol === "about:";
  const storeOf: StoreOf = (index, ids) =>
    embedded ? holderStore(index) : (listener) => localStore(listener, ids[index] ?? "", ids);
  const linked = hasLink() ? await readLink().catch(() => undefined) : undefined;
  const index = row ? Number(new URLSearchParams(location.search).get(BOARD_NUMBER) ?? 1) - 1 : 0;
  const parent = document.querySelector("main") ?? document.body;
  const boards = row
    ? await openRow(document, row, pageName(), storeOf, { [index]: linked })
    : [
        {
          ...(await openPage(document, pageName(), storeOf(0, []), linked)),
          source: document,
          parent,
        },
      ];
  if (hasLink() && !(linked && boards[index])) boards[0].session.tell(BAD_LINK);
  boards.forEach(({ page, session }, own) => {
    if (embedded) return;
    page.link = async () => {
      const link = await writeLink(session);
      if (!link || !row) return link;
      const url = new URL(link);
      url.searchParams.set(BOARD_NUMBER, `${own + 1}`);
      return url.href;
    };
  });
  return [boards, linked && boards[index]];
}

export async function startStandalone(): Promise<void> {
  const framed = parent !== window;
  const row = rowIn(document);
  const [boards, linked] = await openBoards(row);
  // Opening a link in the tab that already shows this page does not load it again.
  addEventListener("hashchange", () => hasLink() && location.reload());

  /** Whether the current key was pressed in the holder, which then decides where it goes next. */
  let forwarded = false;
  /** Offers a clicker's key to the board at `index`, or past the last board, to the deck. */
  const turn = (index: number, direction: Direction) => {
    const key = direction > 0 ? "PageDown" : "PageUp";
    if (boards[index]) press(boards[index].parent, { key, bubbles: true });
    else if (forwarded) send(parent, { kind: "declined", direction });
    else changeSlide(direction);
  };
  const heading = { framed, keepsTitle: document.getElementById("gallery") !== null };
  const mount = (fill: boolean) => {
    row?.toggleAttribute("data-fill", fill);
    return boards.map(({ session, page, fit, parent }, index) => {
      if (fit) session.receiveFitRequest(1);
      return mountApp(parent, session, {
        fill,
        page,
        heading: row ? undefined : heading,
        alone: !row,
        passToDeck: framed ? (direction) => turn(index + direction, direction) : undefined,
      });
    });
  };
  // A row's own page scrolls, so its boards keep their heights.
  const unmounts = mount(!row || location.protocol === "about:");
  if (row && linked) linkOf(row).lead(linked.session);

  // The board is all there is, so it takes the keys even before it has been clicked.
  addEventListener("keydown", (event) => {
    const active = document.querySelector("[data-active]") ?? document.body;
    if (event.target === document.body && press(active, event)) event.preventDefault();
    else if (event.key === "Escape" && framed) releaseKeyboard();
  });
  if (!framed) {
    const main = document.querySelector("main") ?? document.body;
    return prepareHandout(boards, (before, after) => printStopsAround(main, before, after));
  }

  passBlankKeyToDeck();
  listen((message, source) => {
    if (source !== parent) return;
    if (message.kind === "hello") send(parent, { kind: "ready" });
    if (message.kind === "scheme") document.documentElement.dataset.theme = message.scheme;
    if (message.kind === "density") {
      document.documentElement.dataset.sparselifeSlide = "";
      Object.assign(window, { devicePixelRatio: message.ratio });
      for (const { session } of boards) session.changed.emit();
    }
    if (message.kind === "flow" && document.body.style.height !== "auto") {
      for (const unmount of unmounts) unmount();
      mount(false);
      reportHeight();
      void prepareHandout(boards, (before, after) =>
        send(parent, { kind: "stops", before, after }),
      );
    }
    if (message.kind === "turn") {
      forwarded = true;
      turn(message.direction > 0 ? 0 : boards.length - 1, message.direction);
      forwarded = false;
    }
  });
  send(parent, { kind: "ready" });
}

/** The file's name without its extension, or else the title. */
function pageName(): string {
  const [, stem = "index"] = /([^/]+)\.html?$/i.exec(location.pathname) ?? [];
  // Unlike decodeURIComponent, this never throws on a stray %.
  const decoded = new URLSearchParams(`name=${stem.replace(/[+&]/g, encodeURIComponent)}`);
  return stem === "index" ? document.title : `${decoded.get("name")}`;
}

/** Presses a key on the board in `holder`, wherever the focus is. True if the board used it. */
function press(holder: Element, init: KeyboardEventInit): boolean {
  const canvas = holder.querySelector(".sparselife")?.shadowRoot?.querySelector(".board canvas");
  return canvas?.dispatchEvent(new KeyboardEvent("keydown", init)) === false;
}

/** Lets the body take the board's own height, and has the holder size the frame to it. */
function reportHeight(): void {
  document.body.style.height = "auto";
  const report = () => {
    const pixels = Math.ceil(document.body.getBoundingClientRect().height);
    if (pixels > 0 && !document.fullscreenElement) send(parent, { kind: "height", pixels });
  };
  new ResizeObserver(report).observe(document.body);
  // The observer is silent while the frame is out of sight, where it may yet be printed.
  report();
}

const holderStore =
  (board: number): OpenStore =>
  (listener) => {
    let isOpen = false;
    listen((message, source) => {
      if (source !== parent) return;
      // The holder answers `ready` with the scheme, and says at once whether this is a slide. Asking
      // only then keeps the offer to restore from showing on a slide for a moment.
      if (message.kind === "scheme" && !isOpen) send(parent, { kind: "open-store", board });
      if (message.kind !== "records" || message.board !== board) return;
      isOpen = true;
      listener(message.records, message.refused);
    });
    return {
      add: (records) => send(parent, { kind: "add-records", board, records }),
      remove: (keys) => send(parent, { kind: "remove-records", board, keys }),
    };
  };
