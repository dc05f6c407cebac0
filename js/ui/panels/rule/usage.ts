/** Which entries a pattern has used since it was last set or edited. */

import type { Board } from "../../../board/board";
import { LIMITS } from "../../../board/limits";
import { sameCells } from "../../../core/cell-sets";
import { backgroundEntry, eachEntry } from "../../../core/neighbourhood";
import type { Pattern } from "../../../core/pattern";
import { stepPastTheEnd } from "../../../core/stepper";

/** Of a longer jump only the two ends are counted, since replaying it could take for ever. */
const MAX_REPLAYED = 10_000;

const same = (a: Pattern, b: Pattern) =>
  a.generation === b.generation && a.background === b.background && sameCells(a.cells, b.cells);

/** It replays the generations itself, since the board skips those that Python steps. */
export class Usage {
  readonly used = new Set<number>();
  #start?: Pattern;
  #reached?: Pattern;
  #seen?: Pattern;

  /** Works for about `budget` milliseconds, and says whether it has caught up with the board. */
  follow({ pattern, start }: Board, budget: number): boolean {
    if (pattern === this.#seen) return true;
    const deadline = performance.now() + budget;
    let reached = this.#reached;
    if (
      !reached ||
      !this.#start ||
      !same(start, this.#start) ||
      reached.generation > pattern.generation
    ) {
      this.used.clear();
      reached = this.#record(
        start.generation <= pattern.generation && !pattern.remote && !start.remote
          ? start
          : pattern,
      );
    } else if (!reached.rule.equals(pattern.rule) || pattern.remote) {
      reached = this.#record(pattern);
    }
    if (pattern.generation - reached.generation > MAX_REPLAYED) reached = this.#record(pattern);
    this.#start = start;
    while (reached.generation < pattern.generation && performance.now() < deadline) {
      reached = this.#record(
        reached.cells.population > LIMITS.playPopulation ? pattern : stepPastTheEnd(reached),
      );
    }
    if (reached.generation < pattern.generation) return false;
    if (!same(reached, pattern)) {
      // The rule changed on the way here, so the replay differs from what the pattern did.
      this.used.clear();
      this.#record(pattern);
    }
    this.#seen = pattern;
    return true;
  }

  #record(pattern: Pattern): Pattern {
    const isUsed = new Uint8Array(512);
    isUsed[backgroundEntry(pattern)] = 1;
    eachEntry(pattern, (entry) => {
      isUsed[entry] = 1;
    });
    for (const [entry, was] of isUsed.entries()) if (was) this.used.add(entry);
    this.#reached = pattern;
    return pattern;
  }
}
