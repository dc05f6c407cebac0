/** A pattern and a view as text, for a link or a draft. Reading treats the text as untrusted. */

import { LIMITS } from "../../board/limits";
import { storableTraits, type View } from "../../board/view";
import { readPattern } from "../../core/formats/read";
import { writeRle } from "../../core/formats/rle";
import type { Pattern } from "../../core/pattern";
import { pack, unpack } from "./packed";

export interface Saved {
  pattern: Pattern;
  view: Partial<View>;
  /** The index of the tour's stop that was on show. */
  stop: number;
}

const LINK_PREFIX = "#board=";
/** Longer links are cut short by mail and chat programs. It also bounds what one can inflate to. */
const MAX_LINK_LENGTH = 8000;

export function parseRle(rle: string, tiles = Infinity): Pattern {
  const room = { cells: LIMITS.playPopulation, tiles };
  return readPattern(new TextEncoder().encode(rle), room).pattern;
}

export const writeSaved = (rle: string, view: View): string =>
  JSON.stringify({ rle, view: storableTraits(view), stop: view._tour?.shown });

export function readSaved(text: string, tiles?: number): Saved {
  const { rle, view, stop } = JSON.parse(text);
  return { pattern: parseRle(rle, tiles), view: storableTraits(view), stop: Number(stop ?? 0) };
}

/** The address of this page with the board in its fragment; null if that would be too long. */
export async function writeLink(pattern: Pattern, view: View): Promise<string | null> {
  const packed = new Uint8Array(await pack(writeSaved(writeRle(pattern), view)));
  if (packed.length > MAX_LINK_LENGTH) return null;
  const base64 = btoa(String.fromCharCode(...packed));
  const fragment = LINK_PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replace(/=/g, "");
  return fragment.length > MAX_LINK_LENGTH ? null : location.href.split("#")[0] + fragment;
}

export const hasLink = (): boolean => location.hash.startsWith(LINK_PREFIX);

/** The board in this page's address. Throws if it is damaged or past a limit. */
export async function readLink(): Promise<Saved> {
  if (location.hash.length > MAX_LINK_LENGTH) throw new RangeError("The link is too long.");
  const base64 = location.hash.slice(LINK_PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
  return readSaved(await unpack(base64).text(), LIMITS.playTiles);
}
