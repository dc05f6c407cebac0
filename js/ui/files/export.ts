/** Takes the board out of the page: as an RLE file, a copy of the page, or a link. */

import { writeRle } from "../../core/formats/rle";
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
export function rleOf({ session }: Screen, pattern: Pattern): string | null {
  if (!pattern.remote) return writeRle(pattern);
  session.tell('This pattern is too large for the page to hold. In Python: life.save("board.mc").');
  return null;
}

export function download(screen: Screen, pattern: Pattern): void {
  const text = rleOf(screen, pattern);
  if (text === null) return;
  const { generation } = pattern;
  saveFile(screen, generation ? `-generation-${generation}.rle` : ".rle", text);
  if (parent !== window) showRle(screen, text, MAYBE_BLOCKED);
}

export function showRle(screen: Screen, text: string, reason: string): void {
  const advice = `${reason} Copy the text below.`;
  screen.set({ textPrompt: { title: "The cells as RLE", advice, label: "Pattern text", text } });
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
  const name = (page?.name || session.pattern.info?.name || "pattern").slice(0, MAX_NAME_LENGTH);
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name + ending }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
