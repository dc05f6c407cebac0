/** What a file says besides its cells, in the ways that several formats share. */

import { moved } from "../cell-sets";
import type { Cell, Cells } from "../cells";
import { misfit } from "../grid";
import type { Pattern } from "../pattern";
import type { Rule } from "../rule";
import { parseRule } from "../rule-text";
import { errorAt } from "./text";

/** What a reader makes of a file. */
export interface Reading {
  readonly pattern: Pattern;
  readonly name: string;
  /** False if the rule is Life only because the file names none. */
  readonly statesRule: boolean;
}

export const BACKGROUND_COMMENTS = ["sparselife background=dead", "sparselife background=live"];

/** Gathered note by note, and then joined with the cells. */
export class Facts {
  rule?: Rule;
  isHistory = false;
  /** With none, the cells start at (0, 0) on the plane, and are centred on a bounded grid. */
  topLeft?: Cell;
  generation = 0;
  background?: boolean;
  name = "";
  #offset = 0;
  #ruleOffset = 0;

  constructor(private readonly text: string) {}

  /** Gives any error that `take` throws this place in the text. */
  at(offset: number, take: () => void): void {
    this.#offset = offset;
    try {
      take();
    } catch (error) {
      throw errorAt(this.text, offset, (error as Error).message);
    }
  }

  takeRule(text: string): void {
    const bare = text.replace(/^[ \t,;"']+|(?<![ \t,;"'])[ \t,;"']+$/g, "");
    // Old files leave out an empty survival part.
    const spelling = /^b[0-8]+$/i.test(bare) ? `${bare}/S` : bare;
    this.isHistory = /^lifehistory\s*(?::|$)/i.test(spelling);
    [this.rule, this.#ruleOffset] = [parseRule(spelling), this.#offset];
  }

  /** A `#N` name, or any other `#` line as a comment. */
  takeRemark(note: string): void {
    const [label, words] = splitNote(note);
    if (label === "#N") this.name ||= words.trim();
    else this.takeComment(["#", "#C", "#D"].includes(label) ? words : note.slice(1));
  }

  takeComment(words: string): void {
    const index = BACKGROUND_COMMENTS.indexOf(words.toLowerCase());
    if (index >= 0) this.background = index === 1;
  }

  joinedWith(read: Cells): Reading {
    const { rule = parseRule("B3/S23"), generation, name } = this;
    const bounds = rule.grid && !this.topLeft && read.bounds;
    let cells = read;
    if (bounds) {
      const [left, top] = centredCorner(bounds[2] - bounds[0] + 1, bounds[3] - bounds[1] + 1);
      cells = moved(read, [left - bounds[0], top - bounds[3]]);
    }
    const reason = misfit(cells, rule.grid);
    if (reason) throw errorAt(this.text, this.#ruleOffset, `${reason}.`);
    const background = this.background ?? impliedBackground(rule, generation);
    return { pattern: { cells, rule, generation, background }, name, statesRule: !!this.rule };
  }
}

/** The top-left cell of a box that is centred as a grid is. */
export function centredCorner(width: number, height: number): Cell {
  return [0 - Math.floor(width / 2), Math.floor(height / 2)];
}

/** The label in upper case, such as `#C`, and the words after it. */
export function splitNote(note: string): [label: string, words: string] {
  const [label] = note.split(/[ \t]/, 1);
  return [label.toUpperCase(), note.slice(label.length + 1)];
}

/** The background that Golly takes a file to have. */
export function impliedBackground(rule: Rule, generation: number): boolean {
  return rule.nextBackground(false) && (rule.nextBackground(true) || generation % 2 === 1);
}
