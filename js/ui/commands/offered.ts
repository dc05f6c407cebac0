/** Which commands a board offers, by its `controls`, its `editable` and whether it has a kernel. */

import { type Control, shows } from "../../board/view";
import type { Screen } from "../state/screen";
import type { Command } from "./command";

/** Drawing, selecting, panning and zooming need no button, so their keys stay too. */
const KEYS_STAY: readonly Control[] = ["edit", "view", "menu"];

/** Puts under `control` those of a group's commands that name none of their own. */
export function under<Group extends Record<string, Command>>(
  control: Control,
  group: Group,
): Group {
  for (const command of Object.values(group)) command.control ??= command.edits ? "edit" : control;
  return group;
}

/** Whether this board has the command at all, whatever is selected or open just now. */
export function isOffered({ session, editable }: Screen, command: Command): boolean {
  const { edits, needsKernel, control = "menu" } = command;
  if ((edits && !editable) || (needsKernel && !session.hasKernel)) return false;
  return KEYS_STAY.includes(control) || shows(session.view, control);
}

export function hasButton({ session }: Screen, { hidden, control = "menu" }: Command): boolean {
  return !hidden && shows(session.view, control);
}
