/** Takes the board out of the page: as an RLE or macrocell file, a copy of the page, or a link. */

import { patternText } from "../../board/pattern-text";
import { subjectOf } from "../../core/credits";
import { isMacrocell } from "../../core/formats/macrocell";
import { isHeld } from "../../core/hashlife/tree-pattern";
import type { Pattern } from "../../core/pattern";
import { element } from "../dom/elements";
import type { Screen } from "../state/screen";
import { copyText } from "./copy-text";

/** How long a browser is given to start reading a download. */
const DOWNLOAD_MS = 60_000;
const MAX_NAME_LENGTH = 80;
/** A sandboxed frame drops a download silently, and cannot find out whether it did. */
const MAYBE_BLOCKED = "If no download began, this page forbids it.";

/** Null, with a notice, if the page holds only a part of the pattern. */
export function exportedText({ session }: Screen, pattern: Pattern): string | null {
  if (isHeld(pattern)) return patternText(pattern);
  session.tell('This pattern is too large for the page to hold. In Python: life.save("board.mc").');
  return null;
}

export const formatOf = (text: string): string => (isMacrocell(text) ? "macrocell" : "RLE");

export function download(screen: Screen, pattern: Pattern): void {
  const text = exportedText(screen, pattern);
  if (text === null) return;
  const { generation } = pattern;
  const extension = pattern.remote ? ".mc" : ".rle";
  saveFile(screen, generation ? `-generation-${generation}${extension}` : extension, text);
  if (parent !== window) showText(screen, text, MAYBE_BLOCKED);
}

export function showText(screen: Screen, text: string, reason: string): void {
  const advice = `${reason} Copy the text below.`;
  const title = `The cells as ${formatOf(text)}`;
  screen.set({ textPrompt: { title, advice, label: "Pattern text", text } });
}

export function saveCopy(screen: Screen): void {
  if (!screen.page) return;
  saveFile(screen, "-copy.html", screen.page.html());
  if (parent !== window) screen.showToast(`${MAYBE_BLOCKED} Use Copy as RLE.`);
}

export async function share(screen: Screen): Promise<void> {
  const link = screen.page?.link?.();
  if (!link) return;
  const copied = copyText(link);
  const text = await link;
  if (!text) {
    screen.session.tell(
      "This pattern is too large for a link. Use Save a copy, and send the file.",
    );
    return;
  }
  const first = (await copied) ? "The link has been copied." : "Copy the link below.";
  const advice = text.startsWith("file:")
    ? `${first} This page is a file, so it works only on this computer. To send it, use Save a copy.`
    : `${first} It opens this page with the pattern, rule and view that you see now.`;
  screen.set({ textPrompt: { title: "Share this board", advice, label: "Link", text } });
}

function saveFile({ page, session }: Screen, ending: string, text: string): void {
  const name = (page?.name || subjectOf(session.pattern) || "pattern").slice(0, MAX_NAME_LENGTH);
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name + ending }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
