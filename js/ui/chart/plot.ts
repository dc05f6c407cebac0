/** The chart's picture. Shapes stretch with it, and words keep their size. */

import type { Chart } from "../../board/chart";
import { clamp } from "../camera";
import { element, setAttributes, svgElement } from "../dom";
import { roundStep, ticks, tickText } from "./scale";

const SIDE = 1000;
const DIGIT_EMS = 0.65;

export class Plot {
  readonly #line = svgElement("path", { class: "line" });
  readonly #area = svgElement("path", { class: "area" });
  readonly #rules = svgElement("path", { class: "rules" });
  readonly #edits = svgElement("path", { class: "edits" });
  readonly #present = element("i", { class: "present" });
  readonly #future = element("i", { class: "future" });
  readonly #aim = element("i", { class: "aim" });
  readonly heights = element("div", { class: "heights", "aria-hidden": "true" });
  readonly times = element("div", { class: "times", "aria-hidden": "true" });
  readonly element = element(
    "div",
    { class: "plot", role: "img", "aria-label": "Population against generation" },
    svgElement(
      "svg",
      { viewBox: `0 0 ${SIDE} ${SIDE}`, preserveAspectRatio: "none" },
      ...[this.#rules, this.#area, this.#edits, this.#line],
    ),
    ...[this.#future, this.#aim, this.#present],
  );
  #first = 0;
  #last = 0;

  draw({ first, last, points, edits }: Chart): void {
    [this.#first, this.#last] = [first, last];
    const populations = points.map(([, population]) => population);
    const most = Math.max(0, ...populations);
    const rise = roundStep(Math.max(most, 1), 4);
    const top = rise * Math.ceil(Math.max(most, 1) / rise);
    const x = (generation: number) => (SIDE * this.#across(generation)).toFixed(2);
    const y = (population: number) => (SIDE * (1 - population / top)).toFixed(1);

    const path = points.map(([generation, n]) => `${x(generation)} ${y(n)}`).join("L");
    const levels = ticks(0, top, rise);
    setAttributes(this.#line, { d: path && `M${path}h0` });
    setAttributes(this.#area, { d: path && `M${path}V${SIDE}H${x(points[0][0])}Z` });
    setAttributes(this.#rules, { d: levels.map((level) => `M0 ${y(level)}H${SIDE}`).join("") });
    setAttributes(this.#edits, { d: edits.map((edit) => `M${x(edit)} 0V${SIDE}`).join("") });
    setAttributes(this.element, {
      "aria-label": `Population from generation ${first} to ${last}: at least ${Math.min(most, ...populations)}, at most ${most}`,
    });

    this.heights.replaceChildren(
      ...levels.reverse().map((level) => element("span", {}, tickText(level, rise))),
    );
    const em = Number.parseFloat(getComputedStyle(this.times).fontSize);
    const room = em * (3 + DIGIT_EMS * last.toLocaleString("en").length);
    const run = roundStep(Math.max(last - first, 1), clamp(this.times.clientWidth / room, 1, 10));
    this.times.replaceChildren(
      ...ticks(first, last, run).map((generation) => {
        const label = element("span", {}, tickText(generation, run));
        label.style.setProperty("--at", `${this.#across(generation)}`);
        return label;
      }),
    );
  }

  /** Marks the board's generation, and the one that the pointer is on. */
  point(present: number, aim: number | null): void {
    this.element.style.setProperty("--present", `${this.#across(present)}`);
    this.element.style.setProperty("--aim", `${this.#across(aim ?? 0)}`);
    this.#aim.hidden = aim === null;
    this.#future.hidden = present >= this.#last;
  }

  generationAt({ clientX }: MouseEvent): number {
    const { left, width } = this.element.getBoundingClientRect();
    const across = clamp((clientX - left) / width, 0, 1);
    return this.#first + Math.round(across * (this.#last - this.#first));
  }

  #across(generation: number): number {
    return clamp((generation - this.#first) / Math.max(this.#last - this.#first, 1), 0, 1);
  }
}
