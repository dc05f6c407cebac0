/** Population against generation, over a timeline that goes to any generation. */

import type { Chart } from "../../board/chart";
import { changeDetector } from "../controls";
import { element, setAttributes, setText } from "../dom";
import type { Panel } from "../panel";
import type { Screen } from "../screen";
import { Plot } from "./plot";

/** The rest between two countings, which leaves time for play. */
const REST_MS = 100;

export function chartPanel(screen: Screen): Panel {
  const { session } = screen;
  const plot = new Plot();
  const slider = element("input", { type: "range", "aria-label": "Timeline" });
  const remark = element("span", { class: "quiet" });
  const legend = element("span", { class: "quiet edit-key" }, "edit");
  let chart: Chart | null = null;
  let fault = "";
  let counting = false;
  let hovered: number | null = null;
  /** Where the board was last sent, which the controls show until it is there. */
  let sent: number | null = null;
  let endDrag: (() => void) | null = null;

  const hasMoved = changeDetector();
  const count = async () => {
    counting = true;
    try {
      [chart, fault] = [await session.chart(), ""];
    } catch (error) {
      fault = `The chart stops here: ${(error as Error).message}`;
    }
    screen.changed.emit();
    setTimeout(() => {
      counting = false;
      screen.changed.emit();
    }, REST_MS);
  };

  const scrub = (generation: number) => {
    if (generation === (sent ?? session.pattern.generation) && !session.running) return;
    sent = generation;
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
  const update = () => {
    const isUnfinished = chart?.complete === false && !fault;
    const moved = () => hasMoved(session.board, session.running, session.hasKernel);
    if (!counting && (moved() || isUnfinished)) void count();
    if (chart && needsDrawing(chart, screen.size.width)) plot.draw(chart);

    if (!session.arriving) sent = null;
    const generation = sent ?? session.pattern.generation;
    setAttributes(slider, { min: session.past.first, max: session.past.last });
    slider.value = `${generation}`;
    setAttributes(slider, { "aria-valuetext": `Generation ${generation}` });
    plot.point(generation, hovered);
    legend.hidden = !chart?.edits.length;
    setText(remark, fault || (chart ? remarkOn(chart, hovered, session.running) : ""));
  };

  const heading = element("p", {}, element("b", {}, "Population"), remark, legend);
  return {
    below: element(
      "div",
      { class: "chart" },
      heading,
      plot.heights,
      plot.element,
      plot.times,
      slider,
    ),
    update,
  };
}

function remarkOn(chart: Chart, hovered: number | null, running: boolean): string {
  if (chart.first === chart.last) return "Play or step, and the chart follows.";
  if (hovered === null || chart.points.length === 0) {
    return chart.complete || running ? "Click to go to a generation." : "Counting…";
  }
  const away = ([generation]: Chart["points"][number]) => Math.abs(generation - hovered);
  const [generation, population] = chart.points.reduce((a, b) => (away(b) < away(a) ? b : a));
  return `${population.toLocaleString("en")} at generation ${generation.toLocaleString("en")}`;
}
