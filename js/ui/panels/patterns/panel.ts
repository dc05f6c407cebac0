/** The library's panel: a search and thumbnails beside the board, and one pattern's description below. */

import { LIBRARY, type LibraryEntry, patternOf, search } from "../../../core/formats/library";
import { button } from "../../dom/controls";
import { element, setAttributes, setText } from "../../dom/elements";
import { thumbnail } from "../../dom/thumbnail";
import { openPattern } from "../../files/open";
import type { Panel } from "../../state/panel";
import type { Screen } from "../../state/screen";

export function patternsPanel(screen: Screen): Panel {
  let chosen: LibraryEntry | undefined;

  const choose = (entry?: LibraryEntry) => {
    chosen = entry;
    for (const [other, card] of cards) {
      // The list is one stop for Tab, and the arrow keys move within it.
      const isChosen = other === entry;
      setAttributes(card, { "aria-current": isChosen && "true", tabindex: isChosen ? 0 : -1 });
    }
    details.style.visibility = entry ? "" : "hidden";
    if (!entry) return;
    setText(title, entry.name);
    setText(facts, factsOf(entry));
    setText(description, entry.description);
  };
  const startPlacing = (entry?: LibraryEntry) => {
    choose(entry);
    if (entry) screen.startPlacement({ name: entry.name, pattern: patternOf(entry) });
  };
  const cards: Map<LibraryEntry, HTMLElement> = new Map(
    LIBRARY.map((entry) => {
      const picture = thumbnail(patternOf(entry).cells);
      const name = element("span", {}, entry.name);
      const card = button({ title: entry.description }, () => startPlacing(entry), picture, name);
      card.addEventListener("focus", () => choose(entry));
      return [entry, card];
    }),
  );
  const list = element("div", { class: "cards", role: "group", "aria-label": "Library" });
  list.addEventListener("keydown", (event) => moveFocus(list, event));
  const noMatch = element("p", { class: "no-match", role: "status" });

  const field = element("input", {
    type: "text",
    "aria-label": "Search patterns",
    placeholder: "Search by name, kind or finder",
    spellcheck: "false",
    autocomplete: "off",
    autocapitalize: "off",
  });
  const filter = () => {
    const found = search(field.value);
    list.replaceChildren(...found.flatMap((entry) => cards.get(entry) ?? []));
    list.scrollTop = 0;
    setText(noMatch, found.length > 0 ? "" : `No pattern matches “${field.value.trim()}”.`);
    choose(found[0]);
  };
  field.addEventListener("input", filter);
  field.addEventListener("keydown", ({ key }) => key === "Enter" && startPlacing(chosen));

  const [title, facts, description] = [element("b"), element("span"), element("p")];
  const open = button(
    { class: "outlined", title: "Put it in place of the board, under its own rule" },
    () => chosen && openPattern(screen, patternOf(chosen)),
    "Open as board",
  );
  const details = element(
    "div",
    { class: "pattern-details" },
    element("div", {}, element("p", {}, title, " ", facts), description),
    open,
  );
  filter();

  return {
    beside: element("div", { class: "library" }, field, noMatch, list),
    below: details,
    update: () => setAttributes(open, { hidden: !screen.editable }),
  };
}

function factsOf(entry: LibraryEntry): string {
  const { kind, rule, finder } = entry;
  const size = `${patternOf(entry).cells.population} cells`;
  return [kind !== "other" && kind, size, rule, finder && `found by ${finder}`]
    .filter(Boolean)
    .join(" · ");
}

function moveFocus(list: HTMLElement, event: KeyboardEvent): void {
  const columns = getComputedStyle(list).gridTemplateColumns.split(" ").length;
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!by) return;
  event.preventDefault();
  const cards = [...list.querySelectorAll("button")];
  cards[cards.indexOf(event.target as HTMLButtonElement) + by]?.focus();
}
