/** Population against generation, over a timeline that goes to any generation. */

import { type Chart, ChartCounter } from "../../../board/chart";
import type { Timeline } from "../../../board/timeline";
import { isPrinting } from "../../canvas/print";
import { changeDetector } from "../../dom/controls";
import { element, setAttributes, setText } from "../../dom/elements";
import { forPointer } from "../../dom/touch";
import type { Panel } from "../../state/panel";
import type { Screen } from "../../state/screen";
import { Plot } from "./plot";

/** The pause between two requests for the chart's points, which leaves time for play. */
const PAUSE_MS = 100;
/** How long a board with no kernel counts at a time, on screen and for paper. */
const COUNT_MS = { screen: 20, paper: 10_000 };

export function chartPanel(screen: Screen): Panel {
  const { session } = screen;
  const plot = new Plot();
  const slider = element("input", { type: "range", "aria-label": "Timeline" });
  const caption = element("span", { class: "quiet" });
  const legend = element("span", { class: "quiet edit-key" }, "edit");
  let chart: Chart | null = null;
  let failure = "";
  let counting = false;
  let hovered: number | null = null;
  /** The generation last asked for, which the controls show until the board reaches it. */
  let requested: number | null = null;
  let endDrag: (() => void) | null = null;

  const hasMoved = changeDetector();
  const counter = new ChartCounter();
  const fail = (error: unknown) => {
    failure = `The chart stops here: ${(error as Error).message}`;
  };
  const countInPage = (timeline: Timeline, milliseconds: number) => {
    try {
      [chart, failure] = [counter.count(timeline, performance.now() + milliseconds), ""];
    } catch (error) {
      fail(error);
    }
  };
  const count = async () => {
    counting = true;
    if (session.history) countInPage(session.history.now, COUNT_MS.screen);
    else
      await session.ask<Chart>({ kind: "chart" }).then((answer) => {
        [chart, failure] = [answer, ""];
      }, fail);
    screen.changed.emit();
    setTimeout(() => {
      counting = false;
      screen.changed.emit();
    }, PAUSE_MS);
  };

  const scrub = (generation: number) => {
    if (generation === (requested ?? session.pattern.generation) && !session.running) return;
    requested = generation;
    session.scrub(generation);
  };
  slider.addEventListener("input", () => scrub(slider.valueAsNumber));
  const release = () => {
    endDrag?.();
    endDrag = null;
  };
  for (const control of [slider, plot.element] as HTMLElement[]) {
    control.addEventListener("pointerdown", ({ button }) => {
      if (button === 0) endDrag = session.group();
    });
    for (const type of ["pointerup", "pointercancel", "lostpointercapture", "blur"]) {
      control.addEventListener(type, release);
    }
  }
  const follow = (event: PointerEvent) => {
    hovered = plot.generationAt(event);
    if (endDrag) scrub(hovered);
    screen.changed.emit();
  };
  plot.element.addEventListener("pointerdown", (event) => {
    plot.element.setPointerCapture(event.pointerId);
    follow(event);
  });
  plot.element.addEventListener("pointermove", follow);
  plot.element.addEventListener("pointerleave", () => {
    hovered = null;
    screen.changed.emit();
  });

  const needsDrawing = changeDetector();
  const printingChanged = changeDetector();
  const update = () => {
    const onPaper = isPrinting(screen);
    if (printingChanged(onPaper) && onPaper && session.history)
      countInPage(session.history.now, COUNT_MS.paper);
    const isUnfinished = chart?.complete === false && !failure;
    const moved = () => hasMoved(session.board, session.running, session.hasKernel);
    if (!counting && (moved() || isUnfinished)) void count();
    if (chart && needsDrawing(chart, screen.size.width)) plot.draw(chart);

    if (!session.arriving) requested = null;
    const generation = requested ?? session.pattern.generation;
    setAttributes(slider, { min: session.past.first, max: session.past.last });
    slider.value = `${generation}`;
    setAttributes(slider, { "aria-valuetext": `Generation ${generation}` });
    plot.point(generation, hovered);
    legend.hidden = !chart?.edits.length;
    const words =
      chart && (onPaper ? printedCaption(chart) : captionFor(chart, hovered, session.running));
    setText(caption, failure || (words ?? ""));
  };

  const heading = element("p", {}, element("b", {}, "Population"), caption, legend);
  return {
    below: element(
      "div",
      { class: "chart" },
      heading,
      plot.yLabels,
      plot.element,
      plot.xLabels,
      slider,
    ),
    update,
  };
}

function printedCaption({ complete, points, first }: Chart): string {
  const [reached] = points.at(-1) ?? [first];
  return complete ? "" : `Counted up to generation ${reached.toLocaleString("en")}.`;
}

function captionFor(chart: Chart, hovered: number | null, running: boolean): string {
  if (chart.first === chart.last) return "Play or step, and the chart follows.";
  if (hovered === null || chart.points.length === 0) {
    return chart.complete || running ? forPointer("Click to go to a generation.") : "Counting…";
  }
  const distance = ([generation]: Chart["points"][number]) => Math.abs(generation - hovered);
  const [generation, population] = chart.points.reduce((a, b) =>
    distance(b) < distance(a) ? b : a,
  );
  return `${population.toLocaleString("en")} at generation ${generation.toLocaleString("en")}`;
}
