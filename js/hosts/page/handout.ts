/** Draws every stop of a page's tours ahead of printing, which gives a frame no time to. */

import { populationOf } from "../../core/pattern";
import { ruleText } from "../../core/rule-text";
import { stopPicture } from "../../ui/canvas/stop-picture";
import { changeDetector } from "../../ui/dom/controls";
import type { PrintedStop } from "./printed-stops";
import { openPage } from "./published";
import type { PageBoard } from "./row";

/** How long drawing may keep the page from answering. */
const SLICE_MS = 100;

/** Calls `show` with the stops to print before and after the boards, and again when those change. */
export async function prepareHandout(
  boards: readonly PageBoard[],
  show: (before: PrintedStop[], after: PrintedStop[]) => void,
): Promise<void> {
  const tours = boards.filter(({ session }) => session.view._tour);
  if (tours.length === 0) return;
  const stops = await Promise.all(tours.map(drawStops));
  const changed = changeDetector();
  const update = () => {
    // The board itself prints in its stop's place, with its panel and the reader's changes.
    const shown = tours.map(({ session }) => session.view._tour?.shown ?? 0);
    if (!changed(...shown)) return;
    show(
      stops.flatMap((own, n) => own.slice(0, shown[n])),
      stops.flatMap((own, n) => own.slice(shown[n] + 1)),
    );
  };
  for (const { session } of tours) session.changed.listen(update);
  update();
}

async function drawStops({ source, parent }: PageBoard): Promise<PrintedStop[]> {
  const { session } = await openPage(source, "", () => ({ add() {}, remove() {} }));
  const stops = session.view._tour?.stops ?? [];
  const drawn: PrintedStop[] = [];
  let deadline = performance.now() + SLICE_MS;
  for (const [index, { caption }] of stops.entries()) {
    const picture = stopPicture(session, index, parent.clientWidth);
    const { pattern } = session;
    const status = [
      `Stop ${index + 1} of ${stops.length}`,
      `Generation ${pattern.generation.toLocaleString("en")}`,
      `Population ${populationOf(pattern).toLocaleString("en")}`,
      `Rule ${ruleText(pattern.rule)}`,
    ];
    const task = session.view._puzzle?.task;
    drawn.push({
      caption: task ? `${caption}\n${task}` : caption,
      picture,
      status: status.join(" · "),
    });
    if (performance.now() < deadline) continue;
    // A timer would be slowed down in a frame that is out of sight.
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    deadline = performance.now() + SLICE_MS;
  }
  return drawn;
}
