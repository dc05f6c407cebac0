/** What a file says besides its cells, in the ways that several formats share. */

import { moved } from "../cell-sets";
import type { Cell, Cells } from "../cells";
import { misfit } from "../grid";
import type { Pattern } from "../pattern";
import type { Rule } from "../rule";
import { parseRule, UNKNOWN_NAME } from "../rule-text";
import { errorAt } from "./text";

/** What a reader makes of a file. */
export interface Reading {
  readonly pattern: Pattern;
  readonly name: string;
  /** False if the rule is Life only because the file names none. */
  readonly statesRule: boolean;
}

export const BACKGROUND_COMMENTS = ["sparselife background=dead", "sparselife background=live"];

const STATES: Record<string, number> = { history: 7, super: 26 };

/** The twin of Python's `Metadata`: gathered note by note, and then joined with the cells. */
export class Metadata {
  rule?: Rule;
  /** More than 2 if the rule has markings, where the odd states are alive. */
  states = 2;
  /** With none, the cells start at (0, 0) on the plane, and are centred on a bounded grid. */
  topLeft?: Cell;
  generation = 0;
  background?: boolean;
  name = "";
  author = "";
  readonly comments: string[] = [];
  readonly #credited = new Set<string | undefined>();
  #offset = 0;
  #ruleOffset = 0;

  constructor(private readonly text: string) {}

  /** Prefixes any error that `read` throws with the line and column of `offset`. */
  at(offset: number, read: () => void): void {
    this.#offset = offset;
    try {
      read();
    } catch (error) {
      throw errorAt(this.text, offset, (error as Error).message);
    }
  }

  readRule(text: string): void {
    const bare = text.replace(/^[ \t,;"']+|(?<![ \t,;"'])[ \t,;"']+$/g, "");
    // Old files leave out an empty survival part.
    const spelling = /^b[0-8]+$/i.test(bare) ? `${bare}/S` : bare;
    const markings = /(history|super)\s*(?::|$)/.exec(spelling.toLowerCase());
    this.states = markings ? STATES[markings[1]] : 2;
    try {
      [this.rule, this.#ruleOffset] = [parseRule(spelling), this.#offset];
    } catch (error) {
      // In a file, an unknown name is most often a rule table's.
      const cause = `${UNKNOWN_NAME}, and Golly's rule tables are not supported`;
      throw new Error((error as Error).message.replace(UNKNOWN_NAME, cause));
    }
  }

  /** A `#N` name, an `#O` author, or any other `#` line as a comment. */
  readHashComment(note: string): void {
    const [label, words] = splitNote(note);
    if (label === "#N" && !this.name) this.name = words.trim();
    else if (label === "#O" && !this.author) this.author = words.trim();
    else this.readComment(/^#[CDNO]?$/.test(label) ? words : note.slice(1));
  }

  /** A comment, in a format whose first `Name:` and `Author:` comments are special. */
  readCreditOrComment(words: string): void {
    const [, label, value] = /^\s*(name|author)\s*:(.*)$/i.exec(words) ?? [];
    const credit = label?.toLowerCase() as "name" | "author" | undefined;
    if (!credit || this.#credited.has(credit) || this[credit]) this.readComment(words);
    else this[credit] = value.trim();
    this.#credited.add(credit);
  }

  readComment(words: string): void {
    const index = BACKGROUND_COMMENTS.indexOf(words.toLowerCase());
    if (index >= 0) this.background = index === 1;
    else this.comments.push(words);
  }

  joinedWith(read: Cells): Reading {
    const { rule = parseRule("B3/S23"), generation, name, author, comments } = this;
    const bounds = rule.grid && !this.topLeft && read.bounds;
    let cells = read;
    if (bounds) {
      const [left, top] = centredCorner(bounds[2] - bounds[0] + 1, bounds[3] - bounds[1] + 1);
      cells = moved(read, [left - bounds[0], top - bounds[3]]);
    }
    const reason = misfit(cells, rule.grid);
    if (reason) throw errorAt(this.text, this.#ruleOffset, `${reason}.`);
    const background = this.background ?? impliedBackground(rule, generation);
    const info = { name, author, comments };
    return {
      pattern: { cells, rule, generation, background, info },
      name,
      statesRule: !!this.rule,
    };
  }
}

/** The top-left cell of a box that is centred as a grid is. */
export function centredCorner(width: number, height: number): Cell {
  return [0 - Math.floor(width / 2), Math.floor(height / 2)];
}

/** The label in upper case, such as `#C`, and the words after it. */
export function splitNote(note: string): [label: string, words: string] {
  const spaced = note.replace("\t", " ");
  const [label] = spaced.split(" ", 1);
  return [label.toUpperCase(), spaced.slice(label.length + 1)];
}

/** The background that Golly takes a file to have. */
export function impliedBackground(rule: Rule, generation: number): boolean {
  return rule.nextBackground(false) && (rule.nextBackground(true) || generation % 2 === 1);
}
