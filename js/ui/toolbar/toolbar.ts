import { shows } from "../../board/view";
import { commandButtons } from "../commands/buttons";
import type { CommandName } from "../commands/commands";
import { changeDetector } from "../dom/controls";
import { element, type Part, setAttributes, setText } from "../dom/elements";
import type { Screen } from "../state/screen";
import { compact } from "./compact";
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

const SHOWN = ":scope > :not(.set, .spacer, [hidden]), .set > :not([hidden])";

/**
 * Where room is short, a `from-` button leaves the bar and its `below-` entry appears in the menu.
 * At the narrowest, the two halves take a row each.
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
      button("back", "labelled-if-chosen"),
      button("step", "labelled-if-chosen"),
      button("reset", "labelled-if-chosen"),
      speed.element,
      span("spacer"),
      span("set", button("undo"), button("redo")),
    ),
    span(
      "half",
      span(
        "set",
        button("soup", "from-medium"),
        button("clear", "from-medium"),
        button("select", "from-narrow"),
      ),
      span(
        "set",
        button("pan", "from-narrow"),
        button("zoomOut", "from-medium"),
        button("zoomIn", "from-medium"),
        button("fit"),
        button("islands", "from-medium"),
      ),
      span("spacer"),
      button("patterns", "labelled-if-wide"),
      button("explain", "labelled"),
      button("rule", "labelled"),
      button("chart", "from-wide"),
      button("large", "from-small"),
      menu(
        [
          ...entries("", "drawings", "startOver"),
          ...entries("below-medium", "soup", "clear"),
          ...entries("below-narrow", "select"),
          ...entries("", "selectAll", "open", "paste", "copy"),
          ...entries("", "download", "downloadOriginal", "downloadEdited", "saveCopy", "share"),
          ...entries("", "theme", "help"),
        ],
        [
          ...entries("", "rewind", "goTo"),
          ...entries("below-narrow", "pan"),
          ...entries("below-medium", "zoomIn", "zoomOut", "islands"),
          ...entries("below-wide", "chart"),
          ...entries("below-small", "large"),
          ...entries("", "identify", "census", "follow", "changes", "age", "trail", "tally"),
        ],
      ),
    ),
  );
  const changed = changeDetector();
  const update = () => {
    const { view } = screen.session;
    buttons.update();
    speed.update();
    const hidden = [...bar.querySelectorAll("button")].map((one) => one.hidden);
    if (!changed(view.controls, `${hidden}`, bar.isConnected, screen.size.width, screen.large))
      return;
    speed.element.hidden = !shows(view, "speed");
    for (const more of bar.querySelectorAll(".menu"))
      setAttributes(more, { hidden: !shows(view, "menu") });
    for (const half of bar.children) setAttributes(half, { hidden: !half.querySelector(SHOWN) });
    setAttributes(bar, {
      hidden: !bar.querySelector(".half:not([hidden])"),
      "data-chosen": view.controls !== null,
    });
    compact(bar, shows(view, "menu"));
  };
  return { element: bar, update };
}

function roughly(speed: number): string {
  if (speed < 1) return "<1";
  return speed < 9950 ? `${Number(speed.toPrecision(2))}` : `2^${Math.floor(Math.log2(speed))}`;
}

function speedSlider({ session }: Screen): Part {
  const slider = element("input", {
    type: "range",
    max: SPEEDS.length - 1,
    "aria-label": "Speed",
    title: "Generations a second",
  });
  const asked = element("span", { "aria-hidden": "true" });
  const reached = element("small", { title: "The speed that is reached" });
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
    setText(asked, `${text}/s`);
    const { reachedSpeed } = session;
    setText(reached, reachedSpeed === null ? "" : `only ${roughly(reachedSpeed)}/s`);
  };
  const readout = element("span", {}, asked, reached);
  return { element: element("span", { class: "speed" }, slider, readout), update };
}
