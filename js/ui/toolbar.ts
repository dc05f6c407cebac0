import { type Command, type CommandName, commands, keyName } from "./commands";
import { element, type Part, setAttributes, setText } from "./dom";
import { icon } from "./icons";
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

/** On a narrow board the `roomy` buttons hide, and the menu's `cramped` entries show instead. */
export function toolbar(screen: Screen): Part {
  const parts: Part[] = [];
  const add = (part: Part) => {
    parts.push(part);
    return part.element;
  };
  const button = (name: CommandName, style = "") => add(commandButton(screen, name, style));
  const rarer = ["zoomOut", "zoomIn", "soup", "clear", "move", "large"] as const;
  const inMenu = ["goTo", "open", "paste", "copy", "download", "theme"] as const;
  const bar = element(
    "div",
    { class: "toolbar", role: "group", "aria-label": "Board controls" },
    button("play", "primary worded"),
    button("step"),
    button("reset"),
    add(speedSlider(screen)),
    element("span", { class: "spacer" }),
    button("move", "roomy"),
    button("zoomOut", "roomy"),
    button("zoomIn", "roomy"),
    button("fit"),
    element("span", { class: "divider roomy" }),
    button("soup", "roomy"),
    button("clear", "roomy"),
    element("span", { class: "divider roomy" }),
    button("patterns", "worded"),
    button("explain", "worded"),
    button("rule", "worded"),
    button("large", "roomy"),
    menu([
      ...rarer.map((name) => button(name, "entry cramped")),
      ...inMenu.map((name) => button(name, "entry")),
    ]),
  );
  const update = () => {
    for (const part of parts) part.update();
  };
  return { element: bar, update };
}

function commandButton(screen: Screen, name: CommandName, style: string): Part {
  const button = element("button", { type: "button", class: style });
  button.addEventListener("click", () => commands(screen)[name].run());
  const update = () => {
    const command: Command = commands(screen)[name];
    const { label, tip = label, pressed } = command;
    setAttributes(button, { "aria-pressed": pressed === undefined ? undefined : `${pressed}` });
    if (button.getAttribute("aria-label") === label) return;
    const key = keyName(command);
    setAttributes(button, { "aria-label": label, title: key ? `${tip} (${key})` : tip });
    button.replaceChildren(icon(command.icon), element("span", { class: "word" }, label));
  };
  return { element: button, update };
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

function menu(entries: HTMLElement[]): HTMLElement {
  const opener = element(
    "button",
    { type: "button", "aria-label": "More", title: "More", "aria-expanded": "false" },
    icon("more"),
  );
  const list = element("div", { class: "entries", hidden: true }, ...entries);
  const whole = element("span", { class: "menu" }, opener, list);
  const show = (open: boolean) => {
    list.hidden = !open;
    setAttributes(opener, { "aria-expanded": `${open}` });
  };
  const close = () => {
    opener.focus();
    show(false);
  };
  opener.addEventListener("click", () => show(list.hidden === true));
  // Before the entry acts, since it may send the focus elsewhere.
  list.addEventListener("click", close, { capture: true });
  whole.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  whole.addEventListener("focusout", ({ relatedTarget }) => {
    if (!whole.contains(relatedTarget as Node | null)) show(false);
  });
  return whole;
}
