/** The board with no kernel, in a page that Python's `export/page.py` wrote. */

import { readFrame } from "../board/frame";
import { Session } from "../board/session";
import type { View } from "../board/view";
import { mountApp } from "../ui/app";
import { type Direction, listen, moveDeck, send } from "./messages";
import { unpack } from "./packed";

const opening: { view: View; fit: boolean } = JSON.parse(
  document.getElementById("opening")?.textContent ?? "",
);
const session = new Session(readFrame(await unpack("frame").arrayBuffer()), opening.view, null);

const main = document.querySelector("main") ?? document.body;
const framed = parent !== window;
/** Whether the key in hand was pressed in the holder, which then decides where it goes next. */
let offered = false;

function leave(direction: Direction): void {
  if (offered) {
    send(parent, { kind: "declined", direction });
  } else {
    parent.focus();
    moveDeck(parent, direction);
  }
}

/** Presses a key on the board, wherever the focus is. True if the board used it. */
function press(init: KeyboardEventInit): boolean {
  const canvas = document.querySelector(".sparselife")?.shadowRoot?.querySelector(".board canvas");
  return canvas?.dispatchEvent(new KeyboardEvent("keydown", init)) === false;
}

function mount(fill: boolean): () => void {
  if (opening.fit) session.receiveFitRequest(1);
  return mountApp(main, session, { fill, alone: true, leave: framed ? leave : undefined });
}

/** Takes the height that a notebook would give the board, and has the frame follow it. */
function flow(): void {
  if (document.body.style.height === "auto") return;
  unmount();
  unmount = mount(false);
  document.body.style.height = "auto";
  new ResizeObserver(([{ contentRect }]) => {
    const pixels = Math.ceil(contentRect.height);
    if (pixels > 0 && !document.fullscreenElement) send(parent, { kind: "height", pixels });
  }).observe(document.body);
}

let unmount = mount(true);

// The board is all there is, so it takes the keys even before it has been clicked.
addEventListener("keydown", (event) => {
  if (event.target === document.body && press(event)) event.preventDefault();
  else if (event.key === "Escape" && framed) parent.focus();
});

if (framed) {
  listen((message, source) => {
    if (source !== parent) return;
    if (message.kind === "hello") send(parent, { kind: "ready" });
    if (message.kind === "scheme") document.documentElement.dataset.theme = message.scheme;
    if (message.kind === "density") {
      Object.assign(window, { devicePixelRatio: message.ratio });
      session.changed.emit();
    }
    if (message.kind === "flow") flow();
    if (message.kind === "turn") {
      offered = true;
      press({ key: message.direction > 0 ? "PageDown" : "PageUp", bubbles: true });
      offered = false;
    }
  });
  send(parent, { kind: "ready" });
}
