/** Opens the board of a page that Python's `export/pages/page.py` wrote, and writes copies of it. */

import { type Board, boardOf } from "../../board/board";
import { type Frame, readFrame, type WrittenBoard } from "../../board/frame";
import { restoreLookback, type SavedLookback, savedLookback } from "../../board/lookback";
import { patternText } from "../../board/pattern-text";
import { Puzzle } from "../../board/puzzle";
import { readRegion, regionOf } from "../../board/region";
import { Session } from "../../board/session";
import type { View } from "../../board/view";
import type { Bounds } from "../../core/cells";
import { subjectOf } from "../../core/credits";
import { mountApp } from "../../ui/app";
import type { PublishedPage } from "../../ui/state/published-page";
import { serveGallery } from "./gallery";
import { textOf, unpack } from "./packed";
import { parsePattern, type Saved } from "./saved";
import { localStore, type OpenStore } from "./storage";
import { StoredDrawings } from "./stored-drawings";

/** The JSON in the page's `opening` element. */
interface Opening {
  /** `_size` is that of the live board on which the zoom was chosen, unless code chose it. */
  view: View & { _size?: [width: number, height: number] | null };
  fit: boolean;
  /** For each stop of the tour, the index of its frame in the `stops` element. */
  stopFrames: number[];
  /** The name of the function that stepped the board in Python, if one did. */
  stepper?: string | null;
  /** In a reader's copy, the board. It takes the place of the frame's. */
  copied?: WrittenBoard;
  /** In a reader's copy, the cells that were in view. */
  region?: Bounds | null;
  lookback?: SavedLookback | null;
}

const NO_ANSWER = "This link is no answer to the page's goal, so it opens without the goal.";

/** Opens on `linked`, if given, instead of the page's own board. */
export async function openPage(source: Document, name: string, store: OpenStore, linked?: Saved) {
  const opening: Opening = JSON.parse(textOf(source, "opening"));
  const { view, fit, copied, stopFrames, stepper } = opening;
  const frame = await unpackFrame(textOf(source, "frame"));
  const own = copied ? readWritten(copied) : boardIn(frame);
  const board = linked ? boardOf(linked.pattern) : own;
  const opened = linked ? linkedView(view, linked) : view;
  // A link that is no answer, as after the author has changed the goal, still opens whole.
  const refusal = linked && Puzzle.of(opened._puzzle)?.refusal(linked.edits[0] ?? linked.pattern);
  const isAnswer = !refusal && (linked?.edits.length ?? 0) <= 1;
  const shown = isAnswer ? opened : { ...opened, _puzzle: null };
  const session = new Session({ ...frame, board: () => board }, shown, null);
  if (opened._puzzle && !isAnswer) session.tell(`${NO_ANSWER} ${refusal}`.trim());
  session.region = linked ? linked.region : ownRegion(opening);
  const boards = await stopBoards(source);
  session.stopBoards = stopFrames.map((index) => boards[index]);
  if (linked) session.history?.setPast(linked.edits);
  else if (session.history && opening.lookback) restoreLookback(session.history, opening.lookback);
  serveGallery(source, session);
  const { name: ownName = "", author = "" } = own.pattern.info ?? {};
  const credit = wordsOf(`${ownName} ${author}`);
  const isNamedAfterPattern = wordsOf(name).some((word) => credit.includes(word));
  const page: PublishedPage = {
    // A pattern's name does not pass to the downloads of another.
    get name() {
      const shown = subjectOf(session.pattern);
      return isNamedAfterPattern && shown !== ownName ? shown || "pattern" : name;
    },
    drawings: new StoredDrawings(session, store),
    stepper,
    html: () => writeCopy(source, session, opening),
  };
  return { session, page, fit: !!session.region || (fit && !linked?.view.zoom) };
}

/** Puts the board straight into another document's element. Returns the function that removes it. */
export async function mountPage(parent: HTMLElement, source: Document, name: string) {
  const { session, page, fit } = await openPage(source, name, (to) => localStore(to, name));
  if (fit) session.receiveFitRequest(1);
  return mountApp(parent, session, { page });
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

const unpackFrame = async (packed: string) => readFrame(await unpack(packed).arrayBuffer());

const boardIn = (frame: Frame) => (frame.written ? readWritten(frame.written) : frame.board());

async function stopBoards(source: Document): Promise<Board[]> {
  const packed = textOf(source, "stops").split(" ").filter(Boolean);
  return (await Promise.all(packed.map(unpackFrame))).map(boardIn);
}

function linkedView(own: View, { view, stop }: Saved): View {
  const tour = own._tour?.stops[stop] ? { ...own._tour, shown: stop } : own._tour;
  const puzzle = tour?.shown === own._tour?.shown ? own._puzzle : tour?.stops[stop].view._puzzle;
  return { ...own, playing: false, selection: null, ...view, _tour: tour, _puzzle: puzzle ?? null };
}

function ownRegion({ view, copied, region }: Opening): Bounds | null {
  return view._size && !copied ? regionOf(view, view._size) : readRegion(region);
}

function readWritten({ pattern, start, replayable }: WrittenBoard): Board {
  const shown = parsePattern(pattern);
  return { pattern: shown, start: start ? parsePattern(start) : shown, replayable };
}

function writeCopy(source: Document, session: Session, own: Opening): string {
  const { board, view, history, viewers } = session;
  const { pattern, start, replayable } = board;
  const copied = {
    pattern: patternText(pattern),
    start: start === pattern ? null : patternText(start),
    replayable,
  };
  const lookback = history && savedLookback(history);
  const region = regionOf(view, viewers.size);
  const opening: Opening = { ...own, view, fit: false, region, lookback, copied };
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
