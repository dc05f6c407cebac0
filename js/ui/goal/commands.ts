/** What the goal bar's buttons do. They are there whatever the board's `controls` are. */

import { loadEdits } from "../../board/board";
import { isSameDrawing } from "../../board/drawings";
import type { Session } from "../../board/session";
import type { Pattern } from "../../core/pattern";
import { prefersReducedMotion } from "../dom/elements";

export function checkAnswer({ checker }: Session): void {
  if (!checker.isBusy) checker.check(!prefersReducedMotion());
}

/** Whether there is a later generation, or a failure, to go back from. */
export function canTryAgain({ board, checker, running }: Session): boolean {
  const hasMoved = board.pattern.generation !== board.start.generation;
  return hasMoved || running || checker.verdict?.passed === false;
}

/** Whether the reader could put `answer` in place of their own. */
export function canLoad({ view, board }: Session, answer: Pattern | undefined): answer is Pattern {
  return !!answer && view.editable && !isSameDrawing(answer, board.start);
}

/** Undo, and the list of drawings, bring the reader's own answer back. */
export function loadAnswer(session: Session, answer: Pattern | undefined): void {
  if (!canLoad(session, answer)) return;
  session.pause();
  if (!session.edit(loadEdits({ ...answer, info: session.pattern.info }))) return;
  // So that the next edit keeps this drawing, and does not take its place.
  session.history?.drawings.endRun();
}
