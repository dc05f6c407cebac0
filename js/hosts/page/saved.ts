/** A pattern and a view as text, for a link or for storage. Reading treats the text as untrusted. */

import { LIMITS } from "../../board/limits";
import { readWithoutKernel } from "../../board/pattern-text";
import { readRegion } from "../../board/region";
import { storableTraits, type View } from "../../board/view";
import type { Bounds } from "../../core/cells";
import type { Pattern } from "../../core/pattern";

export interface Saved {
  pattern: Pattern;
  /** The boards that edits left on the way to `pattern`, oldest first. Only a link has any. */
  edits: Pattern[];
  view: Partial<View>;
  /** The cells that were in view. What was stored by release 0.2.0 or before has none. */
  region: Bounds | null;
  /** The index of the tour's stop that was on show. */
  stop: number;
}

export const MAX_EDITS = 100;

export const parsePattern = (
  text: string,
  room = { cells: LIMITS.playPopulation, tiles: Infinity },
) => readWithoutKernel(text, room).pattern;

/** `rle` is macrocell for a pattern that is held as a quadtree. An edit that equals it is null. */
export function writeSaved(
  rle: string,
  view: Partial<View>,
  more: { edits?: readonly (string | null)[]; region?: Bounds | null } = {},
): string {
  return JSON.stringify({ rle, view: storableTraits(view), stop: view._tour?.shown, ...more });
}

/** The limits on cells and `tiles` are for all of its patterns together. Nothing is evolved. */
export function readSaved(text: string, tiles = Infinity): Saved {
  const { rle, view, region, stop, edits = [] } = JSON.parse(text);
  if (edits.length > MAX_EDITS) throw new RangeError("It has too many edits.");
  const room = { cells: LIMITS.playPopulation, tiles };
  const parse = (one: string) => {
    const pattern = parsePattern(one, room);
    room.cells -= pattern.cells.population;
    room.tiles -= pattern.cells.tiles.size;
    return pattern;
  };
  const pattern = parse(rle);
  const saved: Saved = {
    pattern,
    edits: edits.map((edit: string | null) => (edit === null ? pattern : parse(edit))),
    view: storableTraits(view),
    region: readRegion(region),
    stop: Number(stop ?? 0),
  };
  if (!isInOrder(saved)) throw new RangeError("Its edits do not lead to its pattern.");
  return saved;
}

function isInOrder({ pattern, edits }: Saved): boolean {
  const last = edits.at(-1) ?? pattern;
  const rises = edits.slice(1).every(({ generation }, n) => generation > edits[n].generation);
  return rises && last.generation <= pattern.generation && last.rule.equals(pattern.rule);
}
