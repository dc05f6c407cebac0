import { type Command, keyName, runCommand } from "./command";
import { type CommandName, commands } from "./commands";
import { button, setUsable } from "./controls";
import { element, setAttributes } from "./dom";
import { icon } from "./icons";
import type { Screen } from "./screen";

/** Makes buttons for commands, and keeps them as their commands are. */
export function commandButtons(screen: Screen) {
  const made = new Map<HTMLElement, CommandName>();
  return {
    add(name: CommandName, style = ""): HTMLElement {
      const added = button({ class: style }, () => runCommand(commands(screen)[name]));
      made.set(added, name);
      return added;
    },
    update(): void {
      const all = commands(screen);
      for (const [target, name] of made) show(target, all[name]);
    },
  };
}

function show(target: HTMLElement, command: Command): void {
  const { label, tip = label, keys, pressed, absent, idle } = command;
  setAttributes(target, { "aria-pressed": pressed?.toString(), hidden: absent });
  setUsable(target, !idle);
  if (target.getAttribute("aria-label") === label) return;
  const title = keys.length > 0 ? `${tip} (${keyName(keys[0])})` : tip;
  setAttributes(target, { "aria-label": label, title });
  target.replaceChildren(icon(command.icon), element("span", { class: "word" }, label));
}
