/** The chart's picture. Shapes stretch with it, and text keeps its size. */

import type { Chart } from "../../../board/chart";
import { element, setAttributes, svgElement } from "../../dom/elements";
import { clamp } from "../../draw/camera";
import { roundStep, ticks, tickText } from "./scale";

const SIDE = 1000;
const DIGIT_EMS = 0.65;

export class Plot {
  readonly #line = svgElement("path", { class: "line" });
  readonly #area = svgElement("path", { class: "area" });
  readonly #gridLines = svgElement("path", { class: "rules" });
  readonly #edits = svgElement("path", { class: "edits" });
  readonly #present = element("i", { class: "present" });
  readonly #future = element("i", { class: "future" });
  readonly #hover = element("i", { class: "hover" });
  readonly yLabels = element("div", { class: "heights", "aria-hidden": "true" });
  readonly xLabels = element("div", { class: "times", "aria-hidden": "true" });
  readonly element = element(
    "div",
    { class: "plot", role: "img", "aria-label": "Population against generation" },
    svgElement(
      "svg",
      { viewBox: `0 0 ${SIDE} ${SIDE}`, preserveAspectRatio: "none" },
      ...[this.#gridLines, this.#area, this.#edits, this.#line],
    ),
    ...[this.#future, this.#hover, this.#present],
  );
  #first = 0;
  #last = 0;

  draw({ first, last, points, edits }: Chart): void {
    [this.#first, this.#last] = [first, last];
    const populations = points.map(([, population]) => population);
    const most = Math.max(0, ...populations);
    const yStep = roundStep(Math.max(most, 1), 4);
    const top = yStep * Math.ceil(Math.max(most, 1) / yStep);
    const x = (generation: number) => (SIDE * this.#fractionAt(generation)).toFixed(2);
    const y = (population: number) => (SIDE * (1 - population / top)).toFixed(1);

    const path = points.map(([generation, n]) => `${x(generation)} ${y(n)}`).join("L");
    const levels = ticks(0, top, yStep);
    setAttributes(this.#line, { d: path && `M${path}h0` });
    setAttributes(this.#area, { d: path && `M${path}V${SIDE}H${x(points[0][0])}Z` });
    setAttributes(this.#gridLines, { d: levels.map((level) => `M0 ${y(level)}H${SIDE}`).join("") });
    setAttributes(this.#edits, { d: edits.map((edit) => `M${x(edit)} 0V${SIDE}`).join("") });
    setAttributes(this.element, {
      "aria-label": `Population from generation ${first} to ${last}: at least ${Math.min(most, ...populations)}, at most ${most}`,
    });

    this.yLabels.replaceChildren(
      ...levels.reverse().map((level) => element("span", {}, tickText(level, yStep))),
    );
    const em = Number.parseFloat(getComputedStyle(this.xLabels).fontSize);
    const room = em * (3 + DIGIT_EMS * last.toLocaleString("en").length);
    const xStep = roundStep(
      Math.max(last - first, 1),
      clamp(this.xLabels.clientWidth / room, 1, 10),
    );
    this.xLabels.replaceChildren(
      ...ticks(first, last, xStep).map((generation) => {
        const label = element("span", {}, tickText(generation, xStep));
        label.style.setProperty("--at", `${this.#fractionAt(generation)}`);
        return label;
      }),
    );
  }

  /** Marks the board's generation, and the one that the pointer is on. */
  point(present: number, hover: number | null): void {
    this.element.style.setProperty("--present", `${this.#fractionAt(present)}`);
    this.element.style.setProperty("--hover", `${this.#fractionAt(hover ?? 0)}`);
    this.#hover.hidden = hover === null;
    this.#future.hidden = present >= this.#last;
  }

  generationAt({ clientX }: MouseEvent): number {
    const { left, width } = this.element.getBoundingClientRect();
    const across = clamp((clientX - left) / width, 0, 1);
    return this.#first + Math.round(across * (this.#last - this.#first));
  }

  #fractionAt(generation: number): number {
    return clamp((generation - this.#first) / Math.max(this.#last - this.#first, 1), 0, 1);
  }
}
