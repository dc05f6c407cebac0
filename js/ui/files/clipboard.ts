/** The clipboard and drag-and-drop, with a dialog where a host denies the clipboard. */

import { writeRle } from "../../core/formats/rle";
import { takesInput } from "../commands/offered";
import type { Screen } from "../state/screen";
import { copyText } from "./copy-text";
import { exportedText, formatOf, showText } from "./export";
import { openFile, pasteText } from "./open";

const copied = (text: string) => `Copied as ${formatOf(text)}`;

type ClipboardAction = "copy" | "cut" | "paste";

export async function paste(screen: Screen): Promise<void> {
  let text = "";
  try {
    text = await navigator.clipboard.readText();
  } catch {
    // Denied, or missing as on plain HTTP: the box below needs no permission.
  }
  if (text.trim()) tryPaste(screen, text);
  else
    screen.set({
      textPrompt: {
        title: "Paste a pattern",
        advice: "RLE, plaintext or an apgcode.",
        label: "Pattern text",
      },
    });
}

/** The selection as RLE, or the board if there is none; null, with a notice, if that is refused. */
function copiedText(screen: Screen): string | null {
  if (!screen.selector.bounds) return exportedText(screen, screen.session.pattern);
  const pattern = screen.selector.copy();
  return pattern && writeRle(pattern);
}

/** As `copiedText`, and clears the selected cells. With no selection it is null. */
function cutText(screen: Screen): string | null {
  const text =
    screen.selector.bounds && takesInput(screen.session.view) ? copiedText(screen) : null;
  if (text !== null) screen.selector.clear();
  return text;
}

export const copy = (screen: Screen) => toClipboard(screen, copiedText(screen));
export const cut = (screen: Screen) => toClipboard(screen, cutText(screen));

async function toClipboard(screen: Screen, text: string | null): Promise<void> {
  if (text === null) return;
  if (await copyText(text)) screen.showToast(copied(text));
  else showText(screen, text, "This page may not use the clipboard.");
}

/** Ctrl/⌘-C, X and V need no permission, so they work in every host. */
export function listenToClipboard(
  app: HTMLElement,
  screen: Screen,
  alone: boolean,
  signal: AbortSignal,
): void {
  const listen = (type: ClipboardAction, use: (data: DataTransfer) => void) => {
    const handle = (event: ClipboardEvent) => {
      if (!event.clipboardData || !isForBoard(app, type, alone)) return;
      event.preventDefault();
      event.stopPropagation();
      use(event.clipboardData);
    };
    // Browsers dispatch these to the selection or the body, and not to a canvas that has the focus.
    addEventListener(type, handle, { capture: true, signal });
  };
  const writeText = (data: DataTransfer, text: string | null) => {
    if (text === null) return;
    data.setData("text/plain", text);
    screen.showToast(copied(text));
  };
  listen("copy", (data) => writeText(data, copiedText(screen)));
  listen("cut", (data) => writeText(data, cutText(screen)));
  listen("paste", (data) => {
    if (!takesInput(screen.session.view)) return;
    const text = data.getData("text/plain");
    if (data.files.length > 0 && !text.includes("\n")) void openFile(screen, data.files[0]);
    else tryPaste(screen, text);
  });
}

export function listenToDrops(app: HTMLElement, screen: Screen): void {
  const listen = (type: "dragenter" | "dragover" | "drop", use?: (data: DataTransfer) => void) =>
    app.addEventListener(type, (event) => {
      const data = event.dataTransfer;
      const isText = data?.types.includes("text/plain") && !isTextField(event.target);
      if (!data || !(isText || data.types.includes("Files"))) return;
      // The host would open the file, or attach it to a cell.
      event.preventDefault();
      event.stopPropagation();
      data.dropEffect = takesInput(screen.session.view) ? "copy" : "none";
      if (!takesInput(screen.session.view)) return;
      app.toggleAttribute("data-dropping", type !== "drop");
      use?.(data);
    });
  listen("dragenter");
  listen("dragover");
  listen("drop", (data) => {
    if (data.files.length > 1) screen.session.tell("Drop one file at a time.");
    else if (data.files.length === 1) void openFile(screen, data.files[0]);
    else tryPaste(screen, data.getData("text/plain"));
  });
  app.addEventListener("dragleave", () => app.removeAttribute("data-dropping"));
}

function isForBoard(app: HTMLElement, type: ClipboardAction, alone: boolean): boolean {
  const { activeElement } = app.getRootNode() as ShadowRoot;
  if (activeElement instanceof HTMLCanvasElement) return true;
  if (isTextField(activeElement) || app.querySelector("dialog[open]")) return false;
  if (type !== "paste" && getSelection()?.toString()) return false;
  return alone || activeElement !== null;
}

function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("textarea, input[type='text']");
}

function tryPaste(screen: Screen, text: string): void {
  try {
    pasteText(screen, text);
  } catch (error) {
    screen.session.tell(`Nothing was pasted. ${(error as Error).message}`);
  }
}
