import { button, setEnabled } from "../dom/controls";
import { element, setAttributes } from "../dom/elements";
import { icon } from "../dom/icons";
import type { Screen } from "../state/screen";
import { type Command, keyName, runCommand } from "./command";
import { type CommandName, commands } from "./commands";
import { hasButton } from "./offered";

/** Makes buttons for commands, and keeps their labels and states up to date. */
export function commandButtons(screen: Screen) {
  const buttons = new Map<HTMLElement, CommandName>();
  return {
    add(name: CommandName, style = ""): HTMLElement {
      const added = button({ class: style }, () => runCommand(commands(screen)[name]));
      buttons.set(added, name);
      return added;
    },
    update(): void {
      const all = commands(screen);
      for (const [target, name] of buttons) show(target, all[name], hasButton(screen, all[name]));
    },
  };
}

function show(target: HTMLElement, command: Command, isShown: boolean): void {
  const { label, tip = label, keys = [], word = label, pressed, disabled } = command;
  setAttributes(target, { "aria-pressed": pressed?.toString(), hidden: !isShown });
  setEnabled(target, !disabled);
  const title = keys.length > 0 ? `${tip} (${keyName(keys[0])})` : tip;
  if (target.getAttribute("aria-label") === label && target.title === title) return;
  setAttributes(target, { "aria-label": label, title });
  target.replaceChildren(icon(command.icon), element("span", { class: "label" }, word));
}
