/** Identify and Census: asks Python about the selection, or else the board, and shows the answer. */

import { type Cell, Cells } from "../../core/cells";
import { button, changeDetector } from "../controls";
import { element, type Part, setAttributes, setText } from "../dom";
import { icon } from "../icons";
import type { Screen } from "../screen";
import { thumbnail } from "../thumbnail";

const TITLES = { identify: "Identify", census: "Census" };
type Kind = keyof typeof TITLES;
const WAITING = "Waiting for Python…";

/** As widget/analysing.py words it. */
interface Answer {
  generation: number;
  rows: Row[];
  notes: string[];
}

interface Row {
  title: string;
  detail: string;
  apgcode: string | null;
  /** None, if there are too many for a thumbnail. */
  cells: Cell[];
}

interface Inquiry {
  readonly kind: Kind;
  readonly subject: string;
  readonly outcome?: Answer | Error;
}

const inquiries = new WeakMap<Screen, Inquiry | null>();

function show(screen: Screen, inquiry: Inquiry | null): void {
  inquiries.set(screen, inquiry);
  screen.changed.emit();
}

export async function analyse(screen: Screen, kind: Kind): Promise<void> {
  const { session } = screen;
  // Each question costs the kernel time, so impatient clicks do not queue more.
  const last = inquiries.get(screen);
  if (last?.kind === kind && !last.outcome) return;
  // The answer is about one generation, which should be the one on show.
  session.pause();
  const { selection } = session.view;
  const inquiry = { kind, subject: selection ? "Selection" : "Whole board" };
  show(screen, inquiry);
  const outcome = await session.ask<Answer>({ kind, selection }).catch((error: Error) => error);
  if (inquiries.get(screen) === inquiry) show(screen, { ...inquiry, outcome });
}

export function analysisCard(screen: Screen, canvas: HTMLElement): Part {
  const [title, subject] = [element("b"), element("span")];
  const findings = element("div", {
    class: "findings scrolling",
    tabindex: 0,
    role: "region",
    "aria-label": "Findings",
  });
  const dismiss = () => {
    canvas.focus({ preventScroll: true });
    show(screen, null);
  };
  const close = button({ "aria-label": "Close", title: "Close (Escape)" }, dismiss, icon("close"));
  const header = element("div", { class: "heading" }, title, subject, close);
  const card = element(
    "div",
    { class: "analysis raised", role: "group", hidden: true },
    header,
    findings,
  );
  card.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    dismiss();
  });
  // Outside the card, since a region that appears along with its text is not announced.
  const spoken = element("div", { class: "spoken", role: "status" });

  const changed = changeDetector();
  const update = () => {
    const inquiry = inquiries.get(screen);
    if (!changed(inquiry)) return;
    const opens = card.hidden || !inquiry?.outcome;
    card.hidden = !inquiry;
    setText(spoken, inquiry ? inWords(inquiry) : "");
    if (!inquiry) return;
    setAttributes(card, { "aria-label": TITLES[inquiry.kind] });
    setText(title, TITLES[inquiry.kind]);
    setText(subject, about(inquiry));
    findings.replaceChildren(...contents(inquiry));
    // On opening only: a late answer must not pull the user away from what they have gone on to.
    if (opens) findings.focus({ preventScroll: true });
  };
  return { element: element("div", {}, card, spoken), update };
}

function about({ subject, outcome }: Inquiry): string {
  if (!outcome || outcome instanceof Error) return subject;
  return `${subject}, generation ${outcome.generation.toLocaleString("en")}`;
}

function contents({ outcome }: Inquiry): HTMLElement[] {
  if (!outcome) return [element("p", { class: "waiting" }, WAITING)];
  if (outcome instanceof Error) return [element("p", { class: "complaint" }, outcome.message)];
  const notes = outcome.notes.map((note) => element("p", {}, note));
  return outcome.rows.length ? [...notes, element("ul", {}, ...outcome.rows.map(listed))] : notes;
}

function listed({ title, detail, apgcode, cells }: Row): HTMLElement {
  const words = element("div", {}, element("b", {}, title), " ", element("span", {}, detail));
  if (apgcode) words.append(" ", element("code", { title: apgcode }, apgcode));
  return element("li", {}, ...(cells.length ? [thumbnail(Cells.of(cells))] : []), words);
}

function inWords(inquiry: Inquiry): string {
  const { kind, outcome } = inquiry;
  const opening = `${TITLES[kind]}. ${about(inquiry)}.`;
  if (!outcome) return `${opening} ${WAITING}`;
  if (outcome instanceof Error) return `${opening} ${outcome.message}`;
  const rows = outcome.rows.map(({ title, detail }) =>
    kind === "identify" ? `${title}: ${detail}.` : `${title}.`,
  );
  return [opening, ...outcome.notes, ...rows].join(" ");
}
