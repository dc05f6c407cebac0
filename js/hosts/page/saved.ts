/** A pattern and a view as text, for a link or a draft. Reading treats the text as untrusted. */

import { LIMITS } from "../../board/limits";
import type { View } from "../../board/view";
import { REACH } from "../../core/cells";
import { readPattern } from "../../core/formats/read";
import { writeRle } from "../../core/formats/rle";
import type { Pattern } from "../../core/pattern";
import { STAGES } from "../../core/trace";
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

const isBetween = (low: number, high: number) => (value: unknown) =>
  typeof value === "number" && low <= value && value <= high;
const isOneOf = (choices: readonly unknown[]) => (value: unknown) => choices.includes(value);
const isFlag = isOneOf([true, false]);

/** The traits that are saved, each with its check. */
const TRAITS: Partial<Record<keyof View, (value: unknown) => boolean>> = {
  center: (value) =>
    Array.isArray(value) && value.length === 2 && value.every(isBetween(-REACH - 1, REACH + 1)),
  zoom: isBetween(LIMITS.zoom[0], LIMITS.zoom[1]),
  speed: isBetween(LIMITS.speed[0], LIMITS.speed[1]),
  panel: isOneOf([null, "explain", "rule", "patterns", "chart"]),
  stage: isOneOf(STAGES),
  bits: isFlag,
  follow: isFlag,
  islands: isFlag,
  changes: isFlag,
};

function validTraits(view: Partial<View>): Partial<View> {
  const valid = Object.entries(TRAITS).filter(([name, check]) => check(view[name as keyof View]));
  return Object.fromEntries(valid.map(([name]) => [name, view[name as keyof View]]));
}

export function parseRle(rle: string, tiles = Infinity): Pattern {
  const room = { cells: LIMITS.playPopulation, tiles };
  return readPattern(new TextEncoder().encode(rle), room).pattern;
}

export const writeSaved = (rle: string, view: View): string =>
  JSON.stringify({ rle, view: validTraits(view), stop: view._tour?.shown });

export function readSaved(text: string, tiles?: number): Saved {
  const { rle, view, stop } = JSON.parse(text);
  return { pattern: parseRle(rle, tiles), view: validTraits(view), stop: Number(stop ?? 0) };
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
