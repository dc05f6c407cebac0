/** The rows above the board that hold a goal: its task, what is left to spend, and Check. */

import { Puzzle } from "../../board/puzzle";
import type { Session } from "../../board/session";
import { amount } from "../../board/verdict";
import { button, changeDetector, setEnabled } from "../dom/controls";
import { element, type Part, setAttributes, setText } from "../dom/elements";
import { thumbnail } from "../dom/thumbnail";
import type { Screen } from "../state/screen";
import { canLoad, canTryAgain, checkAnswer, loadAnswer } from "./commands";
import { frameCheck } from "./framing";

export function goalBar(screen: Screen): Part {
  const { session } = screen;
  const { checker } = session;
  const solution = () => checker.solutions.get(session.puzzle?.key ?? "");
  const draft = () => {
    const { puzzle, board } = session;
    return puzzle?.isAsGiven(board.start) ? checker.drafts.get(puzzle.key) : undefined;
  };
  const task = element("p", { "aria-live": "polite" });
  const shape = element("span", { class: "shape", role: "img" });
  const score = element("span", { class: "score" });
  const message = element("span", { role: "status" });
  const showAnswer = button(
    { class: "link", title: "Put your earlier answer back on the board" },
    () => loadAnswer(session, solution() ?? draft()),
    "Show my answer",
  );
  const state = element("p", { class: "state" }, message, showAnswer);
  const startOver = button(
    { class: "outlined", title: "Go back to what was given. Undo brings your answer back" },
    () => loadAnswer(session, session.puzzle?.given),
    "Start over",
  );
  const tryAgain = button(
    { class: "outlined", title: "Go back to your answer, to change it" },
    () => canTryAgain(session) && checker.tryAgain(),
    "Try again",
  );
  const check = button(
    { class: "primary", title: "Play your answer, and see whether it meets the goal (A)" },
    () => checkAnswer(session),
    "Check",
  );
  const root = element(
    "div",
    { class: "goal", role: "group", "aria-label": "Goal" },
    element("div", { class: "task" }, task, shape),
    state,
    element("span", { class: "end-buttons" }, score, startOver, tryAgain, check),
  );
  const [puzzleChanged, verdictChanged] = [changeDetector(), changeDetector()];

  const update = () => {
    const { puzzle } = session;
    root.hidden = !puzzle;
    if (!puzzle) return;
    if (puzzleChanged(puzzle)) {
      setText(task, puzzle.goal.task);
      showShape(shape, puzzle);
      checker.zoomed = null;
    }
    setText(score, scoreText(session));
    startOver.hidden = !session.view.editable;
    setEnabled(startOver, canLoad(session, puzzle.given));
    setEnabled(tryAgain, canTryAgain(session));
    setEnabled(check, !checker.isBusy);
    const { verdict, isBusy } = checker;
    frameCheck(screen, (verdictChanged(verdict) && !!verdict) || checker.isPlaying);
    const wasSolved = !verdict && !isBusy && !!solution();
    const outcome = verdict ? (verdict.passed ? "passed" : "failed") : wasSolved && "passed";
    const idle = `${wasSolved ? "Solved earlier. " : ""}${leftToSpend(session, puzzle)}`;
    // A message of another length may move the canvas, which would bend a stroke.
    state.style.height = screen.pointerDown ? state.style.height || `${state.offsetHeight}px` : "";
    setAttributes(state, { "data-outcome": outcome });
    setText(message, isBusy ? "Checking…" : (verdict?.summary ?? idle));
    showAnswer.hidden = !!verdict || isBusy || !canLoad(session, solution() ?? draft());
  };
  return { element: root, update };
}

function showShape(target: HTMLElement, { shape }: Puzzle): void {
  target.hidden = !shape;
  if (!shape) return;
  target.replaceChildren(thumbnail(shape.cells));
  target.ariaLabel = `The shape to become, of ${amount(shape.cells.population, "cell")}`;
}

function leftToSpend({ board, view }: Session, puzzle: Puzzle): string {
  const { add, remove, flips } = puzzle.goal;
  const spent = puzzle.spent(board.start);
  // Two tabs may overspend together, until Python has refused one.
  const left = (most: number, used: number) => Math.max(0, most - used);
  const parts = [
    add && `${amount(left(add, spent.added.population), "cell")} to add`,
    remove && `${amount(left(remove, spent.removed.population), "cell")} to remove`,
    flips && `${amount(left(flips, spent.flips), "entry", "entries")} to flip`,
  ].filter(Boolean);
  return view.editable && parts.length > 0 ? `Left: ${parts.join(", ")}.` : "";
}

/** How many of a tour's goals have been met, if it has several. */
function scoreText({ view, checker }: Session): string {
  const keys = view._tour?.stops.flatMap((stop) => Puzzle.of(stop.view._puzzle)?.key ?? []) ?? [];
  const met = keys.filter((key) => checker.solutions.has(key));
  return keys.length > 1 ? `${met.length} of ${keys.length} done` : "";
}
