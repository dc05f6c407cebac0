/** Keeps the levels of a session's colouring up to date, once for all of its views. */

import type { Pattern } from "../core/pattern";
import { Levels } from "./levels";
import { isTooLarge, type Lookback } from "./lookback";
import { RecentGenerations } from "./recent";
import type { Session } from "./session";
import type { Colouring } from "./view";

/** The levels, or why the cells are drawn plain. While it is "computing", ask again. */
export type Coloured = Levels | Extract<Lookback, string> | "computing";

/**
 * Milliseconds that the first attempt at a generation may take, so that no plain frame flashes by.
 * Play would never wait for a second attempt.
 */
const PATIENCE_MS = { paused: 250, playing: 1000 };
const SLICE_MS = 15;

const colourers = new WeakMap<Session, Colourer>();

/** Null while the `colouring` trait is off. */
export function colouredOf(session: Session): Coloured | null {
  const { colouring } = session.view;
  if (!colouring) {
    colourers.delete(session);
    return null;
  }
  const colourer = colourers.get(session) ?? new Colourer();
  colourers.set(session, colourer);
  return colourer.update(session, colouring);
}

class Colourer {
  readonly #recent = new RecentGenerations();
  #inputs: unknown[] = [];
  #result: Coloured = "computing";

  update(session: Session, colouring: Colouring): Coloured {
    const { pattern, view, destination } = session;
    if (isTooLarge(pattern)) return "tooLarge";
    const stretches = colouring === "tally" ? [] : session.lookback;
    if (typeof stretches === "string") return stretches;
    const inputs = [colouring, pattern, stretches.length, ...stretches.map(({ key }) => key)];
    const isNew = inputs.some((input, index) => input !== this.#inputs[index]);
    if (!isNew && this.#result !== "computing") return this.#result;
    this.#inputs = inputs;
    const patience = isNew ? PATIENCE_MS[view.playing ? "playing" : "paused"] : SLICE_MS;
    // The generations that "go to" passes through are not worth slowing it for.
    const deadline = destination === null ? performance.now() + patience : 0;
    let recent: Pattern[] | null = [pattern];
    try {
      if (colouring !== "tally") recent = this.#recent.upTo(pattern, stretches, deadline);
      const previous = typeof this.#result === "string" ? undefined : this.#result;
      this.#result = recent ? new Levels(colouring, recent, previous) : "computing";
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.#result = "tooLarge";
    }
    return this.#result;
  }
}
