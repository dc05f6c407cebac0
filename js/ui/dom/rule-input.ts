import type { Session } from "../../board/session";
import type { Rule } from "../../core/rule";
import { type Part, setAttributes } from "./elements";

/**
 * Makes `field` show the rule in some form. Enter, or leaving it, applies what was typed, and
 * Escape discards it. What `write` throws becomes a notice, and the text stays, marked as refused,
 * only until the field is left.
 */
export function ruleInput(
  field: HTMLInputElement | HTMLTextAreaElement,
  session: Session,
  read: () => string,
  write: (text: string) => void,
  isWritable: () => boolean,
): Part {
  setAttributes(field, { spellcheck: "false", autocomplete: "off", autocapitalize: "off" });
  let shown: Rule | null = null;
  let lastError = "";

  const setError = (message: string) => {
    if (message || session.notice === lastError) session.tell(message);
    lastError = message;
    setAttributes(field, { "aria-invalid": message ? "true" : undefined });
  };
  const show = () => {
    shown = session.pattern.rule;
    field.value = read();
    setAttributes(field, { "data-long": field.value.length > 11 });
    if (lastError) setError("");
  };
  const apply = () => {
    try {
      if (isWritable()) write(field.value);
      show();
    } catch (error) {
      setError((error as Error).message);
    }
  };
  const target: HTMLElement = field;
  target.addEventListener("change", apply);
  target.addEventListener("blur", () => {
    // A visit to another window, to look a rule up, leaves the field active.
    if (!lastError || (field.getRootNode() as ShadowRoot).activeElement === field) return;
    const { notice } = session;
    show();
    session.tell(notice);
  });
  target.addEventListener("keydown", (event) => {
    if (event.key === "Escape") show();
    if (event.key !== "Enter") return;
    event.preventDefault();
    apply();
  });
  const update = () => {
    setAttributes(field, { readonly: !isWritable() });
    if (!shown?.equals(session.pattern.rule)) show();
  };
  return { element: field, update };
}
