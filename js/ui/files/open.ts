/** From a file or a paste to the board: read here if the page can, and otherwise by Python. */

import { fileEdits, loadEdits } from "../../board/board";
import { LIMITS } from "../../board/limits";
import { readWithoutKernel } from "../../board/pattern-text";
import type { Reading } from "../../core/formats/metadata";
import { readPattern } from "../../core/formats/read";
import { TooLargeForThePage } from "../../core/formats/runs";
import { BeyondThePage } from "../../core/formats/text";
import { type Pattern, populationOf } from "../../core/pattern";
import { parseRule } from "../../core/rule-text";
import { element } from "../dom/elements";
import type { Screen } from "../state/screen";

/** With a kernel, more cells than this are cheaper to send as their file than as paints. */
const MAX_CELLS_AS_EDITS = 100_000;
const TOO_LARGE = `The board takes at most ${LIMITS.fileBytes / 1e6} MB. In Python, sl.read takes more.`;
/** JSON may double a text's size, and a question is one message. */
const MAX_BYTES_TO_ASK = LIMITS.messageBytes / 2;
const TOO_LARGE_TO_PLACE = "This is too large to place. Clear the board first, and it will open.";
const SENT = "Sent to Python to read";
const OPEN_ELSEWHERE = "This page has no Python. Open it on a board in a notebook, or in Golly.";
const CONVERT =
  "This page has no Python. Give it RLE, macrocell or rows of . and O, or open it on a board " +
  "in a notebook. To convert a file: sparselife run FILE -n 0 -o new.rle";

interface PasteAnswer {
  /** Empty if there are too many cells to place. */
  rle: string;
  warning: string;
}

/** Puts `pattern` in place of the board, paused and fitted. False if that is refused. */
export function openPattern(screen: Screen, pattern: Pattern): boolean {
  if (!screen.session.edit(loadEdits(pattern))) return false;
  afterOpening(screen);
  screen.fit();
  return true;
}

export function chooseFile(screen: Screen): void {
  const input = element("input", { type: "file" });
  input.addEventListener("change", () => input.files?.[0] && openFile(screen, input.files[0]));
  input.click();
}

export async function openFile(screen: Screen, file: File): Promise<void> {
  try {
    if (file.size > LIMITS.fileBytes) throw new RangeError(TOO_LARGE);
    const text = await textOf(screen.session.hasKernel ? file : await unzipped(file));
    // Python also reads the encodings in which the browser has lost a letter.
    const isLossy = text.includes("\ufffd") && screen.session.hasKernel;
    const reading = isLossy ? null : readInPage(screen, text);
    if (reading) openReading(screen, reading);
    else sendToPython(screen, new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    screen.session.tell(`${file.name} was not opened. ${(error as Error).message}`);
  }
}

/** Unlike `file.text()`, this follows a byte-order mark. */
function textOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** What is not gzip is returned as it is. */
async function unzipped(file: Blob): Promise<Blob> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) return file;
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const pieces = [];
  for (let size = 0; size <= LIMITS.fileBytes; ) {
    const { value } = await reader.read().catch(() => {
      throw new Error("Its gzip data is damaged or cut short.");
    });
    if (!value) return new Blob(pieces);
    pieces.push(value);
    size += value.length;
  }
  throw new RangeError(TOO_LARGE);
}

/** Opens `text` on an empty board, and otherwise starts placing it. Throws if it cannot. */
export function pasteText(screen: Screen, text: string, prefersOpening = false): void {
  const content = new TextEncoder().encode(text);
  if (content.length > LIMITS.fileBytes) throw new RangeError(TOO_LARGE);
  const reading = readInPage(screen, text);
  if (reading) usePaste(screen, reading, prefersOpening);
  else if (content.length <= MAX_BYTES_TO_ASK) void askPython(screen, text, prefersOpening);
  else openLargePaste(screen, content, prefersOpening);
}

function usePaste(screen: Screen, reading: Reading, prefersOpening: boolean, warning = ""): void {
  const { session } = screen;
  const { pattern, name, statesRule } = reading;
  const open = () => openReading(screen, reading, warning);
  // Text that names no rule must not replace the one that the user has set.
  const keepsRule = statesRule || pattern.rule.equals(session.pattern.rule);
  // A board that a cut has emptied still has its selection: the user is moving cells, not opening.
  // With a goal, where the cells go is part of the answer.
  const opens = prefersOpening || (isEmpty(screen) && !session.view.selection && !session.puzzle);
  if (pattern.remote) {
    if (!opens) throw new Error(TOO_LARGE_TO_PLACE);
    open();
    return;
  }
  if (pattern.cells.population === 0 && !(isEmpty(screen) && opens && keepsRule)) {
    throw new Error(`This pattern has no cells. ${warning}`.trim());
  }
  if (opens && keepsRule) {
    open();
  } else {
    session.tell(warning);
    screen.startPlacement({ name: name || "Pasted pattern", pattern, open });
  }
}

/** Python turns the text into RLE, which is then pasted as any other is. */
async function askPython(screen: Screen, text: string, prefersOpening: boolean): Promise<void> {
  const { session } = screen;
  screen.showToast(SENT);
  try {
    const { rle, warning } = await session.ask<PasteAnswer>({ kind: "paste", text });
    const reading = rle ? readInPage(screen, rle) : null;
    if (!reading) return openLargePaste(screen, new TextEncoder().encode(text), prefersOpening);
    const statesRule = !reading.pattern.rule.equals(parseRule("B3/S23"));
    usePaste(screen, { ...reading, statesRule }, prefersOpening, warning);
  } catch (error) {
    session.tell(`Nothing was pasted. ${(error as Error).message}`);
  }
}

function openLargePaste(screen: Screen, content: Uint8Array, prefersOpening: boolean): void {
  if (prefersOpening || isEmpty(screen)) sendToPython(screen, content);
  else throw new Error(TOO_LARGE_TO_PLACE);
}

function openReading(screen: Screen, { pattern }: Reading, warning = ""): void {
  if (!openPattern(screen, pattern)) return;
  const hasComments = !!pattern.info?.comments.length;
  const ignored = hasComments ? " Its comments, and any text after its end, were ignored." : "";
  screen.session.tell(warning || (populationOf(pattern) ? "" : `No cells were read.${ignored}`));
}

const isEmpty = ({ session }: Screen) =>
  !session.pattern.remote && session.pattern.cells.population === 0;

/** Null if only Python can read it. */
function readInPage({ session }: Screen, text: string): Reading | null {
  try {
    const cells = session.hasKernel ? MAX_CELLS_AS_EDITS : LIMITS.playPopulation;
    const read = session.hasKernel ? readPattern : readWithoutKernel;
    return read(text, { cells, tiles: LIMITS.playTiles });
  } catch (error) {
    if (!(error instanceof BeyondThePage)) throw error;
    if (session.hasKernel) return null;
    const advice = error instanceof TooLargeForThePage ? OPEN_ELSEWHERE : CONVERT;
    throw new Error(`${error.message} ${advice}`);
  }
}

function sendToPython(screen: Screen, content: Uint8Array): void {
  if (!screen.session.edit(fileEdits(content))) return;
  afterOpening(screen);
  screen.showToast(SENT);
}

function afterOpening(screen: Screen): void {
  screen.session.setView({ playing: false });
  screen.session.tell("");
  screen.selector.select(null);
  screen.set({ placement: null });
}
