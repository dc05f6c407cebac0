/** Opens the board of a page that Python's `export/pages/page.py` wrote, and writes copies of it. */

import { type Board, boardOf } from "../../board/board";
import { readFrame } from "../../board/frame";
import { Session } from "../../board/session";
import type { View } from "../../board/view";
import { writeRle } from "../../core/formats/rle";
import { mountApp } from "../../ui/app";
import type { PublishedPage } from "../../ui/state/published-page";
import { Autosave } from "./autosave";
import { localDrafts, type OpenDrafts } from "./drafts";
import { textOf, unpack } from "./packed";
import { parseRle, type Saved } from "./saved";

/** The JSON in the page's `opening` element. */
interface Opening {
  view: View;
  fit: boolean;
  /** In a reader's copy, the board as RLE. It takes the place of the frame's. */
  copied?: { pattern: string; start: string | null; replayable: boolean };
}

/** Opens on `linked`, if given, instead of the page's own board. */
export async function openPage(source: Document, name: string, drafts: OpenDrafts, linked?: Saved) {
  const { view, fit, copied }: Opening = JSON.parse(textOf(source, "opening"));
  const frame = readFrame(await unpack(textOf(source, "frame")).arrayBuffer());
  const board = linked ? boardOf(linked.pattern) : copied ? readCopied(copied) : frame.board();
  const opened = linked ? { ...view, playing: false, selection: null, ...linked.view } : view;
  const session = new Session({ ...frame, board: () => board }, opened, null);
  const page: PublishedPage = {
    name,
    autosave: new Autosave(session, drafts),
    html: () => writeCopy(source, session),
  };
  return { session, page, fit: fit && !linked?.view.zoom };
}

/** Puts the board straight into another document's element. Returns the function that removes it. */
export async function mountPage(parent: HTMLElement, source: Document, name: string) {
  const { session, page, fit } = await openPage(source, name, (to) => localDrafts(to, name));
  if (fit) session.receiveFitRequest(1);
  return mountApp(parent, session, { page });
}

function readCopied({ pattern, start, replayable }: NonNullable<Opening["copied"]>): Board {
  const shown = parseRle(pattern);
  return { pattern: shown, start: start ? parseRle(start) : shown, replayable };
}

function writeCopy(source: Document, { board, view }: Session): string {
  const { pattern, start, replayable } = board;
  const copied = {
    pattern: writeRle(pattern),
    start: start === pattern ? null : writeRle(start),
    replayable,
  };
  const opening: Opening = { view, fit: false, copied };
  const root = source.documentElement.cloneNode(true) as HTMLElement;
  // Takes out what was added as the page ran.
  for (const added of root.querySelectorAll(".sparselife, #unpacked")) added.remove();
  root.removeAttribute("data-theme");
  root.querySelector("body")?.removeAttribute("style");
  root
    .querySelector("#opening")
    ?.replaceChildren(JSON.stringify(opening).replaceAll("<", "\\u003c"));
  return `<!doctype html>\n${root.outerHTML}\n`;
}
