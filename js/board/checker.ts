/** Check: judges the answer to a board's goal, plays it as far as the verdict, and then says that. */

import type { Pattern } from "../core/pattern";
import type { Board, Edit } from "./board";
import { isSameDrawing } from "./drawings";
import type { Action } from "./history";
import { Player } from "./player";
import type { Puzzle } from "./puzzle";
import { Signal } from "./signal";
import type { Judging, Verdict } from "./verdict";

/** How long judging works before the page may draw and take a click. */
const SLICE_MS = 25;
/** An answer plays in about this many seconds, unless that would be slower than `LEAST_SPEED`. */
const [PLAY_SECONDS, LEAST_SPEED] = [3, 5];
/** The most generations in one edit, so that a large pattern does not hold up a frame. */
const STRIDE = 8;

/** What a checker needs of its session. */
interface Owner {
  readonly board: Board;
  readonly puzzle: Puzzle | null;
  readonly arriving: boolean;
  readonly view: { readonly playing: boolean };
  readonly changed: Signal;
  pause(): void;
  tell(notice: string): void;
}

interface Attempt {
  readonly puzzle: Puzzle;
  readonly answer: Pattern;
  readonly action: Action;
  /** Null while the answer is being judged. */
  verdict: Verdict | null;
  /** The generation that it has played to; null once the play is over, or was interrupted. */
  playedTo: number | null;
}

export class Checker {
  /** The latest answer that Check has passed, by its puzzle's key. */
  readonly solutions = new Map<string, Pattern>();
  /** The answer that was on the board when the reader went to another stop, by the same key. */
  readonly drafts = new Map<string, Pattern>();
  /** Emitted when Check has added to `solutions`. */
  readonly solved = new Signal();
  /** Set while the view is zoomed out to show the answer's play. */
  zoomed: { readonly from: number; readonly to: number } | null = null;

  #attempt: Attempt | null = null;
  #speed = LEAST_SPEED;
  readonly #player = new Player({
    speed: () => this.#speed,
    generation: () => this.#attempt?.playedTo ?? 0,
    advance: (most) => this.#play(most),
    stepped: () => {},
  });

  constructor(
    private readonly owner: Owner,
    private readonly submit: (edit: Edit, action: Action) => boolean,
  ) {}

  /** Whether the board's answer is being judged or played. */
  get isBusy(): boolean {
    return this.isPlaying || this.#current?.verdict === null;
  }

  get isPlaying(): boolean {
    return typeof this.#attempt?.playedTo === "number";
  }

  /** What Check found of the board's answer, once it has played it. */
  get verdict(): Verdict | null {
    return this.isPlaying ? null : (this.#current?.verdict ?? null);
  }

  /** Unless `isAnimated`, the answer plays as fast as it can. */
  check(isAnimated = true): void {
    const { puzzle, board } = this.owner;
    const action = {};
    if (!puzzle || !this.#backToAnswer(action)) return;
    const answer = board.start;
    const attempt = { puzzle, answer, action, verdict: null, playedTo: answer.generation };
    this.#attempt = attempt;
    this.#judge(attempt, puzzle.judge(answer), isAnimated);
  }

  keepDraft(): void {
    const { puzzle, board } = this.owner;
    if (puzzle && !puzzle.isAsGiven(board.start)) this.drafts.set(puzzle.key, board.start);
  }

  tryAgain(): void {
    if (!this.#backToAnswer({})) return;
    if (!this.verdict?.passed) this.#attempt = null;
    this.owner.changed.emit();
  }

  /** Ends the play, so that the verdict shows as soon as there is one. */
  stop(): void {
    const attempt = this.#attempt;
    if (!attempt || attempt.playedTo === null) return;
    attempt.playedTo = null;
    this.#player.running = false;
    this.#announce(attempt);
  }

  get #current(): Attempt | null {
    const attempt = this.#attempt;
    const { puzzle, board } = this.owner;
    const stands =
      attempt && attempt.puzzle.key === puzzle?.key && isSameDrawing(attempt.answer, board.start);
    return stands ? attempt : null;
  }

  #backToAnswer(action: Action): boolean {
    const { owner } = this;
    owner.pause();
    owner.tell("");
    const isThere = owner.board.pattern === owner.board.start && !owner.arriving;
    return isThere || this.submit({ kind: "reset" }, action);
  }

  #judge(attempt: Attempt, judging: Judging, isAnimated: boolean): void {
    if (attempt !== this.#attempt) return;
    const deadline = performance.now() + SLICE_MS;
    try {
      let result = judging.next();
      while (!result.done && performance.now() < deadline) result = judging.next();
      if (result.done) attempt.verdict = result.value;
      else setTimeout(() => this.#judge(attempt, judging, isAnimated));
    } catch (error) {
      this.#attempt = null;
      this.owner.tell(`The answer cannot be checked: ${(error as Error).message}.`);
    }
    if (attempt.verdict && attempt.playedTo !== null) {
      const steps = attempt.verdict.generation - attempt.answer.generation;
      this.#speed = isAnimated ? Math.max(LEAST_SPEED, steps / PLAY_SECONDS) : Infinity;
      this.#player.running = true;
    }
    this.#announce(attempt);
  }

  #play(most: number): number {
    const attempt = this.#current;
    const { arriving, board, view } = this.owner;
    // With a stepper, each step waits for Python.
    if (arriving && attempt) return 0;
    const { generation } = board.pattern;
    const left = (attempt?.verdict?.generation ?? generation) - generation;
    const steps = Math.min(most, left, STRIDE);
    if (!attempt || attempt.playedTo !== generation || view.playing || steps === 0) {
      this.stop();
      return 0;
    }
    attempt.playedTo += steps;
    if (!this.submit({ kind: "advance", to: attempt.playedTo }, attempt.action)) this.stop();
    return steps;
  }

  #announce({ puzzle, answer, verdict, playedTo }: Attempt): void {
    if (verdict?.passed && playedTo === null) {
      this.solutions.set(puzzle.key, answer);
      this.solved.emit();
    }
    this.owner.changed.emit();
  }
}
