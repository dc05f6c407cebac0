/**
 * The holder: the script in the document around the frames of `life.embed()`.
 * They work without it too.
 *
 * It tells them whether the document is dark, gives them the height that they need, stores
 * their drawings, and prints their tours. In a reveal.js deck the height stays, and it offers a
 * clicker's keys to the boards on the present slide first, so that their stops and stages behave
 * like fragments. The focus stays with the deck, whose N and P keys skip to another slide.
 */

import { type Scheme, watchHostScheme } from "../../ui/draw/theme";
import { CLICKER_ARROWS, CLICKER_KEYS } from "../../ui/input/directions";
import { boardIds, fingerprintsOf } from "./board-ids";
import { type Direction, listen, moveDeck, PROTOCOL, send } from "./messages";
import { printStopsAround } from "./printed-stops";
import { localStore, type StoreListener } from "./storage";

const HIDDEN_IN_DECK = ".overview, .paused, section:not(.present), .fragment:not(.visible)";

/** How long keys wait for a frame to start, so that a broken one cannot hold up the deck. */
const MAX_WAIT_MS = 8000;

const ready = new WeakSet<HTMLIFrameElement>();
const broken = new WeakSet<HTMLIFrameElement>();
/** The keys that were pressed for a frame that has yet to start. */
const waitingKeys = new Map<HTMLIFrameElement, Direction[]>();
/** The key that was last offered in each direction. */
const offered = new Map<Direction, string>();

const frames = () => [
  ...document.querySelectorAll<HTMLIFrameElement>(".sparselife-embed > iframe"),
];

const frameOf = (source: MessageEventSource | null) =>
  frames().find(({ contentWindow }) => contentWindow === source);

/** Dark where the text is light. Sites name their themes in too many ways to list. */
function schemeAround(frame: HTMLElement): Scheme {
  // A canvas turns any notation of a colour into numbers.
  const pixel = document.createElement("canvas").getContext("2d");
  if (!pixel) return "light";
  pixel.fillStyle = getComputedStyle(frame).color;
  pixel.fillRect(0, 0, 1, 1);
  const [red, green, blue] = pixel.getImageData(0, 0, 1, 1).data;
  return 0.2 * red + 0.7 * green + 0.1 * blue > 140 ? "dark" : "light";
}

function sendScheme(frame: HTMLIFrameElement): void {
  send(frame.contentWindow, { kind: "scheme", scheme: schemeAround(frame) });
}

/** A deck scales its slides with a transform, of which a frame knows nothing: it would blur. */
function sendDensity(frame: HTMLIFrameElement): void {
  if (!frame.closest(".reveal") || frame.offsetWidth === 0) return;
  const scale = Math.max(1, frame.getBoundingClientRect().width / frame.offsetWidth);
  send(frame.contentWindow, { kind: "density", ratio: scale * devicePixelRatio });
}

/** Offers a key to the first visible board, or the first after `last`. False if there is none. */
function offerKey(direction: Direction, last?: HTMLIFrameElement): boolean {
  const shown = frames().filter(
    (frame) => frame.closest(".reveal") && !frame.closest(HIDDEN_IN_DECK),
  );
  if (direction < 0) shown.reverse();
  const board = shown
    .slice(last ? shown.indexOf(last) + 1 : 0)
    .find((frame) => ready.has(frame) || ("steps" in frame.dataset && !broken.has(frame)));
  if (!board) return false;
  if (ready.has(board)) send(board.contentWindow, { kind: "turn", direction });
  else keepKeyFor(board, direction);
  return true;
}

function keepKeyFor(frame: HTMLIFrameElement, direction: Direction): void {
  const keys = waitingKeys.get(frame) ?? [];
  waitingKeys.set(frame, keys);
  if (keys.push(direction) > 1) return;
  setTimeout(() => {
    if (waitingKeys.get(frame) !== keys) return;
    waitingKeys.delete(frame);
    broken.add(frame);
    passOn(direction, frame);
  }, MAX_WAIT_MS);
}

/** If an earlier key has changed the slide meanwhile, this one is for the new slide. */
function passOn(direction: Direction, declinedBy: HTMLIFrameElement): void {
  if (!offerKey(direction, declinedBy)) moveDeck(window, direction, offered.get(direction));
}

function onClickerKey(event: KeyboardEvent): void {
  const { key, target, ctrlKey, metaKey, altKey, shiftKey } = event;
  const isTyping =
    target instanceof Element && target.closest("input, textarea, select, [contenteditable]");
  const direction = CLICKER_KEYS[key] ?? (shiftKey || isTyping ? undefined : CLICKER_ARROWS[key]);
  if (!direction || ctrlKey || metaKey || altKey) return;
  offered.set(direction, key);
  if (!offerKey(direction)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

function serveFrames(): void {
  listen((message, source) => {
    const frame = frameOf(source);
    if (!frame) return;
    if (message.kind === "ready") {
      ready.add(frame);
      sendScheme(frame);
      sendDensity(frame);
      if (!frame.closest(".reveal")) send(frame.contentWindow, { kind: "flow" });
      // A frame is transparent only if its colour scheme is that of its page.
      Object.assign(frame.style, { background: "none", colorScheme: "light" });
      for (const direction of waitingKeys.get(frame) ?? [])
        send(frame.contentWindow, { kind: "turn", direction });
      waitingKeys.delete(frame);
    } else if (message.kind === "height") {
      frame.style.height = `${message.pixels}px`;
      frame.parentElement?.style.setProperty("min-height", "0");
    } else if (message.kind === "declined") {
      passOn(message.direction, frame);
    } else if (message.kind === "release" && document.activeElement === frame) {
      frame.blur();
      focus();
    }
  });
  addEventListener("keydown", onClickerKey, { capture: true });
  // reveal.js's events bubble up to here.
  for (const type of ["resize", "slidechanged", "overviewhidden"]) {
    addEventListener(type, () => frames().forEach(sendDensity));
  }
  addEventListener("slidechanged", () => waitingKeys.clear());
  watchHostScheme(() => frames().forEach(sendScheme), new AbortController().signal);
}

/** A sandboxed frame has no storage, so its drawings are kept in this document's. */
function serveStores(): void {
  const storesOf = new WeakMap<HTMLIFrameElement, ReturnType<typeof localStore>[]>();
  listen((message, source) => {
    const frame = frameOf(source);
    if (!frame || !("board" in message)) return;
    const { board } = message;
    const stores = storesOf.get(frame) ?? [];
    storesOf.set(frame, stores);
    if (message.kind === "add-records") stores[board]?.add(message.records);
    if (message.kind === "remove-records") stores[board]?.remove(message.keys);
    if (message.kind !== "open-store" || !(board in fingerprintsOf(frame))) return;
    const all = frames();
    const ids = boardIds(all);
    const first = boardIds(all.slice(0, all.indexOf(frame))).length;
    const listener: StoreListener = (records, refused) =>
      send(frame.contentWindow, { kind: "records", board, records, refused });
    stores[board]?.close();
    stores[board] = localStore(listener, ids[first + board], ids);
  });
}

function servePrinting(): void {
  listen((message, source) => {
    const frame = message.kind === "stops" && frameOf(source);
    if (frame) printStopsAround(frame, message.before, message.after);
  });
}

/** `sparselife shrink` moves the code out of the frames, to one element of this document. */
function serveCode(): void {
  listen((message, source) => {
    const packed = document.getElementById("sparselife-code")?.textContent;
    if (message.kind === "wants-code" && packed)
      send(frameOf(source)?.contentWindow ?? null, { kind: "code", packed });
  });
}

// Every output carries this script, and the first to run serves them all. That may be an earlier
// release's, which keeps no drawings, so each service has its own flag.
for (const [flag, serve] of Object.entries({
  [PROTOCOL]: serveFrames,
  "sparselife-store-2": serveStores,
  "sparselife-print-1": servePrinting,
  "sparselife-code-1": serveCode,
})) {
  if (flag in window) continue;
  Object.assign(window, { [flag]: true });
  serve();
  // In a long document, a frame can start before the parser lets this script run.
  for (const frame of frames()) send(frame.contentWindow, { kind: "hello" });
}
