/** RLE files: the twin of Python's `rle.py`. A file's (column, row) is our (x, -y). */

import { type Cell, onThePlane } from "../cells";
import type { Grid } from "../grid";
import { type Info, NO_INFO, type Pattern } from "../pattern";
import { ruleText } from "../rule-text";
import {
  BACKGROUND_COMMENTS,
  centredCorner,
  impliedBackground,
  Metadata,
  type Reading,
  splitNote,
} from "./metadata";
import { decodeBody, encodeBody } from "./rle-body";
import { Runs, type SizeLimits } from "./runs";
import { commandThatAddsCells, disabled } from "./scripts";
import { blanked, errorAt, lineEnd, noCells } from "./text";

const SIZE = /^\s*x\s*=\s*(\d{1,30})[\s,;]*y\s*=\s*(\d{1,30})[\s,;]*/i;
/** A value ends where the next field starts. It may hold commas, and MAP text ends in ==. */
const FIELD = /(([a-z]\w*)\s*=\s*)(.*?)(?:(?:(?<![=\s,;])|(?<===))[\s,;]+(?=[a-z]\w*\s*=)|$)/giy;
/** The blank before a body that shares the header's line. Only the line's start is searched. */
const BEFORE_BODY = /(?<=[^=\s]|==)\s+(?!\d+\s)(?=[\dbopxy.A-X\s]*[$!])/;
const MAX_HEADER_LENGTH = 1000;
const NOTE = /^[ \t]*#.*/gm;
const WHOLE_BODY_LINE = /^[ \t]*(?:[\dbo$]+!|[\dbo]*\$[\dbo$]*[ \t]*$)/im;
const POSITION = /^#[PR]\s*([-+]?\d{1,20})[\s,]+([-+]?\d{1,20})$/i;
const GOLLY_SETTING = /\b(Pos|Gen)\s*=\s*([^\s,]*(?:\s*,\s*[-+\d]\S*)?)/gi;

export function readRle(text: string, limits: SizeLimits): Reading {
  const { header, start } = findHeader(text);
  const bare = text.replace(NOTE, blanked);
  const mark = bare.indexOf("!", start);
  const stop = mark < 0 ? text.length : mark;
  const blanks = bare.slice(start).search(/[^ \t\n]/);
  const firstCells = blanks < 0 ? Infinity : start + blanks;

  const metadata = new Metadata(text);
  for (const note of text.matchAll(NOTE)) {
    const offset = text.indexOf("#", note.index);
    if (offset > stop) break;
    metadata.at(offset, () => readNote(metadata, note[0].trim(), offset > firstCells));
  }
  if (header?.rule) metadata.at(header.ruleOffset, () => metadata.readRule(header.rule));
  const after = text.slice(stop + 1).trim();
  for (const line of after ? after.split("\n") : []) {
    metadata.readComment(line.replace(/^[ \t]*#[CD](?: |$)/i, "").trimEnd());
  }

  const { width = 0, height = 0 } = header ?? {};
  if (blanks < 0 && (!header || width * height > 0)) throw noCells(text);
  if (!header && firstCells === mark) {
    throw errorAt(text, stop, "this ! ends the pattern before any cells.");
  }
  if (header && metadata.rule?.grid)
    metadata.topLeft ??= cornerOn(metadata.rule.grid, width, height);
  const runs = new Runs(limits);
  const { topLeft = [0, 0], states } = metadata;
  const rows = decodeBody({ text: bare, start, stop, topLeft, states }, runs);
  if (mark < 0 && width > 0 && rows < height) {
    const [last, promised] = [rows, height].map((count) => count.toLocaleString("en"));
    const cause = `the text is cut short in row ${last} of the header's ${promised}.`;
    throw errorAt(text, text.trimEnd().length, `${cause} If it is whole, end it with !.`);
  }
  return metadata.joinedWith(runs.cells);
}

export function writeRle({ cells, rule, generation, background, info }: Pattern): string {
  const [xMin, yMin, xMax, yMax] = cells.bounds ?? [0, 1, -1, 0];
  const lines = [];
  // Golly reads this note only as a leading line.
  if (xMin || yMax || generation || rule.grid) {
    lines.push(`#CXRLE Pos=${xMin},${-yMax}${generation ? ` Gen=${generation}` : ""}`);
  }
  lines.push(...infoLines(info ?? NO_INFO));
  if (background !== impliedBackground(rule, generation)) {
    lines.push(`#C ${BACKGROUND_COMMENTS[+background]}`);
  }
  const [width, height] = [xMax - xMin, yMax - yMin].map((span) => BigInt(span) + 1n);
  lines.push(`x = ${width}, y = ${height}, rule = ${ruleText(rule)}`);
  return `${lines.concat(encodeBody(cells.list(), [xMin, yMax])).join("\n")}\n`;
}

function infoLines({ name, author, comments }: Info): string[] {
  // Nothing in the words may start a line of its own, make the file look binary, or add cells.
  const hasScript = commandThatAddsCells([name, author, ...comments].join("\n"));
  const line = (label: string, words: string) =>
    `${label} ${(hasScript ? disabled(words) : words).replace(/[\n\r\0]/g, " ")}`.trimEnd();
  const kept = comments.filter(
    (words) => !BACKGROUND_COMMENTS.includes(words.trim().toLowerCase()),
  );
  return [
    ...(name ? [line("#N", name)] : []),
    ...(author ? [line("#O", author)] : []),
    ...kept.map((words) => line("#C", words)),
  ];
}

/** Where the header's line starts, or -1. A title may come before it. */
export function headerStart(text: string): number {
  const at = text.search(/^[ \t]*x[ \t]*=/im);
  // A header that follows cells belongs to the comment after the pattern.
  return at < 0 || WHOLE_BODY_LINE.test(text.slice(0, at)) ? -1 : at;
}

/** The header, if there is one, and where the body starts. */
function findHeader(text: string) {
  const at = headerStart(text);
  if (at < 0) return { start: 0 };
  const line = text.slice(at, lineEnd(text, at));
  const length = BEFORE_BODY.exec(line.slice(0, MAX_HEADER_LENGTH))?.index ?? line.length;
  const [size = "", width, height] = SIZE.exec(line.slice(0, length)) ?? [];
  const fields = size ? [...line.slice(size.length, length).matchAll(FIELD)] : [];
  const rule = fields.filter((field) => /^rule$/i.test(field[2])).pop();
  // Other fields are ignored, but a mistyped rule must not be.
  const mistyped = fields.find(([whole, , , value]) => /^r/i.test(whole) || value.includes("/"));
  if (fields.length > 0 ? !rule && mistyped : size.length < length) {
    const cause = "a header is a line such as 'x = 3, y = 3, rule = B3/S23'.";
    throw errorAt(text, at + size.length + (mistyped?.index ?? 0), cause);
  }
  const ruleOffset = at + size.length + (rule ? rule.index + rule[1].length : 0);
  const header = { width: +width, height: +height, rule: rule?.[3] ?? "", ruleOffset };
  return { header, start: at + length };
}

/** As in Golly, the header's box is centred, or the whole grid if that box does not fit it. */
function cornerOn(grid: Grid, width: number, height: number): Cell {
  const fits = (size: number, side: number) => size > 0 && size <= (side || size);
  return fits(width, grid.width) && fits(height, grid.height)
    ? centredCorner(width, height)
    : centredCorner(grid.width, grid.height);
}

function readNote(metadata: Metadata, note: string, isAmongCells: boolean): void {
  const [label, words] = splitNote(note);
  if (POSITION.test(note)) {
    if (isAmongCells) throw new Error("a position cannot come after the first cells.");
    metadata.topLeft = positionIn(note);
  } else if (label === "#P") {
    throw new Error("#P takes two integers, as in '#P -5 7'.");
  } else if (label === "#CXRLE") {
    for (const [, name, value] of words.matchAll(GOLLY_SETTING)) readSetting(metadata, name, value);
  } else if (/^#R(?:[BS]?\d*\/[BS]?\d*)?$/.test(label)) {
    metadata.readRule(note.slice(2));
  } else {
    metadata.readHashComment(note);
  }
}

function readSetting(metadata: Metadata, name: string, value: string): void {
  const shown = `'${value.slice(0, 40)}'`;
  if (name.toLowerCase() === "gen") {
    if (!/^\d{1,30}$/.test(value)) throw new Error(`Gen= takes a whole number, not ${shown}.`);
    if (!Number.isSafeInteger(+value)) throw new Error("generations reach 2^53 - 1.");
    metadata.generation = +value;
  } else if (POSITION.test(`#P${value}`)) {
    metadata.topLeft = positionIn(`#P${value}`);
  } else {
    throw new Error(`Pos= takes two integers, as in 'Pos=-5,7', not ${shown}.`);
  }
}

function positionIn(note: string): Cell {
  const [, column, row] = POSITION.exec(note) ?? [];
  const cell: Cell = [+column, 0 - +row];
  if (!onThePlane(cell)) throw new Error("this position is past the limit on coordinates, ±2^52.");
  return cell;
}
