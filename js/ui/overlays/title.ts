import { shows } from "../../board/view";
import { element, type Part } from "../dom/elements";
import type { Screen } from "../state/screen";

export interface Heading {
  readonly title: string;
  readonly author: string;
  /** In a frame, the document around it has the headings, so this is only for screen readers. */
  readonly framed: boolean;
}

/** The heading of a page that holds only a board. It goes with the status line. */
export function pageHeading(screen: Screen, { title, author, framed }: Heading): Part {
  const heading = element("h1", {}, title, ...(author ? [" ", element("small", {}, author)] : []));
  const update = () => {
    const isShown = !framed && !screen.large && shows(screen.session.view, "status");
    heading.className = isShown ? "title" : "spoken";
  };
  return { element: heading, update };
}
