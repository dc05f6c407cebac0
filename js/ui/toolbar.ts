import { commandButtons } from "./command-buttons";
import type { CommandName } from "./commands";
import { element, type Part, setAttributes, setText } from "./dom";
import { menu } from "./menu";
import type { Screen } from "./screen";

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
 * As the board narrows, the `spacious` buttons hide and then the `roomy` ones, and the menu's
 * `snug` and `cramped` entries show instead. At the narrowest the two halves take a row each.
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
      button("play", "primary worded"),
      button("back"),
      button("step"),
      button("reset"),
      speed.element,
      span("spacer"),
      span("set", button("undo"), button("redo")),
    ),
    span(
      "half",
      span("set", button("soup", "roomy"), button("clear", "roomy"), button("select")),
      span(
        "set",
        button("move"),
        button("zoomOut", "roomy"),
        button("zoomIn", "roomy"),
        button("fit"),
      ),
      span("spacer"),
      button("patterns", "wordy"),
      button("explain", "worded"),
      button("rule", "worded"),
      button("chart", "spacious"),
      button("large", "spacious"),
      menu(
        [
          ...entries("", "startOver"),
          ...entries("cramped", "soup", "clear"),
          ...entries("", "selectAll", "open", "paste", "copy"),
          ...entries("", "download", "downloadOriginal", "downloadEdited", "saveCopy", "share"),
        ],
        [
          ...entries("", "rewind", "goTo"),
          ...entries("cramped", "zoomIn", "zoomOut"),
          ...entries("snug", "chart", "large"),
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
  const figure = element("span", { "aria-hidden": "true" });
  slider.addEventListener("input", () => session.setView({ speed: SPEEDS[slider.valueAsNumber] }));
  const update = () => {
    const { speed } = session.view;
    const power = Math.log2(speed);
    const text =
      power > 10 && Number.isInteger(power) ? `2^${power}` : `${Number(speed.toPrecision(4))}`;
    slider.value = `${Math.max(
      0,
      SPEEDS.findLastIndex((notch) => notch <= speed),
    )}`;
    setAttributes(slider, { "aria-valuetext": `${text} generations a second` });
    setText(figure, `${text}/s`);
  };
  return { element: element("span", { class: "speed" }, slider, figure), update };
}
