import { commandButtons } from "../commands/buttons";
import type { CommandName } from "../commands/commands";
import { element, type Part, setAttributes, setText } from "../dom/elements";
import type { Screen } from "../state/screen";
import { menu } from "./menu";

const SPEEDS = [
  1,
  2,
  3,
  5,
  10,
  15,
  20,
  30,
  60,
  ...[7, 8, 10, 12, 14, 16, 20, 24, 30].map((n) => 2 ** n),
];

/**
 * The `from-` and `below-` classes show a button only at some widths, so that what leaves the bar
 * appears in the menu. At the narrowest, the two halves take a row each.
 */
export function toolbar(screen: Screen): Part {
  const buttons = commandButtons(screen);
  const speed = speedSlider(screen);
  const button = buttons.add;
  const entries = (style: string, ...names: CommandName[]) =>
    names.map((name) => button(name, `entry ${style}`));
  const span = (style: string, ...children: HTMLElement[]) =>
    element("span", { class: style }, ...children);
  const bar = element(
    "div",
    { class: "toolbar", role: "group", "aria-label": "Board controls" },
    span(
      "half time",
      button("play", "primary labelled"),
      button("back"),
      button("step"),
      button("reset"),
      speed.element,
      span("spacer"),
      span("set", button("undo"), button("redo")),
    ),
    span(
      "half",
      span("set", button("soup", "from-medium"), button("clear", "from-medium"), button("select")),
      span(
        "set",
        button("pan"),
        button("zoomOut", "from-medium"),
        button("zoomIn", "from-medium"),
        button("fit"),
      ),
      span("spacer"),
      button("patterns", "labelled-if-wide"),
      button("explain", "labelled"),
      button("rule", "labelled"),
      button("chart", "from-wide"),
      button("large", "from-wide"),
      menu(
        [
          ...entries("", "startOver"),
          ...entries("below-medium", "soup", "clear"),
          ...entries("", "selectAll", "open", "paste", "copy"),
          ...entries("", "download", "downloadOriginal", "downloadEdited", "saveCopy", "share"),
        ],
        [
          ...entries("", "rewind", "goTo"),
          ...entries("below-medium", "zoomIn", "zoomOut"),
          ...entries("below-wide", "chart", "large"),
          ...entries("", "identify", "census", "follow", "changes", "theme", "help"),
        ],
      ),
    ),
  );
  const update = () => {
    buttons.update();
    speed.update();
  };
  return { element: bar, update };
}

function speedSlider({ session }: Screen): Part {
  const slider = element("input", {
    type: "range",
    max: SPEEDS.length - 1,
    "aria-label": "Speed",
    title: "Generations a second",
  });
  const readout = element("span", { "aria-hidden": "true" });
  slider.addEventListener("input", () => session.setView({ speed: SPEEDS[slider.valueAsNumber] }));
  const update = () => {
    const { speed } = session.view;
    const power = Math.log2(speed);
    const text =
      power > 10 && Number.isInteger(power) ? `2^${power}` : `${Number(speed.toPrecision(4))}`;
    slider.value = `${Math.max(
      0,
      SPEEDS.findLastIndex((preset) => preset <= speed),
    )}`;
    setAttributes(slider, { "aria-valuetext": `${text} generations a second` });
    setText(readout, `${text}/s`);
  };
  return { element: element("span", { class: "speed" }, slider, readout), update };
}
