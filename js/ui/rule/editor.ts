/** The rule editor's state, and its changes to the rule, each of which can be taken back. */

import type { Session } from "../../board/session";
import { backgroundEntry } from "../../core/neighbourhood";
import type { Rule } from "../../core/rule";
import type { Symmetry } from "../../core/rule-shapes";
import { familyOf, ruleText } from "../../core/rule-text";
import { isSet, type Level, randomRule, symmetric, withEntries } from "./groups";
import { Usage } from "./usage";

/** Some entries of one table, and what to call them. */
export interface Selection {
  readonly name: string;
  readonly entries: readonly number[];
}

const LEVELS = { counts: "counts", isotropic: "shapes", positional: "entries" } as const;
const MOST_STEPS_BACK = 500;

export class Editor {
  level: Level;
  lock: Symmetry = "none";
  pointed: Selection | null = null;
  picked: Selection | null = null;
  readonly usage = new Usage();

  #inspecting = false;
  #earlier: { rule: Rule; lock: Symmetry }[] = [];

  constructor(private readonly session: Session) {
    this.level = LEVELS[familyOf(this.rule)];
  }

  get rule(): Rule {
    return this.session.pattern.rule;
  }

  get editable(): boolean {
    return this.session.view.editable;
  }

  /** Whether a click picks a cell or an entry, and changes nothing. */
  get inspecting(): boolean {
    return this.#inspecting || !this.editable;
  }

  set inspecting(inspecting: boolean) {
    this.#inspecting = inspecting;
  }

  get canTakeBack(): boolean {
    return this.#earlier.length > 0;
  }

  set(changes: Partial<Pick<Editor, "level" | "inspecting" | "pointed" | "picked">>): void {
    Object.assign(this, changes);
    this.session.changed.emit();
  }

  /** With `continuing`, this is more of the last change, as the rest of a drag is. */
  change(rule: Rule, { lock = this.lock, continuing = false } = {}): void {
    if (rule.sameEntries(this.rule) && lock === this.lock) return;
    const before = { rule: this.rule, lock: this.lock };
    if (this.#apply(rule, lock) && !continuing) {
      this.#earlier = [...this.#earlier.slice(-MOST_STEPS_BACK), before];
    }
  }

  /** Makes all that changes until the pointer is lifted one step to undo. */
  beginDrag(): void {
    const endGroup = this.session.group();
    const drag = new AbortController();
    drag.signal.addEventListener("abort", endGroup);
    for (const type of ["pointerup", "pointercancel", "blur"]) {
      // Only the window's own blur ends it, and not that of a button.
      addEventListener(type, () => drag.abort(), { capture: type !== "blur", signal: drag.signal });
    }
  }

  setEntries(entries: readonly number[], value: boolean, continuing = false): void {
    this.change(withEntries(this.rule, entries, value, this.lock), { continuing });
  }

  /** What a flip makes of these entries: a mixed group becomes set. */
  flipped(entries: readonly number[]): boolean {
    return !entries.every((entry) => isSet(this.rule, entry));
  }

  flip(entries: readonly number[]): void {
    this.setEntries(entries, this.flipped(entries));
  }

  setLock(lock: Symmetry): void {
    this.change(symmetric(this.rule, lock), { lock });
  }

  /** A whole new rule. A lock that it does not obey comes off. */
  load(rule: Rule): void {
    this.change(rule, { lock: symmetric(rule, this.lock).sameEntries(rule) ? this.lock : "none" });
  }

  randomise(): void {
    this.change(randomRule(this.level, this.lock));
  }

  /** Flips one entry that the pattern uses, sparing the background's if there is another. */
  mutate(): number {
    const background = backgroundEntry(this.session.pattern);
    const choices = [...this.usage.used].filter((entry) => entry !== background);
    const entry = choices[Math.floor(Math.random() * choices.length)] ?? background;
    this.flip([entry]);
    return entry;
  }

  takeBack(): void {
    const last = this.#earlier.at(-1);
    if (last && this.#apply(last.rule, last.lock)) this.#earlier.pop();
  }

  /** The editor changes entries alone: the grid stays as it is now. */
  #apply(entries: Rule, lock: Symmetry): boolean {
    const rule = entries.withGrid(this.rule.grid);
    const done =
      rule.equals(this.rule) || this.session.edit([{ kind: "rule", text: ruleText(rule) }]);
    if (done) this.lock = lock;
    this.session.changed.emit();
    return done;
  }
}

export const tableName = (alive: boolean): string => (alive ? "Live" : "Dead");

export function oneEntry(entry: number): Selection {
  return { name: `${tableName(entry >= 256)} entry ${entry & 255}`, entries: [entry] };
}
