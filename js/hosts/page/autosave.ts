/** Saves a published board as last edited, and offers what earlier visits saved. */

import { loadEdits } from "../../board/board";
import type { Session } from "../../board/session";
import { writeRle } from "../../core/formats/rle";
import type { Pattern } from "../../core/pattern";
import type { DraftOffer } from "../../ui/state/published-page";
import type { Draft, DraftStore, OpenDrafts } from "./drafts";
import { readSaved, writeSaved } from "./saved";

/** After a save, the next waits this many times as long as it took, so large boards stay quick. */
const THROTTLE_FACTOR = 10;

/** Between a draft's pattern as last edited and, if play came in between, as first drawn. */
const SEPARATOR = "\n";

export class Autosave {
  readonly #store: DraftStore;
  #opened: Pattern;
  #openedRle?: string;
  #edited: Pattern;
  #isChanged = false;
  #succeeded = false;
  #earlier: Draft[] | null = null;
  /** A restored draft, which is deleted once this visit's own has been saved. */
  #restored?: Draft;
  #timer?: ReturnType<typeof setTimeout>;
  #nextSaveAt = 0;

  constructor(
    private readonly session: Session,
    open: OpenDrafts,
  ) {
    this.#opened = this.#edited = session.board.start;
    this.#store = open({
      found: (drafts) => {
        this.#earlier ??= [...drafts];
        this.#succeeded = true;
        if (this.#isChanged) this.#schedule();
        session.changed.emit();
      },
      saved: (succeeded) => {
        this.#succeeded = succeeded;
        if (succeeded && this.#restored) this.#store.discard(this.#restored.key);
        session.changed.emit();
      },
    });
    session.changed.listen(() => this.#checkForEdit());
    addEventListener("pagehide", () => this.#timer && this.#save());
  }

  /** Whether there are edits that a reload would lose. */
  get atRisk(): boolean {
    return this.#isChanged && !this.#succeeded;
  }

  get offer(): DraftOffer | null {
    const [draft] = this.#earlier ?? [];
    if (!draft || !this.session.view.editable) return null;
    return { time: draft.time, hasOriginal: draft.text.includes(SEPARATOR) };
  }

  restore(version: "edited" | "original"): void {
    const { session } = this;
    const [draft] = this.#earlier ?? [];
    const [edited, original] = draft.text.split(SEPARATOR);
    try {
      const { pattern, view, stop } = readSaved({ edited, original }[version]);
      if (session.stopBoards[stop]) session.goToStop(stop);
      if (!session.edit(loadEdits(pattern))) return;
      const { center = session.view.center, zoom = session.view.zoom } = view;
      this.#earlier = [];
      // A draft with two versions stays, since only one of them is back on the board.
      if (!original) this.#restored = draft;
      session.setView({ center, zoom, playing: false, selection: null });
    } catch (error) {
      session.tell(`Your earlier changes could not be read. ${(error as Error).message}`);
    }
  }

  /** Takes the board as one of the page's own, so that only later edits make a draft. */
  startAfresh(): void {
    this.#opened = this.#edited = this.session.board.start;
    this.#openedRle = undefined;
  }

  /** Deletes the draft on offer. An older one, if there is any, is offered next. */
  discard(): void {
    const draft = this.#earlier?.shift();
    if (draft) this.#store.discard(draft.key);
    this.session.changed.emit();
  }

  #checkForEdit(): void {
    const { board, past } = this.session;
    const { generation } = this.#edited;
    // Going back to before the last edit is only looking, as long as the timeline still reaches it.
    const isLooking = board.start.generation < generation && generation <= past.last;
    const isAtStop = this.session.stopBoards.some(({ start }) => start === board.start);
    if (board.start === this.#edited || isLooking || isAtStop) return;
    this.#edited = board.start;
    this.#schedule();
  }

  #schedule(): void {
    this.#timer ??= setTimeout(() => this.#save(), this.#nextSaveAt - performance.now());
  }

  #save(): void {
    const began = performance.now();
    this.#timer = undefined;
    this.#openedRle ??= writeRle(this.#opened);
    const { original, view } = this.session;
    const versions = [this.#edited];
    if (original && original.generation < this.#edited.generation) versions.push(original);
    const changed = versions.map(writeRle).filter((rle) => rle !== this.#openedRle);
    this.#isChanged = changed.length > 0;
    this.#store.save(changed.map((rle) => writeSaved(rle, view)).join(SEPARATOR) || null);
    this.session.changed.emit();
    this.#nextSaveAt = began + THROTTLE_FACTOR * (performance.now() - began);
  }
}
