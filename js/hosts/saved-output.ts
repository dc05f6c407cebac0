/** The page's part in the output that Python's `widget/saved_output.py` keeps for a reopened notebook. */

import type { AnyModel } from "@anywidget/types";
import type { Frame } from "../board/frame";
import { LIMITS } from "../board/limits";
import { readWithoutKernel } from "../board/pattern-text";
import type { Outbox } from "../board/sender";
import type { Pattern } from "../core/pattern";
import { element } from "../ui/dom/elements";

type Bundle = Record<string, unknown>;

/** What is used of JupyterLab's notebook model. Other hosts have none. */
interface Outputs {
  length: number;
  get(index: number): { data: Bundle; setData(options: { data: Bundle }): void };
}
interface LabManager {
  context?: {
    model?: { cells?: Iterable<{ outputs?: Outputs }> };
    save(): Promise<void>;
    saveState?: Record<
      "connect" | "disconnect",
      (slot: (_: unknown, state: string) => void) => void
    >;
  };
}

/** In JupyterLab, only the one beside this view, since a copy of the notebook may be open too. */
export function hideSavedOutput(model: AnyModel, view: HTMLElement): void {
  const id = model.get("_saved_output");
  const selectors = [
    `.jp-OutputArea:has(.sparselife-live-${id}) > :has(.sparselife-saved-${id})`,
    `.sparselife-saved-${id}:not(.jp-Notebook *)`,
  ];
  view.classList.add(`sparselife-live-${id}`);
  view.append(element("style", {}, `${selectors} { display: none !important }`));
}

/** The drawings in the saved output beside `view`, newest first, but for any that is too large. */
export function storedDrawings(model: AnyModel, view: HTMLElement | undefined): Pattern[] {
  // JupyterLab may take a cell that is out of sight out of the document.
  const outputs = view?.closest(".jp-OutputArea") ?? document;
  const saved = outputs.querySelector(`.sparselife-saved-${model.get("_saved_output")}`);
  const texts = [...(saved?.querySelectorAll<HTMLElement>("pre[data-age]") ?? [])];
  texts.sort((a, b) => Number(a.dataset.age) - Number(b.dataset.age));
  const limits = { cells: LIMITS.playPopulation, tiles: Infinity };
  return texts.flatMap(({ textContent }) => {
    try {
      return readWithoutKernel(textContent ?? "", limits).pattern;
    } catch {
      return [];
    }
  });
}

/** After a reload, JupyterLab ignores a kernel's updates to earlier outputs, so the page makes them. */
export function updateSavedOutputAfterReload(model: AnyModel): void {
  const cells = (model.widget_manager as LabManager | undefined)?.context?.model?.cells;
  if (!cells || model.get("_restored") === 0) return;
  const mark = `sparselife-saved-${model.get("_saved_output")}`;
  model.on("msg:custom", ({ savedOutput }: { savedOutput?: Bundle }) => {
    if (!savedOutput) return;
    for (const { outputs } of cells) {
      for (let index = 0; outputs && index < outputs.length; index++) {
        const output = outputs.get(index);
        const html = `${output.data["text/html"]}`;
        if (html.includes(mark) && html !== savedOutput["text/html"]) {
          output.setData({ data: savedOutput });
        }
      }
    }
  });
  model.send({ wantsSavedOutput: true });
}

/**
 * An edit reaches the saved output by way of Python, so a save just after a click misses it. The
 * notebook is then saved again, once the output has caught up.
 */
export function saveAgainIfBehind(model: AnyModel, first: Frame) {
  const context = (model.widget_manager as LabManager | undefined)?.context;
  let [frame, stored] = [first, first.drawings];
  let sent = { page: "", number: 0 };
  let [isSaving, isOwed] = [false, false];

  const isBehind = () =>
    (frame.writers[sent.page]?.applied ?? 0) < sent.number || frame.drawings !== stored;
  const saveIfOwed = () => {
    // JupyterLab would take a save that is under way for another program's change.
    if (!isOwed || isSaving || isBehind()) return;
    isOwed = false;
    context?.save().catch(() => {}); // JupyterLab shows why a save failed.
  };
  const onSaveState = (_: unknown, state: string) => {
    isSaving = state === "started";
    if (isSaving) isOwed = isBehind();
    else saveIfOwed();
  };
  context?.saveState?.connect(onSaveState);
  model.on("msg:custom", ({ storedDrawings }: { storedDrawings?: number }) => {
    stored = storedDrawings ?? stored;
    saveIfOwed();
  });
  return {
    noteOutbox({ page, edits }: Outbox) {
      const number = edits.findLast(({ kind }) => kind !== "advance")?.number;
      if (number) sent = { page, number };
    },
    noteFrame(next: Frame) {
      frame = next;
      saveIfOwed();
    },
    stop: () => context?.saveState?.disconnect(onSaveState),
  };
}
