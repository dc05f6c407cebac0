/**
 * One board's records in localStorage. A record is written once, under a key of its own, and is
 * never changed, so tabs need no lock. `pool.ts` says what the records mean.
 */

export interface NewRecord {
  /** The records of one slot are versions of one drawing, and only the newest counts. */
  readonly slot: string;
  readonly time: number;
  /** Whether the slot will get no later version. */
  readonly final: boolean;
  readonly text: string;
}

export interface StoredRecord extends NewRecord {
  readonly key: string;
  /** Whether it was written in this tab, perhaps before a reload. */
  readonly ofThisTab: boolean;
  /** Whether it is a draft of release 0.2.0, or of a board that the author has changed or removed. */
  readonly inherited: boolean;
}

export interface Store {
  add(records: readonly NewRecord[]): void;
  remove(keys: readonly string[]): void;
}

/** Called on opening and after any tab's change. `refused` is whether the last `add` failed. */
export type StoreListener = (records: StoredRecord[], refused: boolean) => void;
export type OpenStore = (listener: StoreListener) => Store;

/** Pages of release 0.2.0 delete all but five of their drafts, so the two prefixes must differ. */
const [RECORD, DRAFT] = ["sparselife-drawing-1", "sparselife-draft-1"];
const TAB = "sparselife-tab";

export const randomName = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * The store of the board called `id`, among the document's `boards`. If the author has changed or
 * removed a board, its records go to the board that is now nearest to its position.
 */
export function localStore(
  listener: StoreListener,
  id: string,
  boards: string[] = [],
): Store & { close(): void } {
  const path = location.pathname.replace(/index\.html$/, "");
  const [prefix, draftPrefix] = [RECORD, DRAFT].map((kind) => `${kind} ${path} `);
  const position = boards.indexOf(id);
  const tab = orElse("", tabName);
  let refused = false;

  const inherits = (oldId: string, oldPosition: number) =>
    position >= 0 &&
    !boards.includes(oldId) &&
    Math.min(oldPosition, boards.length - 1) === position;
  const recordsAt = (key: string): StoredRecord[] => {
    const start = [prefix, draftPrefix].find((one) => key.startsWith(one));
    if (!start) return [];
    const [time, oldPosition, oldId, slot, final, oldTab] = JSON.parse(key.slice(start.length));
    if (!Number.isFinite(time) || (oldId !== id && !inherits(oldId, oldPosition))) return [];
    const text = localStorage.getItem(key) ?? "";
    if (start === prefix)
      return [{ key, slot, time, final, text, ofThisTab: oldTab === tab, inherited: oldId !== id }];
    // A draft has a line for the last edit and, if play came before that, one for the first drawing.
    const draft = { key, final: true, ofThisTab: false, inherited: true };
    return text
      .split("\n")
      .map((line, age) => ({ ...draft, slot: key + age, time: time - age, text: line }));
  };
  // Storage that is denied reads as empty, which the first `add` reports. A damaged key is skipped.
  const read = () =>
    orElse([], () => Object.keys(localStorage)).flatMap((key) => orElse([], () => recordsAt(key)));
  const report = () => listener(read(), refused);
  const write = ({ time, slot, final, text }: NewRecord) => {
    localStorage.setItem(prefix + JSON.stringify([time, position, id, slot, final, tab]), text);
    return true;
  };

  const lifetime = new AbortController();
  const { signal } = lifetime;
  addEventListener("storage", ({ key }) => (!key || key.startsWith(prefix)) && report(), {
    signal,
  });
  addEventListener("beforeunload", (event) => refused && event.preventDefault(), { signal });
  queueMicrotask(report);
  return {
    close: () => lifetime.abort(),
    add(records) {
      refused = records.map((record) => orElse(false, () => write(record))).includes(false);
      report();
    },
    remove(keys) {
      // A frame may remove only its own board's records.
      for (const { key } of read()) if (keys.includes(key)) localStorage.removeItem(key);
      report();
    },
  };
}

/** It lasts through a reload. */
function tabName(): string {
  const name = sessionStorage.getItem(TAB) ?? randomName();
  sessionStorage.setItem(TAB, name);
  return name;
}

function orElse<Value>(fallback: Value, attempt: () => Value): Value {
  try {
    return attempt();
  } catch {
    return fallback;
  }
}
