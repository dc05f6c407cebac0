/** From a file or a paste to the board: read here if the page can, and otherwise by Python. */

import { fileEdits, loadEdits } from "../../board/board";
import { LIMITS } from "../../board/limits";
import type { Reading } from "../../core/formats/facts";
import { readPattern } from "../../core/formats/read";
import { BeyondThePage } from "../../core/formats/text";
import type { Pattern } from "../../core/pattern";
import { element } from "../dom/elements";
import type { Screen } from "../state/screen";

/** With a kernel, more cells than this are cheaper to send as their file than as paints. */
const MAX_CELLS_AS_EDITS = 100_000;
const TOO_LARGE = `The board takes at most ${LIMITS.fileBytes / 1e6} MB. In Python, sl.read takes more.`;

/** Puts `pattern` in place of the board, paused and fitted. */
export function openPattern(screen: Screen, pattern: Pattern): void {
  if (!screen.session.edit(loadEdits(pattern))) return;
  afterOpening(screen);
  screen.fit();
}

export function chooseFile(screen: Screen): void {
  const input = element("input", { type: "file" });
  input.addEventListener("change", () => input.files?.[0] && openFile(screen, input.files[0]));
  input.click();
}

export async function openFile(screen: Screen, file: File): Promise<void> {
  try {
    if (file.size > LIMITS.fileBytes) throw new RangeError(TOO_LARGE);
    const content = new Uint8Array(await file.arrayBuffer());
    const reading = readInPage(screen, content);
    if (reading) openPattern(screen, reading.pattern);
    else sendToPython(screen, content);
  } catch (error) {
    screen.session.tell(`${file.name} was not opened. ${(error as Error).message}`);
  }
}

/** Opens `text` on an empty board, and otherwise starts placing it. Throws if it cannot. */
export function pasteText(screen: Screen, text: string): void {
  const { session } = screen;
  const content = new TextEncoder().encode(text);
  if (content.length > LIMITS.fileBytes) throw new RangeError(TOO_LARGE);
  const isEmpty = !session.pattern.remote && session.pattern.cells.population === 0;
  const reading = readInPage(screen, content);
  if (!reading) {
    if (isEmpty) sendToPython(screen, content);
    else
      throw new Error("Only Python can read this, in place of the board. Clear the board first.");
    return;
  }
  const { pattern, name, statesRule } = reading;
  const open = () => openPattern(screen, pattern);
  // Text that names no rule must not replace the one that the user has set.
  const keepsRule = statesRule || pattern.rule.equals(session.pattern.rule);
  // A board that a cut has emptied still has its selection: the user is moving cells, not opening.
  if (isEmpty && keepsRule && !session.view.selection) {
    open();
  } else if (pattern.cells.population === 0) {
    throw new Error("This pattern has no cells.");
  } else {
    session.tell("");
    screen.startPlacement({ name: name || "Pasted pattern", pattern, open });
  }
}

/** Null if only Python can read it. */
function readInPage({ session }: Screen, content: Uint8Array): Reading | null {
  try {
    const cells = session.hasKernel ? MAX_CELLS_AS_EDITS : LIMITS.playPopulation;
    return readPattern(content, { cells, tiles: LIMITS.playTiles });
  } catch (error) {
    if (!(error instanceof BeyondThePage)) throw error;
    if (session.hasKernel) return null;
    throw new Error(
      `${error.message} With no kernel, the board reads RLE, plaintext and apgcodes. ` +
        "Gzip, macrocell, Life 1.05, Life 1.06 and larger patterns need Python.",
    );
  }
}

function sendToPython(screen: Screen, content: Uint8Array): void {
  if (!screen.session.edit(fileEdits(content))) return;
  afterOpening(screen);
  screen.showToast("Sent to Python to read");
}

function afterOpening(screen: Screen): void {
  screen.session.setView({ playing: false });
  screen.session.tell("");
  screen.selector.select(null);
  screen.set({ placement: null });
}
