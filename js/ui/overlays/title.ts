import { shows } from "../../board/view";
import { subjectOf } from "../../core/credits";
import { NO_INFO } from "../../core/pattern";
import { changeDetector } from "../dom/controls";
import { element, type Part } from "../dom/elements";
import type { Screen } from "../state/screen";

export interface Heading {
  /** In a frame, the document around it has the headings, so this is only for screen readers. */
  readonly framed: boolean;
  /** Whether the page has a title of its own, as a gallery has, and is not named after its pattern. */
  readonly keepsTitle: boolean;
}

/** As Python's `title_of`. */
const UNTITLED = "Game of Life";

/**
 * The heading of a page that holds only a board: the name and author of the pattern on show.
 * It goes with the status line.
 */
export function pageHeading(screen: Screen, { framed, keepsTitle }: Heading): Part {
  const heading = element("h1");
  const changed = changeDetector();
  let { title } = document;
  const update = () => {
    const { view, pattern } = screen.session;
    const isShown = !framed && !screen.large && shows(view, "status");
    heading.className = isShown ? "title" : "spoken";
    const { name, author, comments } = pattern.info ?? NO_INFO;
    if (!changed(name, author, comments)) return;
    const isEdited = !name && subjectOf(pattern) === title;
    if (!isEdited) title = name || UNTITLED;
    const note = isEdited ? "edited" : author;
    heading.replaceChildren(title, ...(note ? [" ", element("small", {}, note)] : []));
    // A saved copy takes these with it.
    for (const [field, content] of Object.entries({ author, description: comments.join("\n") }))
      document.querySelector(`meta[name=${field}]`)?.setAttribute("content", content);
    if (keepsTitle) return;
    document.title = title;
    document.querySelector("main")?.setAttribute("aria-label", title);
  };
  return { element: heading, update };
}
