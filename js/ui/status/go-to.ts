import { movesInTime } from "../commands/offered";
import { button } from "../dom/controls";
import { element, type Part } from "../dom/elements";
import type { Screen } from "../state/screen";
import { setFigures } from "./figures";

/** A whole number, which may be written as 1,000,000, 1e6 or 2^20; null for anything else. */
function readGeneration(text: string): number | null {
  const parts = /^(\d+)(?:(e|\^|\*\*)(\d+))?$/i.exec(text.replace(/[\s,_]/g, ""));
  if (!parts) return null;
  const [, digits, mark, power] = parts;
  const base = Number(digits);
  const value = !mark ? base : /e/i.test(mark) ? Number(`${base}e${power}`) : base ** Number(power);
  return Number.isSafeInteger(Math.round(value)) ? Math.round(value) : null;
}

/** The status line's generation: a click on it opens a field for going to another. */
export function generationField({ session, goTo }: Screen, label: () => string): Part {
  const opener = button({ class: "go-to", title: "Go to a generation (G)" }, () => show(true));
  const field = element("input", {
    type: "text",
    hidden: true,
    "aria-label": "Go to generation",
    placeholder: "Go to: 500, 2^20",
    "data-long": true,
  });
  const show = (open: boolean) => {
    field.hidden = !open;
    field.value = "";
    if (open) field.focus();
  };
  const go = (generation: number) => {
    const direction = generation < session.pattern.generation ? -1 : 1;
    if (movesInTime(session.view, direction)) session.goTo(generation);
    else session.tell(`This board does not go ${direction > 0 ? "forward" : "back"} in time.`);
  };
  goTo.listen(() => show(true));
  field.addEventListener("blur", () => show(false));
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== "Escape") return;
    event.preventDefault();
    const generation = readGeneration(field.value);
    if (event.key === "Enter" && generation === null) {
      session.tell("A generation is a whole number below 2^53, such as 500, 1e6 or 2^20.");
      return;
    }
    if (event.key === "Enter" && generation !== null) go(generation);
    opener.focus();
  });
  const plain = element("span");
  const root = element("span", { class: "generation" }, opener, field);
  const update = () => {
    const moves = movesInTime(session.view, 1) || movesInTime(session.view, -1);
    const shown = moves ? opener : plain;
    if (root.firstChild !== shown) root.firstChild?.replaceWith(shown);
    setFigures(shown, label());
  };
  return { element: root, update };
}
