/** From a file or a paste to plain text, with lines and columns unchanged: the twin of Python's `text.py`. */

/** Python may read this, but the page cannot: it is in another format, or too large. */
export class BeyondThePage extends Error {}

export const notPlain = () => new BeyondThePage("It is not plain RLE, plaintext or an apgcode.");

// biome-ignore lint/suspicious/noControlCharactersInRegex: gzip and zip files start with them.
const NOT_TEXT = /^(?:\x1f|PK\x03\x04)|\0/;

// Two returns are what Windows makes of a file that had its line ends already.
const LINE_END = /\r\r\n|\r\n?|[\x85\u2028\u2029]/g;
const BLANK =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: DOS ends a file with one.
  /[\v\f\x1a\xa0\xad\u2002\u2003\u2007\u2009\u200b\u200e\u200f\u202f\u2060\u3000\ufeff]/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's codes start with one.
const TERMINAL_COLOUR = /\x1b\[[0-9;]*[mK]/g;
const FORUM_TAG = /\[\/?code(?:=\w*)?\]/gi;
const FENCE = /^[ \t]*(?:```|~~~)[`~]*(?:[\w-]*[ \t]*$)?|(?<!`)`+[ \t]*$/gm;
/** A comment may speak of tags and fences without the file being wrapped in them. */
const WRAPPED = /^[ \t]*(?![ \t#!]).*?(?:\[\/?code|```|~~~)/im;

/** The content with \n for line ends, and blanks in place of wrappers and invisible marks. */
export function plainText(content: string): string {
  const unpadded = content.replace(/^\ufeff/, "").replace(/(?<!\0)\0+$/, "");
  if (NOT_TEXT.test(unpadded.slice(0, 1024))) {
    throw new BeyondThePage("It is compressed, or is not text.");
  }
  const text = unpadded
    .replace(LINE_END, "\n")
    .replace(BLANK, " ")
    .replace(TERMINAL_COLOUR, blanked);
  return WRAPPED.test(text) ? text.replace(FORUM_TAG, blanked).replace(FENCE, blanked) : text;
}

/** Tabs, because in a text grid a space might be taken for a cell. */
export const blanked = (text: string): string => "\t".repeat(text.length);

export function noCells(text: string): Error {
  return errorAt(text, text.trimEnd().length, "the text ends before any cells.");
}

export function errorAt(text: string, offset: number, cause: string): Error {
  const lines = text.slice(0, offset).split("\n");
  const column = [...lines[lines.length - 1]].length + 1;
  return new Error(`Line ${lines.length}, column ${column}: ${cause}`);
}

/** The character at `offset`, in quotes. */
export function quoted(text: string, offset: number): string {
  const character = String.fromCodePoint(text.codePointAt(offset) ?? 0);
  return `'${character < " " ? JSON.stringify(character).slice(1, -1) : character}'`;
}

export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  return end < 0 ? text.length : end;
}
