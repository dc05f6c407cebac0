/** The generations that a board with no kernel has been through: see Python's `board/timeline.py`. */

import type { Board } from "./board";

const CHECKPOINTS_AN_OCTAVE = 8;
const UNTHINNED_CHECKPOINTS = 256;

export const generationOf = (board: Board): number => board.pattern.generation;

/** The generations from one edit to the next. What it remembers can always be dropped. */
export class Chapter {
  checkpoints = new Map<number, Board>();
  populations = new Map<number, number>();
  /** Where the chart's count broke off. As a checkpoint it could be thinned out every time. */
  counting: Board | null = null;
  #crowded = UNTHINNED_CHECKPOINTS;

  constructor(
    readonly first: Board,
    public previous: Chapter | null,
  ) {}

  /** The latest board at hand that is not after `generation`. */
  nearest(generation: number): Board {
    const earlier = [...this.checkpoints.keys()].filter((known) => known <= generation);
    return this.checkpoints.get(Math.max(...earlier)) ?? this.first;
  }

  remember(board: Board, present: number): void {
    this.checkpoints.set(generationOf(board), board);
    if (this.checkpoints.size > this.#crowded) this.thin(present);
  }

  /** Spaces the checkpoints in proportion to their distance from the present. */
  thin(present: number): void {
    const bands = new Map<number, [number, Board]>();
    for (const checkpoint of [...this.checkpoints].sort(([a], [b]) => b - a)) {
      const ahead = checkpoint[0] - present;
      const band = Math.floor(Math.log2(Math.abs(ahead) + 1) * CHECKPOINTS_AN_OCTAVE);
      bands.set(Math.sign(ahead) * band, checkpoint);
    }
    this.checkpoints = new Map(bands.values());
    this.#crowded = bands.size + UNTHINNED_CHECKPOINTS;
  }

  *andEarlier(): Generator<Chapter> {
    for (let chapter: Chapter | null = this; chapter; chapter = chapter.previous) yield chapter;
  }
}

export class Timeline {
  private constructor(
    readonly board: Board,
    /** The one that `board` is in. */
    readonly chapter: Chapter,
    readonly latest: Chapter,
    /** The furthest generation, which is ahead of the board's after going back. */
    readonly last: number,
  ) {}

  static of(board: Board, previous: Chapter | null = null): Timeline {
    const chapter = new Chapter(board, previous);
    return new Timeline(board, chapter, chapter, generationOf(board));
  }

  get first(): number {
    return generationOf(this.#chapterAt(-1).first);
  }

  /** With `board` in place of its generation and all later ones. */
  edited(board: Board): Timeline {
    if (board === this.board) return this;
    const generation = generationOf(board);
    const earlier = this.#chapterAt(generation - 1);
    const follows =
      generationOf(earlier.first) < generation && generation <= generationOf(this.board);
    return Timeline.of(board, follows ? earlier : null);
  }

  /** At `board`, which has evolved from this one. Passing a later edit leaves it behind. */
  advanced(board: Board): Timeline {
    const generation = generationOf(board);
    if (generation === generationOf(this.board)) return this;
    const { chapter, latest, last } = this;
    chapter.remember(board, generation);
    return this.#chapterAt(generation) === chapter
      ? new Timeline(board, chapter, latest, Math.max(last, generation))
      : new Timeline(board, chapter, chapter, generation);
  }

  /** As close to `generation` as can be had with no work. Evolving does the rest. */
  near(generation: number): Timeline {
    const chapter = this.#chapterAt(generation);
    const board = chapter.nearest(generation);
    const here = generationOf(this.board);
    if (generationOf(board) <= here && here <= generation) return this;
    // A checkpoint may be from a run that has been undone.
    return new Timeline(board, chapter, this.latest, Math.max(this.last, generationOf(board)));
  }

  /** The earliest, if `generation` is before them all. */
  #chapterAt(generation: number): Chapter {
    let chapter = this.latest;
    while (chapter.previous && generationOf(chapter.first) > generation) chapter = chapter.previous;
    return chapter;
  }
}
