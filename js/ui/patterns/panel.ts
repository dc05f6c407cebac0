/** The library's panel: a search and thumbnails beside the board, and one pattern's story below. */

import { LIBRARY, type LibraryEntry, patternOf, search } from "../../core/formats/library";
import { button } from "../controls";
import { element, setAttributes, setText } from "../dom";
import type { Panel } from "../panel";
import type { Screen } from "../screen";
import { thumbnail } from "../thumbnail";
import { openPattern } from "./opening";
import { Placing } from "./placing";

export function patternsPanel(screen: Screen): Panel {
  let chosen: LibraryEntry | undefined;

  const choose = (entry?: LibraryEntry) => {
    chosen = entry;
    for (const [other, card] of cards) {
      // The list is one stop for Tab, and the arrow keys move within it.
      const isChosen = other === entry;
      setAttributes(card, { "aria-current": isChosen && "true", tabindex: isChosen ? 0 : -1 });
    }
    story.style.visibility = entry ? "" : "hidden";
    if (!entry) return;
    setText(title, entry.name);
    setText(facts, factsOf(entry));
    setText(description, entry.description);
  };
  const take = (entry?: LibraryEntry) => {
    choose(entry);
    if (entry) Placing.begin(screen, { name: entry.name, pattern: patternOf(entry) });
  };
  const cards: Map<LibraryEntry, HTMLElement> = new Map(
    LIBRARY.map((entry) => {
      const picture = thumbnail(patternOf(entry).cells);
      const name = element("span", {}, entry.name);
      const card = button({ title: entry.description }, () => take(entry), picture, name);
      card.addEventListener("focus", () => choose(entry));
      return [entry, card];
    }),
  );
  const list = element("div", { class: "cards", role: "group", "aria-label": "Library" });
  list.addEventListener("keydown", (event) => moveFocus(list, event));
  const nothing = element("p", { class: "nothing", role: "status" });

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
    setText(nothing, found.length > 0 ? "" : `No pattern matches “${field.value.trim()}”.`);
    choose(found[0]);
  };
  field.addEventListener("input", filter);
  field.addEventListener("keydown", ({ key }) => key === "Enter" && take(chosen));

  const [title, facts, description] = [element("b"), element("span"), element("p")];
  const open = button(
    { class: "outlined", title: "Put it in place of the board, under its own rule" },
    () => chosen && openPattern(screen, patternOf(chosen)),
    "Open as board",
  );
  const story = element(
    "div",
    { class: "story" },
    element("div", {}, element("p", {}, title, " ", facts), description),
    open,
  );
  filter();

  return {
    beside: element("div", { class: "shelf" }, field, nothing, list),
    below: story,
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
