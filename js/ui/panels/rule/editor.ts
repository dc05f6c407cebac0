/** The rule editor's state, and its changes to the rule. */

import type { Puzzle } from "../../../board/puzzle";
import type { Session } from "../../../board/session";
import { shows } from "../../../board/view";
import { backgroundEntry } from "../../../core/neighbourhood";
import type { Rule } from "../../../core/rule";
import type { Symmetry } from "../../../core/rule-shapes";
import { familyOf, ruleText } from "../../../core/rule-text";
import { isSet, type Level, randomRule, symmetric, withEntries } from "./groups";
import { Usage } from "./usage";

/** A named set of entries of one table. */
export interface EntrySet {
  readonly name: string;
  readonly entries: readonly number[];
}

const LEVELS = { counts: "counts", isotropic: "shapes", positional: "entries" } as const;

/** The entries of a count of 1 or 7 neighbours. Only 0 and 8 have fewer. */
const SMALLEST_COUNT = 8;

export class Editor {
  level: Level;
  lock: Symmetry = "none";
  pointed: EntrySet | null = null;
  picked: EntrySet | null = null;
  readonly usage = new Usage();

  #inspecting = false;
  #puzzle: Puzzle | null = null;

  constructor(private readonly session: Session) {
    this.level = LEVELS[familyOf(this.rule)];
  }

  get rule(): Rule {
    return this.session.pattern.rule;
  }

  get editable(): boolean {
    return this.session.view.editable;
  }

  /** Whether the controls that replace a whole rule are shown. A goal would refuse what they make. */
  get offersWholeRules(): boolean {
    return shows(this.session.view, "edit") && !this.session.puzzle;
  }

  /** Whether a click picks a cell or an entry, and changes nothing. */
  get inspecting(): boolean {
    return this.#inspecting || !this.editable;
  }

  set inspecting(inspecting: boolean) {
    this.#inspecting = inspecting;
  }

  /** Whether a goal allows so few flips that only single entries are of use. */
  get takesSingleEntries(): boolean {
    const { puzzle } = this.session;
    return !!puzzle?.isAboutRule && puzzle.goal.flips < SMALLEST_COUNT;
  }

  /** Whether a click on the board picks its cell, where otherwise it would draw. */
  get picksCells(): boolean {
    return this.inspecting || !!this.session.puzzle?.isAboutRule;
  }

  set(changes: Partial<Pick<Editor, "level" | "lock" | "inspecting" | "picked">>): void {
    Object.assign(this, changes);
    this.session.changed.emit();
  }

  /** Takes the entries of `rule`, and keeps the board's grid. */
  change(rule: Rule): void {
    if (rule.sameEntries(this.rule)) return;
    this.session.edit([{ kind: "rule", text: ruleText(rule.withGrid(this.rule.grid)) }]);
  }

  /** Releases a lock that the rule no longer obeys, as after Undo or a preset. */
  dropStaleState(): void {
    const { puzzle } = this.session;
    // A count or a shape is many entries, which is more than most goals allow.
    if (puzzle !== this.#puzzle && puzzle?.goal.flips) this.level = "entries";
    this.#puzzle = puzzle;
    if (this.lock === "none" || symmetric(this.rule, this.lock).sameEntries(this.rule)) return;
    this.lock = "none";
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

  setEntries(entries: readonly number[], value: boolean): void {
    this.change(withEntries(this.rule, entries, value, this.lock));
  }

  /** What a flip makes of these entries: a mixed group becomes set. */
  flipped(entries: readonly number[]): boolean {
    return !entries.every((entry) => isSet(this.rule, entry));
  }

  flip(entries: readonly number[]): void {
    this.setEntries(entries, this.flipped(entries));
  }

  setLock(lock: Symmetry): void {
    this.change(symmetric(this.rule, lock));
    this.set({ lock });
  }

  randomise(): void {
    this.change(randomRule(this.level, this.lock));
  }

  /** Flips one entry that the pattern uses, but not the background's if there is another. */
  mutate(): number {
    const background = backgroundEntry(this.session.pattern);
    const choices = [...this.usage.used].filter((entry) => entry !== background);
    const entry = choices[Math.floor(Math.random() * choices.length)] ?? background;
    this.flip([entry]);
    return entry;
  }
}

export const tableName = (alive: boolean): string => (alive ? "Live" : "Dead");

export function oneEntry(entry: number): EntrySet {
  return { name: `${tableName(entry >= 256)} entry ${entry & 255}`, entries: [entry] };
}
