/** From a file's bytes to plain text, with lines and columns unchanged: the twin of Python's `text.py`. */

/** Python may read this, but the page cannot: it is in another format, or too large. */
export class BeyondThePage extends Error {}

export const notPlain = () => new BeyondThePage("It is not plain RLE, plaintext or an apgcode.");

// UTF-32's mark starts with UTF-16's, so it comes first.
const FOR_PYTHON: [signature: string, description: string][] = [
  ["\x1f\x8b", "compressed with gzip"],
  ["\xff\xfe\0\0", "in UTF-32"],
  ["\0\0\xfe\xff", "in UTF-32"],
];
const ARCHIVES = { zip: "PK\x03\x04", xz: "\xfd7zXZ", bzip2: "BZh91AY", "7-Zip": "7z\xbc\xaf" };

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
export function plainText(content: Uint8Array): string {
  const unpadded = decoded(content).replace(/(?<!\0)\0+$/, "");
  const text = unpadded
    .replace(LINE_END, "\n")
    .replace(BLANK, " ")
    .replace(TERMINAL_COLOUR, blanked);
  return WRAPPED.test(text) ? text.replace(FORUM_TAG, blanked).replace(FENCE, blanked) : text;
}

/** Tabs, because in a picture a space might be taken for a cell. */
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

function decoded(content: Uint8Array): string {
  const head = String.fromCharCode(...content.subarray(0, 8));
  for (const [signature, description] of FOR_PYTHON) {
    if (head.startsWith(signature)) throw new BeyondThePage(`It is ${description}.`);
  }
  for (const [archive, signature] of Object.entries(ARCHIVES)) {
    if (head.startsWith(signature)) {
      throw new Error(`Files compressed with ${archive} are not supported. Unpack it first.`);
    }
  }
  // With no mark, UTF-16 still shows: a pattern file starts in ASCII, so every other byte is 0.
  const zeros = Array.from(content.subarray(0, 4), (byte) => +(byte === 0)).join("");
  const as = (encoding: string, from = 0) =>
    new TextDecoder(encoding).decode(content.subarray(from));
  if (head.startsWith("\xff\xfe") || zeros === "0101") return as("utf-16le");
  if (head.startsWith("\xfe\xff") || zeros === "1010") return as("utf-16be");
  const zero = content.subarray(0, 1024).indexOf(0);
  if (zero >= 0 && content.subarray(zero).some(Boolean)) {
    throw new Error(`This is binary data, not the text of a pattern: byte ${zero + 1} is 0.`);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(content);
  } catch {
    return as("windows-1252", head.startsWith("\xef\xbb\xbf") ? 3 : 0);
  }
}
