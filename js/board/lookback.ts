/**
 * The part of the timeline that age and trail look back along, wherever it is kept: in the page's
 * own history, in Python's frame, or in a saved page. Python's `board/lookback.py` writes the last two.
 */

import COLOURING from "../../src/sparselife/board/colouring.json";
import { Cells, keyOf, TILE, type Tile } from "../core/cells";
import type { Pattern } from "../core/pattern";
import { parseRule, ruleText } from "../core/rule-text";
import type { Board, Edit } from "./board";
import type { History } from "./history";
import { generationOf, type Segment, type Timeline } from "./timeline";

export { COLOURING };

/** Generations that follow from one another by the rule, up to the next stretch. */
export interface Stretch {
  /** Stretches with one key agree on every generation that both have. */
  readonly key: unknown;
  readonly from: number;
  /** Whether its first pattern holds only the cells that an edit flipped, in what the rule gave. */
  readonly isFlips?: boolean;
  /** Its latest known pattern that is not after `generation`. */
  nearest(generation: number): Pattern;
  /** Takes a pattern that was costly to reach. */
  remember?(pattern: Pattern): void;
}

/** Stretches, oldest first, or why there are none. */
export type Lookback = readonly Stretch[] | "tooLarge" | "tooSlow" | "waiting";

interface WrittenStretch {
  key?: number;
  generation: number;
  rule: string;
  background: boolean;
  isFlips?: boolean;
  /** Base64. Each tile is x and y as f64, and 32 rows as i32, little-endian. */
  tiles: string;
}

export type SentLookback = WrittenStretch[] | "tooLarge" | "tooSlow" | null;

export interface SavedLookback {
  /** The generation at which the page's timeline begins, and the stretches that led to it. */
  first: number;
  before: WrittenStretch[];
  /** A pattern that spares computing a long run again. */
  checkpoint: WrittenStretch | null;
}

const TILE_BYTES = 16 + 4 * TILE;
const savedLookbacks = new WeakMap<History, SavedLookback>();

export const isTooLarge = ({ cells, remote }: Pattern): boolean =>
  !!remote || cells.tiles.size > COLOURING.maxTiles || cells.population > COLOURING.maxCells;

/** With a kernel: what Python sent, and then each edit that it has yet to confirm. They must reach back to `oldest`. */
export function predictedLookback(
  sent: SentLookback | undefined,
  queue: readonly { edit: Edit; predicted: boolean; after: Board }[],
  oldest: number,
): Lookback {
  if (!Array.isArray(sent)) return sent ?? "waiting";
  let stretches = sent.map(readStretch);
  for (const { edit, predicted, after } of queue) {
    if (!predicted || edit.kind === "advance" || edit.kind === "click") continue;
    const from = generationOf(after);
    const earlier = edit.kind === "load" ? [] : stretches.filter((one) => one.from < from);
    stretches = [...earlier, { key: after, from, nearest: () => after.pattern }];
  }
  return stretches[0].from <= oldest ? stretches : "waiting";
}

/** With no kernel: the stretches that the generations from `oldest` to the board's lie in. */
export function ownLookback(history: History, oldest: number): Stretch[] {
  const stretches: Stretch[] = [];
  for (const segment of history.now.segment.andEarlier()) {
    stretches.unshift(stretchOf(history.now, segment));
    if (stretches[0].from <= oldest) return stretches;
  }
  const saved = savedLookbacks.get(history);
  const before = saved?.first === stretches[0].from ? saved.before : [];
  return [...before.map(readStretch), ...stretches];
}

/** Gives the history of a page that has just opened what was saved with it. */
export function restoreLookback(history: History, saved: SavedLookback): void {
  savedLookbacks.set(history, saved);
  const { now } = history;
  if (saved.checkpoint) stretchOf(now, now.segment).remember?.(readPattern(saved.checkpoint));
}

/** For a copy of the page, whose timeline begins at the last edit. */
export function savedLookback(history: History): SavedLookback {
  const { now } = history;
  const first = (now.board.replayable ? now.board.start : now.board.pattern).generation;
  const oldest = first - COLOURING.lookback;
  const before = ownLookback(history, oldest).filter(({ from }) => from < first);
  const patterns = before.map((stretch) => stretch.nearest(oldest));
  const late = stretchOf(now, now.segment).nearest(generationOf(now.board) - COLOURING.lookback);
  return {
    first,
    before: patterns.some(isTooLarge)
      ? []
      : patterns.map((pattern, index) => written(pattern, before[index].isFlips)),
    checkpoint: late.generation > first && !isTooLarge(late) ? written(late) : null,
  };
}

function stretchOf({ checkpoints }: Timeline, segment: Segment): Stretch {
  return {
    key: segment.first,
    from: generationOf(segment.first),
    nearest: (generation) => checkpoints.nearest(segment, generation).pattern,
    remember(pattern) {
      const { info } = segment.first.pattern;
      checkpoints.add(segment, { ...segment.first, pattern: { ...pattern, info } });
    },
  };
}

function readStretch(stretch: WrittenStretch): Stretch {
  const { key = stretch, generation, isFlips } = stretch;
  return { key, from: generation, isFlips, nearest: () => readPattern(stretch) };
}

function readPattern({ generation, rule, background, tiles: base64 }: WrittenStretch): Pattern {
  const text = atob(base64);
  const { buffer } = new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
  const tiles = new Map<string, Tile>();
  for (let at = 0; at < buffer.byteLength; at += TILE_BYTES) {
    const [x, y] = new Float64Array(buffer, at, 2);
    tiles.set(keyOf(x, y), { x, y, rows: new Int32Array(buffer, at + 16, TILE) });
  }
  return { cells: new Cells(tiles), rule: parseRule(rule), generation, background };
}

function written(pattern: Pattern, isFlips?: boolean): WrittenStretch {
  const { cells, rule, generation, background } = pattern;
  const parts = Array.from(cells.tiles.values(), ({ x, y, rows }) => {
    const bytes = new Uint8Array(TILE_BYTES);
    new Float64Array(bytes.buffer).set([x, y]);
    new Int32Array(bytes.buffer, 16).set(rows);
    return String.fromCharCode(...bytes);
  });
  return { generation, rule: ruleText(rule), background, isFlips, tiles: btoa(parts.join("")) };
}
