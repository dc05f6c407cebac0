/** Stores the reader's answer to each goal that Check has passed, beside the board's drawings. */

import type { Checker } from "../../board/checker";
import { patternText } from "../../board/pattern-text";
import type { Pattern } from "../../core/pattern";
import { parsePattern } from "./saved";
import { randomName, type Store, type StoredRecord } from "./storage";

const SLOT_PREFIX = "solved-";

export class StoredSolutions {
  /** The answers that the store has, or has been given, by their puzzle's key. */
  readonly #known = new Map<string, Pattern>();
  #records: StoredRecord[] = [];

  constructor(
    private readonly checker: Checker,
    private readonly store: Store,
  ) {
    checker.solved.listen(() => this.#save());
  }

  receive(records: readonly StoredRecord[]): void {
    const seen = new Set(this.#records.map(({ key }) => key));
    this.#records = records.filter(({ slot }) => slot.startsWith(SLOT_PREFIX));
    if (this.#records.every(({ key }) => seen.has(key))) return;
    const newest = new Map<string, string>();
    const superseded: string[] = [];
    for (const { key, text } of this.#records.sort((a, b) => a.time - b.time)) {
      const [puzzle, answer] = read(text) ?? [];
      if (!puzzle || !answer) continue;
      const older = newest.get(puzzle);
      if (older) superseded.push(older);
      newest.set(puzzle, key);
      this.#known.set(puzzle, answer);
      this.checker.solutions.set(puzzle, answer);
    }
    if (superseded.length > 0) this.store.remove(superseded);
  }

  deleteAll(): void {
    this.#known.clear();
    this.checker.solutions.clear();
    this.store.remove(this.#records.map(({ key }) => key));
  }

  #save(): void {
    for (const [puzzle, answer] of this.checker.solutions) {
      if (this.#known.get(puzzle) === answer) continue;
      this.#known.set(puzzle, answer);
      const time = Math.max(Date.now(), ...this.#records.map((record) => record.time + 1));
      const text = JSON.stringify({ puzzle, answer: patternText(answer) });
      this.store.add([{ slot: SLOT_PREFIX + randomName(), time, final: true, text }]);
    }
  }
}

/** Null if the text is damaged. */
function read(text: string): [puzzle: string, answer: Pattern] | null {
  try {
    const { puzzle, answer } = JSON.parse(text);
    return [puzzle, parsePattern(answer)];
  } catch {
    return null;
  }
}
