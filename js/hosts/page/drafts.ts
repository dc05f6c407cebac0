/**
 * Keeps a reader's edits in localStorage. Each visit to each board writes a draft of its own, so
 * neither a second tab nor a stray click on the next visit overwrites earlier work.
 */

export interface Draft {
  key: string;
  time: number;
  text: string;
}

export interface DraftStore {
  /** Replaces this visit's draft, or with null deletes it. */
  save(text: string | null): void;
  discard(key: string): void;
}

export interface DraftListener {
  /** The drafts of earlier visits, newest first. */
  found(drafts: Draft[]): void;
  saved(succeeded: boolean): void;
}

export type OpenDrafts = (listener: DraftListener) => DraftStore;

const MAX_EARLIER_DRAFTS = 4;

/**
 * The store of the board called `id`, among the document's `boards`. If the author has changed or
 * removed a board, its drafts go to the board that is now nearest to its position.
 */
export function localDrafts(
  listener: DraftListener,
  id: string,
  boards: string[] = [],
): DraftStore {
  const prefix = `sparselife-draft-1 ${location.pathname.replace(/index\.html$/, "")} `;
  const position = boards.indexOf(id);
  const ownKey = prefix + JSON.stringify([Date.now(), position, id]);
  let earlier: Draft[] = [];
  try {
    earlier = Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .flatMap((key) => {
        const [time, oldPosition, oldId] = JSON.parse(key.slice(prefix.length));
        const inherited =
          position >= 0 &&
          !boards.includes(oldId) &&
          Math.min(oldPosition, boards.length - 1) === position;
        return oldId === id || inherited ? { key, time, text: localStorage[key] } : [];
      })
      .sort((a, b) => b.time - a.time);
  } catch {
    // Storage is denied, which the first save reports.
  }
  listener.found(earlier);

  const confirmLeaving = (event: Event) => event.preventDefault();
  return {
    save(text) {
      removeEventListener("beforeunload", confirmLeaving);
      try {
        if (text === null) localStorage.removeItem(ownKey);
        else localStorage.setItem(ownKey, text);
        for (const { key } of earlier.slice(MAX_EARLIER_DRAFTS)) localStorage.removeItem(key);
        listener.saved(true);
      } catch {
        if (text !== null) addEventListener("beforeunload", confirmLeaving);
        listener.saved(false);
      }
    },
    discard(key) {
      if (earlier.some((draft) => draft.key === key)) localStorage.removeItem(key);
    },
  };
}
