/** A board in the fragment of its page's address, with the edits that led to it. */

import { LIMITS } from "../../board/limits";
import { patternText } from "../../board/pattern-text";
import { regionOf } from "../../board/region";
import type { Session } from "../../board/session";
import type { Pattern } from "../../core/pattern";
import { pack, unpack } from "./packed";
import { MAX_EDITS, readSaved, type Saved, writeSaved } from "./saved";

const LINK_PREFIX = "#board=";
/** Longer links are cut short by mail and chat programs. It also bounds what one can inflate to. */
const MAX_LINK_LENGTH = 8000;

/**
 * Null if the board on show is too large for a link. Where its past is too large, the link holds
 * only the first drawing, and failing that none, with a notice. With a goal it holds the answer,
 * for its reader to check.
 */
export async function writeLink(session: Session): Promise<string | null> {
  const { history, puzzle, viewers, checker } = session;
  const view = { ...session.view, zoom: checker.zoomed?.from ?? session.view.zoom };
  const board = history?.now.board ?? session.board;
  const pattern = puzzle ? board.start : board.pattern;
  const segments = [...(history?.now.segment.andEarlier() ?? [])].reverse();
  const all = puzzle ? [pattern] : segments.map(({ first }) => first.pattern);
  const region = regionOf(view, viewers.size);
  const rle = patternText(pattern);
  const choices = all.length > 1 ? [all, [all[0], pattern], []] : [all, []];
  for (const edits of choices) {
    if (!canBeRead([...edits, pattern]) || edits.length > MAX_EDITS) continue;
    const texts = edits.map((edit) => (edit === pattern ? null : patternText(edit)));
    const past = texts.some(Boolean) ? texts : undefined;
    const fragment = await fragmentOf(writeSaved(rle, view, { edits: past, region }));
    if (!fragment) continue;
    if (edits.length === 0 && all[0] !== pattern) {
      session.tell(
        `The link has no room for generation ${all[0].generation}, so its reader cannot rewind. To hand in your drawing, rewind first, and use Share or Save a copy.`,
      );
    }
    return location.href.split("#")[0] + fragment;
  }
  return null;
}

function canBeRead(patterns: readonly Pattern[]): boolean {
  const total = (count: (one: Pattern) => number) =>
    patterns.reduce((sum, one) => sum + count(one), 0);
  return (
    total(({ cells }) => cells.population) <= LIMITS.playPopulation &&
    total(({ cells }) => cells.tiles.size) <= LIMITS.playTiles
  );
}

async function fragmentOf(text: string): Promise<string | null> {
  const packed = new Uint8Array(await pack(text));
  if (packed.length > MAX_LINK_LENGTH) return null;
  const base64 = btoa(String.fromCharCode(...packed));
  const fragment = LINK_PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replace(/=/g, "");
  return fragment.length > MAX_LINK_LENGTH ? null : fragment;
}

export const hasLink = (): boolean => location.hash.startsWith(LINK_PREFIX);

/** The board in this page's address. Throws if it is damaged or past a limit. */
export async function readLink(): Promise<Saved> {
  if (location.hash.length > MAX_LINK_LENGTH) throw new RangeError("The link is too long.");
  const base64 = location.hash.slice(LINK_PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
  return readSaved(await unpack(base64).text(), LIMITS.playTiles);
}
