/** The generations that a board with no kernel has been through: see Python's `board/timeline.py`. */

import { type Board, isAlike } from "./board";
import { HISTORY_BYTES, size } from "./budget";

const MAX_CHECKPOINTS = 512;

export const generationOf = (board: Board): number => board.pattern.generation;

/** The generations from one edit to the next. */
export class Segment {
  constructor(
    readonly first: Board,
    public previous: Segment | null,
  ) {}

  *andEarlier(): Generator<Segment> {
    for (let segment: Segment | null = this; segment; segment = segment.previous) yield segment;
  }
}

/** A board, and the first board of the segment that it evolved in. */
type Checkpoint = readonly [board: Board, first: Board];

/** A cache of evolved boards. */
export class Checkpoints {
  #all: Checkpoint[] = [];
  #bytes = 0;

  /** The latest known board of `segment` that is not after `generation`. */
  nearest(segment: Segment, generation: number): Board {
    let nearest = segment.first;
    for (const [board, first] of this.#all) {
      const isCloser = generationOf(board) > generationOf(nearest);
      if (first === segment.first && isCloser && generationOf(board) <= generation) nearest = board;
    }
    return nearest;
  }

  add(segment: Segment, board: Board): void {
    this.#all.push([board, segment.first]);
    this.#bytes += size(board.pattern);
    const isFull = this.#all.length > MAX_CHECKPOINTS || this.#bytes > HISTORY_BYTES / 4;
    if (isFull) this.#thin(generationOf(board));
  }

  /** Keeps one in each band of distance from the present. Further bands are wider. */
  #thin(present: number): void {
    const byBand = new Map<number, Checkpoint>();
    for (const checkpoint of this.#all.sort(([a], [b]) => generationOf(b) - generationOf(a))) {
      const distance = generationOf(checkpoint[0]) - present;
      const band = Math.floor(4 * Math.log2(Math.abs(distance) + 1));
      byBand.set(Math.sign(distance) * band, checkpoint);
    }
    this.#all = [...byBand.values()];
    const total = () => this.#all.reduce((sum, [board]) => sum + size(board.pattern), 0);
    while (total() > HISTORY_BYTES / 8) this.#all = this.#all.filter((_, n) => n % 2);
    this.#bytes = total();
  }
}

export class Timeline {
  private constructor(
    readonly board: Board,
    /** The one that `board` is in. */
    readonly segment: Segment,
    readonly latest: Segment,
    /** The furthest generation, which is ahead of the board's after going back. */
    readonly last: number,
    /** Shared by all the timelines of one history. */
    readonly checkpoints: Checkpoints,
  ) {}

  static of(board: Board, checkpoints: Checkpoints, after: Segment | null = null): Timeline {
    const segment = new Segment(board, after);
    return new Timeline(board, segment, segment, generationOf(board), checkpoints);
  }

  get firstBoard(): Board {
    return this.#segmentAt(-1).first;
  }

  get first(): number {
    return generationOf(this.firstBoard);
  }

  /** Another timeline, which begins at `board`. */
  restarted(board: Board): Timeline {
    const isNew = this.first === this.last && this.board.start === this.board.pattern;
    return isNew && isAlike(this.board, board) ? this : Timeline.of(board, this.checkpoints);
  }

  /** With `board` in place of its generation and all later ones. */
  edited(board: Board): Timeline {
    if (board === this.board) return this;
    const generation = generationOf(board);
    const earlier = this.#segmentAt(generation - 1);
    const follows =
      generationOf(earlier.first) < generation && generation <= generationOf(this.board);
    return Timeline.of(board, this.checkpoints, follows ? earlier : null);
  }

  /** At `board`, which has evolved from this one. Passing a later edit drops that edit. */
  advanced(board: Board): Timeline {
    const generation = generationOf(board);
    if (generation === generationOf(this.board)) return this;
    const { segment, latest, last, checkpoints } = this;
    checkpoints.add(segment, board);
    return this.#segmentAt(generation) === segment
      ? new Timeline(board, segment, latest, Math.max(last, generation), checkpoints)
      : new Timeline(board, segment, segment, generation, checkpoints);
  }

  /** As close to `generation` as it can get without evolving. */
  near(generation: number): Timeline {
    const segment = this.#segmentAt(generation);
    const board = this.checkpoints.nearest(segment, generation);
    const here = generationOf(this.board);
    if (generationOf(board) <= here && here <= generation) return this;
    // A checkpoint may be from a run that has been undone.
    const last = Math.max(this.last, generationOf(board));
    return new Timeline(board, segment, this.latest, last, this.checkpoints);
  }

  /** Without its later generations, if an edit on the way to them has been forgotten. */
  repaired(): Timeline {
    const { board, segment, checkpoints } = this;
    if ([...this.latest.andEarlier()].includes(segment)) return this;
    return new Timeline(board, segment, segment, generationOf(board), checkpoints);
  }

  /** The earliest, if `generation` is before them all. */
  #segmentAt(generation: number): Segment {
    let segment = this.latest;
    while (segment.previous && generationOf(segment.first) > generation) segment = segment.previous;
    return segment;
  }
}
