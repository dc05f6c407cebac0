import type { Session } from "../../board/session";
import { nearRuleText } from "../../core/rule-near";
import { parseRule, ruleText } from "../../core/rule-text";
import { takesInput } from "../commands/offered";
import { element, type Part, setAttributes } from "../dom/elements";
import { ruleInput } from "../dom/rule-input";

const TIP = "Type a rule, such as B36/S23 or HighLife, and press Enter";

export function ruleField(session: Session): Part {
  const input = element("input", { type: "text", "aria-label": "Rule text" });
  const write = (text: string) => {
    const rule = parseRule(text);
    if (!rule.equals(session.pattern.rule)) session.edit([{ kind: "rule", text: ruleText(rule) }]);
  };
  // It lies over the MAP text, which shows when the field is being edited.
  const near = element("span", { class: "near-rule", "aria-hidden": "true" });
  const read = () => {
    const words = nearRuleText(session.pattern.rule);
    near.textContent = words ?? "";
    setAttributes(input, { "aria-description": words });
    return ruleText(session.pattern.rule);
  };
  const isWritable = () => takesInput(session.view);
  const field = ruleInput(input, session, read, write, isWritable);
  const update = () => {
    field.update();
    setAttributes(input, { title: isWritable() && TIP });
  };
  const box = element("span", { class: "rule-box" }, input, near);
  return { element: element("label", { class: "rule-field" }, "Rule", box), update };
}
