/** The library's panel: a search and thumbnails beside the board, and one pattern's description below. */

import { LIBRARY, type LibraryEntry, patternOf, search } from "../../../core/formats/library";
import { takesInput } from "../../commands/offered";
import { button, cardGrid } from "../../dom/controls";
import { element, setAttributes, setText } from "../../dom/elements";
import { thumbnail } from "../../dom/thumbnail";
import { paste } from "../../files/clipboard";
import { chooseFile, openPattern, pasteText } from "../../files/open";
import type { Panel } from "../../state/panel";
import type { Screen } from "../../state/screen";

/** What no search would hold: RLE up to its end mark; and in a paste, rows or an apgcode. */
const PATTERN_TEXT = /[\d$][bo.A-X]*\s*!|[bo]\$.*!|\bx\s*=\s*\d.*!/;
const PASTED_PATTERN = /\S\s*\n\s*\S|[bo]\d*\$|^\s*x[spq]\d+_\w/;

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
      const preview = thumbnail(patternOf(entry).cells);
      const name = element("span", {}, entry.name);
      const card = button({ title: entry.description }, () => startPlacing(entry), preview, name);
      card.addEventListener("focus", () => choose(entry));
      return [entry, card];
    }),
  );
  const list = cardGrid("Library");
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
  const openText = (text: string) => {
    field.value = "";
    try {
      pasteText(screen, text, true);
    } catch (error) {
      screen.session.tell(`Nothing was opened. ${(error as Error).message}`);
    }
    filter();
  };
  field.addEventListener("input", () =>
    takesInput(screen.session.view) && PATTERN_TEXT.test(field.value)
      ? openText(field.value)
      : filter(),
  );
  // The field itself would drop the line breaks.
  field.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!takesInput(screen.session.view) || !PASTED_PATTERN.test(text)) return;
    event.preventDefault();
    openText(text);
  });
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
  const action = (word: string, title: string, run: () => void) =>
    button({ class: "outlined", title }, run, word);
  const ownPattern = element(
    "div",
    { class: "own-pattern", role: "group", "aria-label": "Your own pattern" },
    element("span", {}, "Your own file or text"),
    action("Open", "Open a pattern file in place of the board", () => chooseFile(screen)),
    action("Paste", "Paste a pattern from the clipboard", () => paste(screen)),
  );
  filter();

  return {
    beside: element("div", { class: "library" }, field, noMatch, list, ownPattern),
    below: details,
    update: () => {
      setAttributes(open, { hidden: !screen.editable });
      setAttributes(ownPattern, { hidden: !takesInput(screen.session.view) });
    },
  };
}

function factsOf(entry: LibraryEntry): string {
  const { kind, rule, finder } = entry;
  const size = `${patternOf(entry).cells.population} cells`;
  return [kind !== "other" && kind, size, rule, finder && `found by ${finder}`]
    .filter(Boolean)
    .join(" · ");
}
