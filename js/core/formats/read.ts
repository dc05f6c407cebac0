/** The texts whose format is unmistakable. Python's `table.py` reads these alike, and the rest. */

import { readApgcode } from "./apgcode";
import type { Reading } from "./metadata";
import { isUnmistakable, readPlaintext } from "./plaintext";
import { headerStart, readRle } from "./rle";
import type { SizeLimits } from "./runs";
import { requireNoAddedCells } from "./scripts";
import { BeyondThePage, errorAt, notPlain, plainText } from "./text";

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
const APGCODE = /^\s*x[spq]\d{1,9}_\S*\s*$/i;
const NOTE = /^[ \t]*#.*/gm;
/** With no header, only RLE's own letters, and an end mark. */
const BARE_RLE = /^\s*(?=[\d$]*[bo])[\dbo$\s]+!\s*$/;
/** A note that starts with a label, and so is no row of a text grid. */
const LABELLED_NOTE = /^[ \t]*#(?:[CDNOPRcr] +\S\S|CXRLE )/;
const MAY_STATE_RULE = /^[ \t]*(?![#\s]).*?(?:rule|\/|[bs]\d)/im;

/** Throws `BeyondThePage` where Python should try, and otherwise says what is wrong, and where. */
export function readPattern(content: string, limits: SizeLimits): Reading {
  const text = plainText(content);
  requireNoAddedCells(text);
  const head = text.slice(0, HEAD);
  for (const [signature, cause] of UNSUPPORTED) {
    if (signature.test(head)) throw errorAt(text, head.search(signature), cause);
  }
  const header = headerStart(text);
  if (header >= 0) {
    if (MAY_STATE_RULE.test(text.slice(0, header))) throw notPlain();
    return readRle(text, limits);
  }
  for (const [format, signature] of Object.entries(SIGNATURES)) {
    if (signature.test(head)) throw new BeyondThePage(`It is in the ${format} format.`);
  }
  if (isUnmistakable(text)) return readPlaintext(text, limits);
  if (APGCODE.test(text)) return readApgcode(text, limits);
  if (isBareRle(text)) return readRle(text, limits);
  throw notPlain();
}

function isBareRle(text: string): boolean {
  const notes = text.match(NOTE) ?? [];
  return BARE_RLE.test(text.replace(NOTE, "")) && notes.every((note) => LABELLED_NOTE.test(note));
}
