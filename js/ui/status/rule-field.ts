import type { Session } from "../../board/session";
import { parseRule, ruleText } from "../../core/rule-text";
import { element, type Part } from "../dom/elements";
import { ruleInput } from "../dom/rule-input";

export function ruleField(session: Session): Part {
  const title = "Type a rule, such as B36/S23 or HighLife, and press Enter";
  const input = element("input", { type: "text", "aria-label": "Rule text", title });
  const write = (text: string) => {
    const rule = parseRule(text);
    if (!rule.equals(session.pattern.rule)) session.edit([{ kind: "rule", text: ruleText(rule) }]);
  };
  const { update } = ruleInput(input, session, () => ruleText(session.pattern.rule), write);
  return { element: element("label", { class: "rule-field" }, "Rule", input), update };
}
