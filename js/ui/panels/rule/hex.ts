import type { Session } from "../../../board/session";
import { Rule } from "../../../core/rule";
import { element, type Part } from "../../dom/elements";
import { ruleInput } from "../../dom/rule-input";
import { type Editor, tableName } from "./editor";

/** A table's 32 bytes in hex, to read, copy or type. */
export function hexField(session: Session, editor: Editor, alive: boolean): Part {
  const offset = alive ? 32 : 0;
  const field = element("textarea", {
    class: "hex",
    rows: 2,
    "aria-label": `${tableName(alive)} table in hex`,
  });
  const read = () =>
    Array.from(editor.rule.bytes.slice(offset, offset + 32), (byte) =>
      byte.toString(16).padStart(2, "0"),
    ).join("");
  const write = (text: string) => {
    const digits = text.replace(/\s/g, "");
    const stray = /[^0-9a-f]/i.exec(digits);
    if (stray) throw new Error(`'${stray[0]}', character ${stray.index + 1}, is not a hex digit.`);
    if (digits.length !== 64)
      throw new Error(`A table is 32 bytes: 64 hex digits, not ${digits.length}.`);
    const bytes = editor.rule.bytes.slice();
    bytes.set(
      Array.from({ length: 32 }, (_, i) => Number.parseInt(digits.slice(2 * i, 2 * i + 2), 16)),
      offset,
    );
    editor.change(new Rule(bytes));
  };
  const input = ruleInput(field, session, read, write, () => editor.editable);
  const update = () => {
    field.hidden = !editor.offersWholeRules;
    input.update();
  };
  return { element: field, update };
}
