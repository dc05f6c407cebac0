import { element } from "../dom/elements";

/** Sets text whose long numbers are spaced in threes by style alone, so the text is unchanged. */
export function setFigures(target: Element, text: string): void {
  if (target.textContent === text) return;
  // A long number lands at each odd index.
  const parts = text.split(/(\d{5,})/).flatMap((part, index) => {
    if (index % 2 === 0) return part;
    const [first, ...groups] = part.split(/(?=(?:\d{3})+$)/);
    return [first, ...groups.map((group) => element("span", { class: "thousands" }, group))];
  });
  target.replaceChildren(parts.length > 1 ? element("span", {}, ...parts) : text);
}
