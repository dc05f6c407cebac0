/** The row of controls over the rule's tables. */

import { PRESETS } from "../../../core/rule-names";
import type { Symmetry } from "../../../core/rule-shapes";
import { parseRule } from "../../../core/rule-text";
import { button, choice } from "../../dom/controls";
import { element, type Part, setAttributes } from "../../dom/elements";
import type { Editor } from "./editor";
import type { Level } from "./groups";

const LOCKS: Record<Symmetry, string> = {
  none: "No symmetry",
  mirror: "Mirror",
  rotation: "Rotation",
  all: "All eight",
};

function dropdown(label: string, options: string[][], chosen: (value: string) => void) {
  const items = options.map(([value, word]) =>
    element("option", { value, hidden: value === "" }, word),
  );
  const node = element("select", { "aria-label": label, title: label }, ...items);
  node.addEventListener("change", () => chosen(node.value));
  return node;
}

export function actions(editor: Editor, mutated: (entry: number) => void): Part {
  const levels = choice<Level>(
    "Level of detail",
    [
      ["counts", "9 counts", "Group the entries by the number of neighbours"],
      ["shapes", "51 shapes", "Group the entries that are turns and mirror images of each other"],
      ["entries", "256 entries", "Show every entry"],
    ],
    { get: () => editor.level, set: (level) => editor.set({ level, picked: null }) },
  );
  const named = PRESETS.map(({ name, text }) => ({ name, rule: parseRule(text) }));
  const presets = dropdown(
    "Preset",
    [["", "Presets"], ...named.map(({ name }) => [name, name])],
    (name) => editor.change(parseRule(name)),
  );
  const lock = dropdown("Symmetry lock", Object.entries(LOCKS), (value) =>
    editor.setLock(value as Symmetry),
  );
  const action = (word: string, title: string, run: () => void) =>
    button({ class: "outlined", title }, run, word);
  const inspect = action("Inspect", "A click picks a cell or an entry, and changes nothing", () =>
    editor.set({ inspecting: !editor.inspecting }),
  );
  const generators = element(
    "span",
    { class: "end-buttons" },
    action("Random", "A random rule at this level of detail", () => editor.randomise()),
    action("Mutate", "Flip one entry that this pattern uses", () => mutated(editor.mutate())),
  );
  const detail = element("div", { class: "controls" }, levels.element, inspect);
  const wholeRules = element("div", { class: "controls whole-rules" }, presets, lock, generators);
  const row = element("div", { class: "controls rule-actions" }, detail, wholeRules);
  const update = () => {
    setAttributes(row, { hidden: editor.takesSingleEntries });
    setAttributes(inspect, { hidden: !editor.editable });
    setAttributes(wholeRules, { hidden: !editor.editable || !editor.offersWholeRules });
    levels.update();
    const preset = named.find(({ rule }) => rule.sameEntries(editor.rule))?.name ?? "";
    // Assigning during play would undo a choice that is being made in the open list.
    if (presets.value !== preset) presets.value = preset;
    if (lock.value !== editor.lock) lock.value = editor.lock;
    setAttributes(inspect, { "aria-pressed": `${editor.inspecting}` });
  };
  return { element: row, update };
}
