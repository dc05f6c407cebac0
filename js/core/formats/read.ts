/** Which format a text is in, told by its content alone: the twin of Python's `table.py`. */

import { APGCODE_START, readApgcode } from "./apgcode";
import type { Reading } from "./metadata";
import { HASH_ROW, readPlaintext } from "./plaintext";
import { headerStart, readRle } from "./rle";
import type { SizeLimits } from "./runs";
import { requireNoAddedCells } from "./scripts";
import { BeyondThePage, blanked, errorAt, notPlain, plainText } from "./text";

type Reader = (text: string, limits: SizeLimits) => Reading;

/** Signatures are looked for only this far, so recognition costs little however long the text is. */
const HEAD = 2 ** 16;

const UNSUPPORTED: [signature: RegExp, cause: string][] = [
  [/^[ \t]*#MCell/im, "MCell files are not supported. Golly can save one as RLE."],
  [
    /^local \w+ *= *golly *\(|^(?:import|from) (?:golly|glife)\b/im,
    "this is a Golly script, not a pattern. Run it in Golly, and save the result as RLE.",
  ],
  [/^\s*(?:<!doctype html|<html)/i, "this is a web page, not a pattern. Copy the pattern out."],
  [/^\s*\{\\rtf/i, "this is rich text (RTF). Save it as plain text."],
  [/^\s*@RULE/i, "this is a Golly rule table, not a pattern."],
  [/^\s*(?:yl\d+|ov|zz)_\w+\s*$/i, "this kind of apgcode holds no cells; xs, xp and xq do."],
];
const SIGNATURES = {
  macrocell: /^[ \t]*\[M2\]/im,
  "Life 1.05": /^[ \t]*#Life\s*1\.05/im,
  "Life 1.06": /^[ \t]*#Life\s*1\.06/im,
};
const PAIR = String.raw`[-+]?\d+(?:[ \t]*[,;][ \t]*|[ \t]+)[-+]?\d+`;
const LINE_OF_CELLS = new RegExp(
  String.raw`^[ \t]*(?:[\d.*$bo]+(?:!|[ \t]*$)|${PAIR}[ \t]*$)`,
  "im",
);
/** Words that no format's cells could spell, so that a damaged first row is never taken for one. */
const TITLE = /^(?![#!.*[]|x[spq]\d+_)(?=.*?[c-np-wz])(?=(?:[^a-np-w]*[a-np-w]){2})[^$]*$/i;

/** Throws `BeyondThePage` where Python should try, and otherwise says what is wrong, and where. */
export function readPattern(content: Uint8Array, limits: SizeLimits): Reading {
  const text = plainText(content);
  requireNoAddedCells(text);
  const head = text.slice(0, HEAD);
  for (const [signature, cause] of UNSUPPORTED) {
    if (signature.test(head)) throw errorAt(text, head.search(signature), cause);
  }
  if (headerStart(text) >= 0) return readRle(text, limits);
  for (const [format, signature] of Object.entries(SIGNATURES)) {
    const at = head.search(signature);
    if (at >= 0 && !LINE_OF_CELLS.test(head.slice(0, at))) throw forPython(format);
  }
  const untitled = withoutTitles(text, head);
  return readerByCells(untitled)?.(untitled, limits) ?? readBareRle(text, untitled, limits);
}

/** RLE with no header. What may be a picture, or is unlike RLE, is left for Python to judge. */
function readBareRle(text: string, untitled: string, limits: SizeLimits): Reading {
  const cells = text.replace(/^[ \t]*#.*/gm, "").trim();
  if (cells ? !/\$|\S.*!|[1-9][bo]/.test(cells) : HASH_ROW.test(text)) throw notPlain();
  try {
    return readRle(text, limits);
  } catch (error) {
    const line = /^[ \t]*([^#!\s][^!\n]*!?)/m.exec(untitled)?.[1].trimEnd().slice(0, 100) ?? "";
    const isLikeRle =
      /^[^>]*[bo$!]/.test(line) && line.replace(/[\d$!bo.A]/g, "").length <= line.length / 2;
    throw !cells || isLikeRle ? error : notPlain();
  }
}

/** For a text with no header. Null leaves RLE. */
function readerByCells(text: string): Reader | null {
  const first = /^[ \t]*([^#!\s].*)/m.exec(text);
  const notes = text.slice(0, first?.index);
  const line = first?.[1].trimEnd() ?? "";
  if (line.search(APGCODE_START) === 0 && !notes.trim()) return readApgcode;
  if (/^[ \t]*!/m.test(notes)) return readPlaintext;
  if (line.replaceAll("−", "-").match(`^${PAIR}$`)) throw forPython("Life 1.06");
  if (/^[.*$]*\$$/.test(line) && /\*|^[ \t]*4 \d/m.test(text)) throw forPython("macrocell");
  if (!isPicture(line, text.slice(notes.length))) return null;
  if (/^[ \t]*#[PR]\b/im.test(notes)) throw forPython("Life 1.05");
  return readPlaintext;
}

function isPicture(firstLine: string, cells: string): boolean {
  if (!firstLine || /[$!]/.test(firstLine)) return false;
  // RLE has no *, and goes with b and o or with . and A.
  if (firstLine.includes("*") || (firstLine.includes(".") && /o/i.test(firstLine))) return true;
  return /^[.ox \t]+$/i.test(firstLine) && !/^[ \t]*[^#!\s].*?[$!]/m.test(cells);
}

function withoutTitles(text: string, head: string): string {
  let end = 0;
  for (const line of head.split("\n").slice(0, -1)) {
    if (line.trim() && !TITLE.test(line.trim())) break;
    // With so few symbols it may be a row.
    if (line.trim() && new Set(line.replace(/[\s,;"']/g, "")).size <= 2) throw notPlain();
    end += line.length + 1;
  }
  return text.slice(0, end).replace(/.+/g, blanked) + text.slice(end);
}

const forPython = (format: string) => new BeyondThePage(`It is in the ${format} format.`);
