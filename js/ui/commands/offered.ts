/** Which commands a board offers, by its `controls`, its `editable` and whether it has a kernel. */

import { type Control, shows, type View } from "../../board/view";
import type { Screen } from "../state/screen";
import type { Command } from "./command";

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
  const { edits, needsKernel, keysStay, control = "menu" } = command;
  if ((edits && !editable) || (needsKernel && !session.hasKernel)) return false;
  return keysStay || shows(session.view, control);
}

export function hasButton({ session }: Screen, { hidden, control = "menu" }: Command): boolean {
  return !hidden && shows(session.view, control);
}

/** Whether the reader may type a rule, or bring in a pattern and its rule from a file or a paste. */
export const takesInput = (view: View): boolean => view.editable && shows(view, "edit");

/** Whether the reader may go to a later generation, or to an earlier one. */
export const movesInTime = (view: View, direction: 1 | -1): boolean =>
  direction > 0 ? shows(view, "play") || shows(view, "step") : shows(view, "back");
