/** The clipboard, the file picker and drops, and what stands in where a host denies one. */

import { writeRle } from "../../core/formats/rle";
import { element } from "../dom";
import type { Screen } from "../screen";
import { rleOf, showRle } from "./export";
import { openFile, pasteText } from "./opening";

type ClipboardAction = "copy" | "cut" | "paste";

export function chooseFile(screen: Screen): void {
  const input = element("input", { type: "file" });
  input.addEventListener("change", () => input.files?.[0] && openFile(screen, input.files[0]));
  input.click();
}

export async function paste(screen: Screen): Promise<void> {
  let text = "";
  try {
    text = await navigator.clipboard.readText();
  } catch {
    // Denied, or absent as on plain HTTP: the box below needs no permission.
  }
  if (text.trim()) pasteOrTell(screen, text);
  else
    screen.set({
      sheet: {
        title: "Paste a pattern",
        advice: "RLE, plaintext or an apgcode.",
        label: "Pattern text",
      },
    });
}

/** The selection as RLE, or the board if there is none; null, with a notice, if that is refused. */
function copiedText(screen: Screen): string | null {
  if (!screen.selector.bounds) return rleOf(screen, screen.session.pattern);
  const pattern = screen.selector.copy();
  return pattern && writeRle(pattern);
}

/** As `copiedText`, and the selected cells go. With no selection it is null. */
function cutText(screen: Screen): string | null {
  const text = screen.selector.bounds && screen.editable ? copiedText(screen) : null;
  if (text !== null) screen.selector.clear();
  return text;
}

export const copy = (screen: Screen) => toClipboard(screen, copiedText(screen));
export const cut = (screen: Screen) => toClipboard(screen, cutText(screen));

async function toClipboard(screen: Screen, text: string | null): Promise<void> {
  if (text === null) return;
  try {
    await navigator.clipboard.writeText(text);
    sayCopied(screen);
  } catch {
    showRle(screen, text, "This page may not use the clipboard.");
  }
}

/** Ctrl/⌘-C, X and V need no permission, so they work in every host. */
export function listenToClipboard(
  app: HTMLElement,
  screen: Screen,
  alone: boolean,
  signal: AbortSignal,
): void {
  const listen = (type: ClipboardAction, use: (data: DataTransfer) => void) => {
    const hear = (event: ClipboardEvent) => {
      if (!event.clipboardData || !isForBoard(app, type, alone)) return;
      event.preventDefault();
      event.stopPropagation();
      use(event.clipboardData);
    };
    // Browsers aim these at the selection or the body, and not at a canvas that has the focus.
    addEventListener(type, hear, { capture: true, signal });
  };
  const give = (data: DataTransfer, text: string | null) => {
    if (text === null) return;
    data.setData("text/plain", text);
    sayCopied(screen);
  };
  listen("copy", (data) => give(data, copiedText(screen)));
  listen("cut", (data) => give(data, cutText(screen)));
  listen("paste", (data) => {
    if (!screen.editable) return;
    const text = data.getData("text/plain");
    if (data.files.length > 0 && !text.includes("\n")) void openFile(screen, data.files[0]);
    else pasteOrTell(screen, text);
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
      data.dropEffect = screen.editable ? "copy" : "none";
      if (!screen.editable) return;
      app.toggleAttribute("data-dropping", type !== "drop");
      use?.(data);
    });
  listen("dragenter");
  listen("dragover");
  listen("drop", (data) => {
    if (data.files.length > 1) screen.session.tell("Drop one file at a time.");
    else if (data.files.length === 1) void openFile(screen, data.files[0]);
    else pasteOrTell(screen, data.getData("text/plain"));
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

function pasteOrTell(screen: Screen, text: string): void {
  try {
    pasteText(screen, text);
  } catch (error) {
    screen.session.tell(`Nothing was pasted. ${(error as Error).message}`);
  }
}

function sayCopied(screen: Screen): void {
  screen.set({ toast: { text: "Copied as RLE" } });
}
