/**
 * The holder: the script in the document around the frames of `life.embed()`.
 * They work without it too.
 *
 * It tells them whether the document is dark, gives them the height that they need, and stores
 * their drafts. In a reveal.js deck the height stays, and it offers a clicker's keys to the boards on the present
 * slide first, so that their stages behave like fragments. The focus stays with the deck, and the
 * arrow keys still change the slide.
 */

import { type Scheme, watchHostScheme } from "../../ui/draw/theme";
import { CLICKER_KEYS } from "../../ui/input/directions";
import { type DraftListener, type DraftStore, localDrafts } from "./drafts";
import { type Direction, listen, moveDeck, PROTOCOL, send } from "./messages";

const HIDDEN_IN_DECK = ".overview, .paused, section:not(.present), .fragment:not(.visible)";

/** Only a frame that has reported ready is offered a key, so a broken one cannot hold up the deck. */
const ready = new WeakSet<HTMLIFrameElement>();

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
  const boards = frames().filter(
    (frame) => ready.has(frame) && frame.closest(".reveal") && !frame.closest(HIDDEN_IN_DECK),
  );
  if (direction < 0) boards.reverse();
  const board = boards[last ? boards.indexOf(last) + 1 : 0];
  if (board) send(board.contentWindow, { kind: "turn", direction });
  return board !== undefined;
}

function onClickerKey(event: KeyboardEvent): void {
  if (!(event.key in CLICKER_KEYS) || event.ctrlKey || event.metaKey || event.altKey) return;
  if (!offerKey(CLICKER_KEYS[event.key])) return;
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
    } else if (message.kind === "height") {
      frame.style.height = `${message.pixels}px`;
      frame.parentElement?.style.setProperty("min-height", "0");
    } else if (message.kind === "declined" && !frame.closest(HIDDEN_IN_DECK)) {
      if (!offerKey(message.direction, frame)) moveDeck(window, message.direction);
    }
  });
  addEventListener("keydown", onClickerKey, { capture: true });
  // reveal.js's events bubble up to here.
  for (const type of ["resize", "slidechanged", "overviewhidden"]) {
    addEventListener(type, () => frames().forEach(sendDensity));
  }
  watchHostScheme(() => frames().forEach(sendScheme), new AbortController().signal);
}

/** A sandboxed frame has no storage, so its drafts are kept in this document's. */
function serveDrafts(): void {
  const stores = new WeakMap<HTMLIFrameElement, DraftStore>();
  listen((message, source) => {
    const frame = frameOf(source);
    if (!frame) return;
    if (message.kind === "save") stores.get(frame)?.save(message.text);
    if (message.kind === "discard") stores.get(frame)?.discard(message.key);
    if (message.kind !== "open-drafts") return;
    // Boards with the same fingerprint are numbered.
    const fingerprints = frames().map(({ dataset }) => dataset.board);
    const ids = fingerprints.map(
      (own, index) => `${own}-${fingerprints.slice(0, index).filter((one) => one === own).length}`,
    );
    const listener: DraftListener = {
      found: (drafts) => send(frame.contentWindow, { kind: "drafts", drafts }),
      saved: (succeeded) => send(frame.contentWindow, { kind: "saved", succeeded }),
    };
    stores.set(frame, localDrafts(listener, ids[frames().indexOf(frame)], ids));
  });
}

// Every output carries this script, and the first to run serves them all. That may be release
// 0.1.0's, which keeps no drafts, so each service has its own flag.
for (const [flag, serve] of Object.entries({
  [PROTOCOL]: serveFrames,
  "sparselife-drafts-1": serveDrafts,
})) {
  if (flag in window) continue;
  Object.assign(window, { [flag]: true });
  serve();
  // In a long document, a frame can start before the parser lets this script run.
  for (const frame of frames()) send(frame.contentWindow, { kind: "hello" });
}
