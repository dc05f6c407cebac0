/** Tells a file's format by its content, as Python's `parse` does. */

import { readApgcode } from "./apgcode";
import { readPlaintext } from "./plaintext";
import type { Reading } from "./reading";
import { readRle } from "./rle";
import type { Room } from "./runs";
import { BeyondThePage, plainText } from "./text";

const FOR_PYTHON = {
  "a macrocell file": /^\s*\[M2\]/i,
  "a Life 1.05 file": /^\s*#Life 1\.05/i,
  "a Life 1.06 file": /^\s*#Life 1\.06/i,
};

/** Throws `BeyondThePage` where Python should try, and otherwise says what is wrong, and where. */
export function readPattern(content: Uint8Array, room: Room): Reading {
  const text = plainText(content);
  for (const [description, signature] of Object.entries(FOR_PYTHON)) {
    if (signature.test(text)) throw new BeyondThePage(`It is ${description}.`);
  }
  if (/^\s*x[spq]\d+_[0-9a-z]+\s*$/i.test(text)) return readApgcode(text, room);
  const picture = text.replace(/^[ \t]*[!#].*/gm, "");
  if (/\S/.test(picture) && !/[^.*ox\s]/i.test(picture)) return readPlaintext(text, room);
  return readRle(text, room);
}
