/** Identify and Census: asks Python about the selection, or else the board, and shows the answer. */

import { type Board, isSameRun } from "../../board/board";
import { type Cell, Cells } from "../../core/cells";
import { button, changeDetector } from "../dom/controls";
import { element, type Part, setAttributes, setText } from "../dom/elements";
import { icon } from "../dom/icons";
import { thumbnail } from "../dom/thumbnail";
import type { Surface } from "../draw/surface";
import type { Screen } from "../state/screen";
import { drawRotor } from "./analysis-rotor";

const TITLES = { identify: "Identify", census: "Census" };
type Kind = keyof typeof TITLES;
const WAITING = "Waiting for Python…";
const MEANINGS: Record<string, string> = {
  Heat: "How many cells change in a generation, on average",
  Volatility: "The rotor's share of the rotor and the stator together",
  Rotor: "The cells that change",
  Stator: "The cells that are always alive",
};

/** As board/analysis_card.py writes it. */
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
  /** Each one's name, such as Heat, and its value. */
  measures?: [name: string, value: string][];
  /** An oscillator's cells that change. None, if there are too many to mark. */
  rotor?: Cell[];
}

interface Query {
  readonly kind: Kind;
  readonly subject: string;
  /** The board that it is about, once the page knows that. */
  readonly board?: Board;
  readonly outcome?: Answer | Error;
}

const queries = new WeakMap<Screen, Query | null>();

function show(screen: Screen, query: Query | null): void {
  queries.set(screen, query);
  screen.changed.emit();
}

export async function analyse(screen: Screen, kind: Kind): Promise<void> {
  const { session } = screen;
  // Each question costs the kernel time, so repeated clicks do not queue more.
  const last = queries.get(screen);
  if (last?.kind === kind && !last.outcome) return;
  // The answer is about one generation, which should be the one on show.
  session.pause();
  const { selection } = session.view;
  const board = session.arriving ? undefined : session.board;
  const query = { kind, board, subject: selection ? "Selection" : "Whole board" };
  show(screen, query);
  const outcome = await session.ask<Answer>({ kind, selection }).catch((error: Error) => error);
  if (queries.get(screen) === query) show(screen, { ...query, board: session.board, outcome });
}

/** Marks the rotor of the oscillator on the card, if there is one. */
export function drawIdentifiedRotor(surface: Surface, screen: Screen): void {
  const outcome = currentQuery(screen)?.outcome;
  const rotor = outcome instanceof Error ? undefined : outcome?.rows[0]?.rotor;
  if (rotor) drawRotor(surface, rotor);
}

/** It stays while the reader plays on, to see whether it was right. */
function currentQuery(screen: Screen): Query | null | undefined {
  const asked = queries.get(screen)?.board;
  if (asked && !isSameRun(asked, screen.session.board)) queries.delete(screen);
  return queries.get(screen);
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
    const query = currentQuery(screen);
    if (!changed(query)) return;
    const opens = card.hidden || !query?.outcome;
    card.hidden = !query;
    setText(spoken, query ? announcement(query) : "");
    if (!query) return;
    setAttributes(card, { "aria-label": TITLES[query.kind] });
    setText(title, TITLES[query.kind]);
    setText(subject, subjectText(query));
    findings.replaceChildren(...contents(query));
    // On opening only: a late answer must not take the focus from what the user is now doing.
    if (opens) findings.focus({ preventScroll: true });
  };
  return { element: element("div", { class: "analysis-holder" }, card, spoken), update };
}

function subjectText({ subject, outcome }: Query): string {
  if (!outcome || outcome instanceof Error) return subject;
  return `${subject}, generation ${outcome.generation.toLocaleString("en")}`;
}

function contents({ outcome }: Query): HTMLElement[] {
  if (!outcome) return [element("p", { class: "waiting" }, WAITING)];
  if (outcome instanceof Error) return [element("p", { class: "complaint" }, outcome.message)];
  const notes = outcome.notes.map((note) => element("p", {}, note));
  const { rows } = outcome;
  if (rows.length === 0) return notes;
  return [...notes, element("ul", {}, ...rows.map(listItem)), ...rows.flatMap(measureList)];
}

function measureList({ measures, rotor }: Row): HTMLElement[] {
  const items = measures?.map(([name, value]) => {
    const isMarked = name === "Rotor" && !!rotor?.length;
    const term = element("dt", { class: isMarked ? "marked" : undefined }, name);
    const item = [term, " ", element("dd", {}, value), " "];
    return element("div", { title: MEANINGS[name] }, ...item);
  });
  return items ? [element("dl", {}, ...items)] : [];
}

function listItem({ title, detail, apgcode, cells }: Row): HTMLElement {
  const words = element("div", {}, element("b", {}, title), " ", element("span", {}, detail));
  if (apgcode) words.append(" ", element("code", { title: apgcode }, apgcode));
  return element("li", {}, ...(cells.length ? [thumbnail(Cells.of(cells))] : []), words);
}

function announcement(query: Query): string {
  const { kind, outcome } = query;
  const opening = `${TITLES[kind]}. ${subjectText(query)}.`;
  if (!outcome) return `${opening} ${WAITING}`;
  if (outcome instanceof Error) return `${opening} ${outcome.message}`;
  const rows = outcome.rows.map(({ title, detail }) =>
    kind === "identify" ? `${title}: ${detail}.` : `${title}.`,
  );
  const measures = outcome.rows
    .flatMap((row) => row.measures ?? [])
    .map(([name, value]) => `${name} ${value}.`);
  return [opening, ...outcome.notes, ...rows, ...measures].join(" ");
}
