/** Stores a published board's edits as they are made, and lists those of every visit and tab. */

import { bringBack, type ListedDrawing, type Summary, summarise } from "../../board/drawing-list";
import type { Drawing } from "../../board/drawings";
import { patternText } from "../../board/pattern-text";
import { regionOf } from "../../board/region";
import type { Session } from "../../board/session";
import type { View } from "../../board/view";
import type { Offer, PageDrawings, Risk } from "../../ui/state/published-page";
import { drawingsIn, type Entry, entriesOf, isEmpty, lastVersions, retain } from "./pool";
import { parsePattern, readSaved, writeSaved } from "./saved";
import { type OpenStore, randomName, type Store, type StoredRecord } from "./storage";
import { StoredSolutions } from "./stored-solutions";

/** After a save, the next waits this many times as long as it took, so large boards stay quick. */
const THROTTLE_FACTOR = 10;
/** The slot whose record says when the reader last dismissed the offer. */
const DISMISSED = "dismissed";
const NO_ANSWER = "This drawing is no answer to the goal, so the goal is off until you reload.";

interface Edit extends Drawing {
  readonly view: Partial<View>;
  readonly time: number;
  readonly final: boolean;
}

export class StoredDrawings implements PageDrawings {
  revision = 0;

  readonly #store: Store;
  readonly #solutions: StoredSolutions;
  readonly #visit = randomName();
  #latest: Edit | null = null;
  /** The revision of the board's drawings that `#latest` is from. */
  #seen = 0;
  /** The edits that have yet to be written as text, by their drawing's id. */
  readonly #unwritten = new Map<number, Edit>();
  /** What the store has been given, and has not got. */
  #unstored: Entry[] = [];
  /** Null until the store answers, which an embed with no holder never does. */
  #stored: (Entry & StoredRecord)[] | null = null;
  #refused = false;
  /** What was taken out of the store for lack of room. It can be had back until the page is left. */
  #evicted: Entry[] = [];
  #offered?: Entry;
  #summaries = new Map<string, Summary | null>();
  /** The latest time in any record. New ones come after it, even if the clock has been put back. */
  #time = 0;
  #timer?: ReturnType<typeof setTimeout>;
  #nextSaveAt = 0;

  constructor(
    private readonly session: Session,
    open: OpenStore,
  ) {
    this.#store = open((records, refused) => this.#receive(records, refused));
    this.#solutions = new StoredSolutions(session.checker, {
      // The store reports on its last addition alone, so what it refused is offered again.
      add: (records) => this.#store.add([...this.#unstored, ...records]),
      remove: (keys) => this.#store.remove(keys),
    });
    session.changed.listen(() => this.#checkForEdit());
    // A phone may end a hidden page with no further event.
    addEventListener("visibilitychange", () => this.#save(), { capture: true });
    // An embed's message from `pagehide` can be too late for the document round it.
    for (const type of ["beforeunload", "pagehide"]) addEventListener(type, () => this.#save());
  }

  get risk(): Risk | null {
    if (this.#unstored.length > 0 && (this.#refused || !this.#stored)) return "refused";
    return this.#evicted.length > 0 ? "evicted" : null;
  }

  get offer(): Offer | null {
    const entry = this.#offered;
    if (!entry || !this.session.view.editable) return null;
    return {
      time: entry.time,
      hasOthers: drawingsIn(this.#entries).some(({ rle }) => rle !== entry.rle),
      restore: () => this.#bringBack(entry, { withView: true }),
      dismiss: () => {
        this.#offered = undefined;
        const record = { slot: DISMISSED, time: this.#now(), final: true, text: "" };
        this.#store.add([...this.#unstored, record]);
      },
    };
  }

  async list(): Promise<ListedDrawing[]> {
    this.#save();
    const [latest] = lastVersions(this.#entries);
    const drawings = drawingsIn(this.#entries);
    const known = this.#summaries;
    this.#summaries = new Map(drawings.map(({ rle }) => [rle, known.get(rle) ?? summaryOf(rle)]));
    return drawings.flatMap((entry) => {
      const summary = this.#summaries.get(entry.rle);
      const bringBack = () => this.#bringBack(entry, { withView: false });
      return summary ? { ...summary, latest: entry === latest, bringBack } : [];
    });
  }

  deleteAll(): void {
    this.#save();
    [this.#latest, this.#offered, this.#unstored, this.#evicted] = [null, undefined, [], []];
    this.#store.remove((this.#stored ?? []).map(({ key }) => key));
    this.#solutions.deleteAll();
    this.#store.add([]);
    this.#changed();
  }

  get #entries(): Entry[] {
    return [...(this.#stored ?? []), ...this.#unstored, ...this.#evicted];
  }

  #now(): number {
    this.#time = Math.max(Date.now(), this.#time + 1);
    return this.#time;
  }

  #changed(): void {
    this.revision++;
    this.session.changed.emit();
  }

  #bringBack({ text }: Entry, { withView }: { withView: boolean }): void {
    const { session } = this;
    const endGroup = session.group();
    try {
      const { pattern, view, region, stop } = readSaved(text);
      if (session.stopBoards[stop] && stop !== session.stopAskedFor) session.goToStop(stop);
      // The author may have set or changed the goal since, and the drawing must not be lost.
      const refusal = session.puzzle?.refusal(pattern);
      if (refusal) session.setView({ _puzzle: null });
      if (!bringBack(session, pattern)) return;
      if (refusal) session.tell(`${NO_ANSWER} ${refusal}`);
      const { center, zoom } = view;
      if (withView && center && zoom) {
        session.setView({ center, zoom });
        session.region = region;
        if (region) session.receiveFitRequest(1);
      }
      this.#offered = undefined;
    } catch (error) {
      session.tell(`Your earlier changes could not be read. ${(error as Error).message}`);
    } finally {
      endGroup();
    }
  }

  #checkForEdit(): void {
    const { history, view } = this.session;
    if (!history || history.drawings.revision === this.#seen) return;
    const { latest, finished, revision } = history.drawings;
    const before = this.#latest;
    this.#seen = revision;
    if (before && before.id === finished?.id)
      this.#unwritten.set(before.id, { ...before, ...finished, final: true });
    this.#latest = latest && { ...latest, view, time: this.#now(), final: false };
    if (this.#latest) this.#unwritten.set(this.#latest.id, this.#latest);
    this.#timer ??= setTimeout(() => this.#save(), this.#nextSaveAt - performance.now());
  }

  /** Opening a pattern moves the view only after the edit. With a fit still to come, none is kept. */
  #takeView(): void {
    if (!this.#latest) return;
    const { center, zoom, ...rest } = this.session.view;
    const view = this.session.fitRequest ? rest : { center, zoom, ...rest };
    this.#latest = { ...this.#latest, view };
    this.#unwritten.set(this.#latest.id, this.#latest);
  }

  #save(): void {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const began = performance.now();
    this.#takeView();
    const written = [...this.#unwritten.values()].map(({ id, pattern, view, time, final }) => {
      const rle = patternText(pattern);
      const { center, zoom } = view;
      const region = center && zoom ? regionOf({ center, zoom }, this.session.viewers.size) : null;
      const text = writeSaved(rle, view, { region });
      return { slot: `${this.#visit}-${id}`, time, final, rle, text };
    });
    this.#unwritten.clear();
    this.#unstored = [...retain([...this.#unstored, ...written], Infinity).kept];
    this.#store.add(this.#unstored);
    this.#changed();
    this.#nextSaveAt = began + THROTTLE_FACTOR * (performance.now() - began);
  }

  #receive(records: StoredRecord[], refused: boolean): void {
    const isFirst = !this.#stored;
    const stored = entriesOf(records);
    const dismissals = records.filter(({ slot }) => slot === DISMISSED);
    const [dismissal] = lastVersions(dismissals);
    if (isFirst)
      this.#offered = toOffer(stored.filter(({ time }) => time > (dismissal?.time ?? 0)));
    this.#time = Math.max(this.#time, ...records.map(({ time }) => time));
    [this.#stored, this.#refused] = [stored, refused];
    const isStored = ({ slot, time, final }: Entry) =>
      stored.some((one) => one.slot === slot && one.time === time && one.final === final);
    const waiting = this.#unstored.length;
    this.#unstored = this.#unstored.filter((entry) => !isStored(entry));
    if (isFirst && waiting > 0) this.#store.add(this.#unstored);
    // Only what this tab has safely added can make room, so looking and failing delete nothing.
    else if (this.#unstored.length < waiting) {
      const { kept, tooLarge } = retain(stored);
      this.#evicted = [...retain([...this.#evicted, ...tooLarge], Infinity).kept];
      const obsolete = [
        ...stored.filter((entry) => !kept.has(entry)),
        ...dismissals.filter((record) => record !== dismissal),
      ];
      if (obsolete.length > 0) this.#store.remove(obsolete.map(({ key }) => key));
    }
    this.#solutions.receive(records);
    this.#changed();
  }
}

/** The last edit in this tab, or else in any. If that only emptied the board, the drawing before it. */
function toOffer(entries: readonly (Entry & StoredRecord)[]): Entry | undefined {
  const all = lastVersions(entries);
  const own = all.filter(({ ofThisTab }) => ofThisTab);
  const [last] = [...own, ...all];
  const drawing = [...own, ...all].find((entry) => !isEmpty(entry));
  const ruleOf = ({ rle }: Entry) => /^(?:x = .*, rule =|#R) (.*)/m.exec(rle)?.[1];
  return drawing && ruleOf(drawing) === ruleOf(last) ? drawing : last;
}

/** Null if the text is damaged. */
function summaryOf(rle: string): Summary | null {
  try {
    return summarise(parsePattern(rle));
  } catch {
    return null;
  }
}
