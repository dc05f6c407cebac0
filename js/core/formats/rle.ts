/** RLE files: the twin of Python's `rle.py`. A file's (column, row) is our (x, -y). */

import { type Cell, onThePlane } from "../cells";
import type { Pattern } from "../pattern";
import type { Rule } from "../rule";
import { parseRule, ruleText } from "../rule-text";
import { type Reading, reading } from "./reading";
import { decodeBody, encodeBody } from "./rle-body";
import { type Room, Runs } from "./runs";
import { blanked, errorAt, lineEnd } from "./text";

export const HEADER_START = /^[ \t]*x[ \t]*=/im;
const HEADER = /^\s*x\s*=\s*(\d+)[\s,;]*y\s*=\s*(\d+)[\s,;]*(?:rule\s*=\s*(.*))?/i;
const NOTE = /^[ \t]*#.*/gm;
const WHOLE_BODY_LINE = /^[ \t]*(?:[\dbo$]*!|[\dbo]*\$[\dbo$]*[ \t]*$)/im;
const POSITION = /^#[PR]\s*([-+]?\d{1,20})[\s,]+([-+]?\d{1,20})$/i;
const GOLLY_SETTING = /\b(Pos|Gen)\s*=\s*([^\s,]*(?:\s*,\s*[-+\d]\S*)?)/gi;
const BACKGROUND_COMMENTS = ["sparselife background=dead", "sparselife background=live"];

/** What the notes and the header say. */
class Facts {
  rule?: Rule;
  isHistory = false;
  topLeft?: Cell;
  generation = 0;
  background?: boolean;
  name = "";

  takeRule(text: string): void {
    const spelling = text.replace(/^[ \t,;"']+|(?<![ \t,;"'])[ \t,;"']+$/g, "");
    this.isHistory = /^lifehistory(?::|$)/i.test(spelling);
    this.rule = parseRule(spelling);
  }

  takeNote(note: string, isAmongCells: boolean): void {
    const label = note.split(/[ \t]/, 1)[0].toUpperCase();
    const words = note.slice(label.length + 1);
    if (POSITION.test(note)) {
      if (isAmongCells) throw new Error("a position cannot come after the first cells.");
      this.#takePosition(note);
    } else if (label === "#P") {
      throw new Error("#P takes two integers, as in '#P -5 7'.");
    } else if (label === "#CXRLE") {
      for (const [, name, value] of words.matchAll(GOLLY_SETTING)) this.#takeSetting(name, value);
    } else if (/^#R(?:[BS]?\d*\/[BS]?\d*)?$/.test(label)) {
      this.takeRule(note.slice(2));
    } else if (label === "#C" && BACKGROUND_COMMENTS.includes(words.toLowerCase())) {
      this.background = words.toLowerCase() === BACKGROUND_COMMENTS[1];
    } else if (label === "#N") {
      this.name ||= words.trim();
    }
  }

  #takeSetting(name: string, value: string): void {
    if (name.toLowerCase() === "pos") {
      if (POSITION.test(`#P${value}`)) this.#takePosition(`#P${value}`);
      else throw new Error(`Pos= takes two integers, as in 'Pos=-5,7', not '${value}'.`);
    } else if (!/^\d{1,30}$/.test(value)) {
      throw new Error(`Gen= takes a whole number, not '${value}'.`);
    } else if (!Number.isSafeInteger(+value)) {
      throw new Error("generations reach 2^53 - 1.");
    } else {
      this.generation = +value;
    }
  }

  #takePosition(note: string): void {
    const [, column, row] = POSITION.exec(note) ?? [];
    this.topLeft = [+column, 0 - +row];
    if (!onThePlane(this.topLeft)) throw new Error("coordinates reach ±2^52.");
  }
}

/** The pattern in plain RLE text. What follows its `!` is ignored. */
export function readRle(text: string, room: Room): Reading {
  const { header, start } = findHeader(text);
  const bare = text.replace(NOTE, blanked);
  const mark = bare.indexOf("!", start);
  const stop = mark < 0 ? text.length : mark;
  const blanks = bare.slice(start).search(/\S/);
  const firstCells = blanks < 0 ? Infinity : start + blanks;

  const facts = new Facts();
  let offset = 0;
  try {
    for (const note of text.matchAll(NOTE)) {
      offset = text.indexOf("#", note.index);
      if (offset > stop) break;
      facts.takeNote(note[0].trim(), offset > firstCells);
    }
    if (header?.rule) {
      offset = start - header.rule.length;
      facts.takeRule(header.rule);
    }
  } catch (error) {
    throw errorAt(text, offset, (error as Error).message);
  }
  if (blanks < 0 && (!header || (header.width > 0 && header.height > 0))) {
    throw errorAt(text, text.trimEnd().length, "the text ends before any cells.");
  }
  if (!header && firstCells === mark) {
    throw errorAt(text, stop, "this ! ends the pattern before any cells.");
  }
  const runs = new Runs(room);
  const { topLeft = [0, 0], isHistory, rule, generation } = facts;
  decodeBody({ text: bare, start, stop, topLeft, isHistory }, runs);
  const background = facts.background ?? (rule ? impliedBackground(rule, generation) : false);
  return reading(runs.cells, { ...facts, background });
}

export function writeRle({ cells, rule, generation, background }: Pattern): string {
  const [xMin, yMin, xMax, yMax] = cells.bounds ?? [0, 1, -1, 0];
  const lines = [];
  // Golly reads this note only as a leading line.
  if (xMin || yMax || generation) {
    lines.push(`#CXRLE Pos=${xMin},${-yMax}${generation ? ` Gen=${generation}` : ""}`);
  }
  if (background !== impliedBackground(rule, generation)) {
    lines.push(`#C ${BACKGROUND_COMMENTS[+background]}`);
  }
  const [width, height] = [xMax - xMin, yMax - yMin].map((span) => BigInt(span) + 1n);
  lines.push(`x = ${width}, y = ${height}, rule = ${ruleText(rule)}`);
  return `${lines.concat(encodeBody(cells.list(), [xMin, yMax])).join("\n")}\n`;
}

/** The header, if there is one, and where the body starts. A title may come before a header. */
function findHeader(text: string) {
  const at = text.search(HEADER_START);
  // A header that follows cells belongs to the comment after the pattern.
  if (at < 0 || WHOLE_BODY_LINE.test(text.slice(0, at))) return { start: 0 };
  const start = lineEnd(text, at);
  const [whole = "", width, height, rule] = HEADER.exec(text.slice(at, start)) ?? [];
  if (at + whole.length < start) {
    const cause = "a header is a line such as 'x = 3, y = 3, rule = B3/S23'.";
    throw errorAt(text, at + whole.length, cause);
  }
  return { header: { width: +width, height: +height, rule }, start };
}

/** The background that Golly takes a file to have. */
function impliedBackground(rule: Rule, generation: number): boolean {
  return rule.nextBackground(false) && (rule.nextBackground(true) || generation % 2 === 1);
}
