/** A published board that has a window or a frame to itself. */

import { mountApp } from "../../ui/app";
import { changeSlide, passArrowsToDeck, releaseKeyboard } from "./deck";
import { hasLink, readLink, writeLink } from "./link";
import { type Direction, listen, send } from "./messages";
import { openPage } from "./published";
import { localStore, type OpenStore } from "./storage";

const BAD_LINK =
  "This link is damaged or cut short, so the page shows its own pattern. Ask for the link again.";

export async function startStandalone(): Promise<void> {
  const framed = parent !== window;
  // An embed() is a sandboxed srcdoc frame: it has neither an address nor storage of its own.
  const embedded = location.protocol === "about:";
  const store: OpenStore = embedded ? holderStore : (listener) => localStore(listener, "");
  const linked = hasLink() ? await readLink().catch(() => undefined) : undefined;
  const { session, page, fit } = await openPage(document, pageName(), store, linked);
  if (hasLink() && !linked) session.tell(BAD_LINK);
  if (!embedded) page.link = () => writeLink(session);
  // Opening a link in the tab that already shows this page does not load it again.
  addEventListener("hashchange", () => hasLink() && location.reload());

  /** Whether the current key was pressed in the holder, which then decides where it goes next. */
  let forwarded = false;
  const passToDeck = (direction: Direction) => {
    if (forwarded) send(parent, { kind: "declined", direction });
    else changeSlide(direction);
  };
  const author = document.querySelector<HTMLMetaElement>("meta[name=author]")?.content ?? "";
  const mount = (fill: boolean) => {
    if (fit) session.receiveFitRequest(1);
    const main = document.querySelector("main") ?? document.body;
    return mountApp(main, session, {
      fill,
      page,
      heading: { title: document.title, author, framed },
      alone: true,
      passToDeck: framed ? passToDeck : undefined,
    });
  };
  const unmount = mount(true);

  // The board is all there is, so it takes the keys even before it has been clicked.
  addEventListener("keydown", (event) => {
    if (event.target === document.body && press(event)) event.preventDefault();
    else if (event.key === "Escape" && framed) releaseKeyboard();
  });
  if (!framed) return;

  let isInDeck = false;
  passArrowsToDeck(() => isInDeck);
  listen((message, source) => {
    if (source !== parent) return;
    if (message.kind === "hello") send(parent, { kind: "ready" });
    if (message.kind === "scheme") document.documentElement.dataset.theme = message.scheme;
    if (message.kind === "density") {
      isInDeck = true;
      document.documentElement.dataset.sparselifeSlide = "";
      Object.assign(window, { devicePixelRatio: message.ratio });
      session.changed.emit();
    }
    if (message.kind === "flow" && document.body.style.height !== "auto") {
      unmount();
      mount(false);
      reportHeight();
    }
    if (message.kind === "turn") {
      forwarded = true;
      press({ key: message.direction > 0 ? "PageDown" : "PageUp", bubbles: true });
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

/** Presses a key on the board, wherever the focus is. True if the board used it. */
function press(init: KeyboardEventInit): boolean {
  const canvas = document.querySelector(".sparselife")?.shadowRoot?.querySelector(".board canvas");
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

const holderStore: OpenStore = (listener) => {
  let isOpen = false;
  listen((message, source) => {
    if (source !== parent) return;
    // The holder answers `ready` with the scheme, and says at once whether this is a slide. Asking
    // only then keeps the offer to restore from showing on a slide for a moment.
    if (message.kind === "scheme" && !isOpen) send(parent, { kind: "open-store" });
    if (message.kind !== "records") return;
    isOpen = true;
    listener(message.records, message.refused);
  });
  return {
    add: (records) => send(parent, { kind: "add-records", records }),
    remove: (keys) => send(parent, { kind: "remove-records", keys }),
  };
};
