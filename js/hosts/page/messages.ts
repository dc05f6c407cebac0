/** The messages between a board in a frame and the holder (holder.ts). */

import type { Scheme } from "../../ui/draw/theme";
import type { PrintedStop } from "./printed-stops";
import type { NewRecord, StoredRecord } from "./storage";

export type Direction = 1 | -1;

export type Message =
  /** From the holder: it has started, perhaps too late to receive the frame's `ready`. */
  | { kind: "hello" }
  /** From the frame: it has started, and will answer. */
  | { kind: "ready" }
  /** From the holder: how the text around the frame looks. */
  | { kind: "scheme"; scheme: Scheme }
  /** From the holder: screen pixels to a CSS pixel, on a slide that a deck has magnified. */
  | { kind: "density"; ratio: number }
  /** From the holder: the document scrolls, so the frame can be as tall as the board needs. */
  | { kind: "flow" }
  /** From the frame, after that: how tall it is. */
  | { kind: "height"; pixels: number }
  /** From the frame, after that too: the stops of its tour to print on either side of it. */
  | { kind: "stops"; before: PrintedStop[]; after: PrintedStop[] }
  /** From the holder: a clicker's key, for a tour or the explainer to use if it can. */
  | { kind: "turn"; direction: Direction }
  /** From the frame: it could not. */
  | { kind: "declined"; direction: Direction }
  /** From the frame: the document is to have the keyboard again. */
  | { kind: "release" }
  /** From the frame: the calls of a `Store`, which the holder makes for the board at an index. */
  | { kind: "open-store"; board: number }
  | { kind: "add-records"; board: number; records: readonly NewRecord[] }
  | { kind: "remove-records"; board: number; keys: readonly string[] }
  /** From the holder: the call of a `StoreListener`. */
  | { kind: "records"; board: number; records: StoredRecord[]; refused: boolean }
  /** From a frame whose document holds the code once for all of them, and the holder's answer. */
  | { kind: "wants-code" }
  | { kind: "code"; packed: string };

/**
 * Boards from different releases may share a document, so add messages but never change one.
 * Release 0.2.0 has "open-drafts", "drafts", "save", "saved" and "discard" for its own holder.
 */
export const PROTOCOL = "sparselife-frame-1";

export function send(target: Window | null, message: Message): void {
  // A sandboxed frame has no origin to name, and the document around it is trusted.
  target?.postMessage({ [PROTOCOL]: message }, "*");
}

export function listen(
  handle: (message: Message, source: MessageEventSource | null) => void,
): void {
  addEventListener("message", ({ data, source }) => {
    if (data?.[PROTOCOL]) handle(data[PROTOCOL], source);
  });
}

/** Uses reveal.js's postMessage API, which a document with no deck ignores. */
export function callDeck(deck: Window, method: string): void {
  const data = JSON.stringify({ method, args: [] });
  // At once where that is possible, so that the next key already finds the new slide.
  if (deck === window) dispatchEvent(new MessageEvent("message", { data }));
  else deck.postMessage(data, "*");
}

/** An arrow `key` keeps the meaning that it has in a deck with vertical slides. */
export function moveDeck(deck: Window, direction: Direction, key = ""): void {
  const arrow = /^Arrow(.+)/.exec(key)?.[1].toLowerCase();
  callDeck(deck, arrow ?? (direction > 0 ? "next" : "prev"));
}
