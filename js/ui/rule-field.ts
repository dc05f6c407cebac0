import type { Session } from "../board/session";
import type { Rule } from "../core/rule";
import { parseRule, ruleText } from "../core/rule-text";
import { element, type Part, setAttributes } from "./dom";

/** The rule as text. Enter, or leaving the field, applies it; Escape takes the typing back. */
export function ruleField(session: Session): Part {
  const field = element("input", {
    type: "text",
    "aria-label": "Rule text",
    title: "Type a rule, such as B36/S23, and press Enter",
    spellcheck: "false",
    autocomplete: "off",
    autocapitalize: "off",
  });
  let shown: Rule | null = null;
  let complaint = "";

  const complain = (message: string) => {
    if (message || session.notice === complaint) session.tell(message);
    complaint = message;
    setAttributes(field, { "aria-invalid": message ? "true" : undefined });
  };
  const show = () => {
    shown = session.pattern.rule;
    field.value = ruleText(shown);
    setAttributes(field, { "data-long": field.value.length > 11 });
    if (complaint) complain("");
  };
  field.addEventListener("change", () => {
    try {
      const rule = parseRule(field.value);
      if (!rule.equals(session.pattern.rule))
        session.edit([{ kind: "rule", text: ruleText(rule) }]);
      show();
    } catch (error) {
      complain((error as Error).message);
    }
  });
  field.addEventListener("keydown", ({ key }) => key === "Escape" && show());

  return {
    element: element("label", { class: "rule-field" }, "Rule", field),
    update: () => shown?.equals(session.pattern.rule) || show(),
  };
}
