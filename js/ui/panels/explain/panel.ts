/** The explainer's panel: the row of stages, the caption and the buttons. */

import { shows } from "../../../board/view";
import { STAGES, type Stage, totalsKept } from "../../../core/trace";
import { button, changeDetector, choice, setEnabled } from "../../dom/controls";
import {
  element,
  type Part,
  prefersReducedMotion,
  setAttributes,
  setText,
} from "../../dom/elements";
import { icon } from "../../dom/icons";
import { forPointer, isTouchScreen } from "../../dom/touch";
import { drawDepartures } from "../../draw/departures";
import { drawPlane } from "../../draw/plane";
import type { Panel } from "../../state/panel";
import { isProjected } from "../../state/projection";
import type { Screen } from "../../state/screen";
import { caption } from "./captions";
import { drawStage } from "./drawing";
import { type ClickMode, Explainer } from "./explainer";
import { Framing } from "./framing";
import { side } from "./side";
import { tallyTable } from "./table";

const ANIMATION_MS = 160;
const HINTS: Record<ClickMode, string> = {
  edit: "Click a cell to change it and see what would happen.",
  ask: "Click any cell to ask why.",
  predict: "Click a cell to mark it, and again to take the mark off.",
};
const MARKS_BY_KEY = "Or press Enter, and use the arrows and Enter.";
const EDITS_NEXT = "Click a cell to go on to this generation and change it there.";
const TURNED = "The bits are turned by 180°: this cell is the bottom-right neighbour of the 128.";

export function explainPanel(screen: Screen): Panel {
  const { session } = screen;
  const explainer = new Explainer(session);
  const framing = new Framing(screen, explainer);
  const stepBy = (direction: 1 | -1, onward: boolean) => {
    screen.set({ picked: null });
    framing.request();
    return direction > 0 ? explainer.forward(onward) : explainer.backward();
  };
  const go = (stage: Stage) => {
    framing.request();
    explainer.go(stage);
  };
  const rail = stageButtons(explainer, go);
  const source = side(screen, explainer);
  const words = narration(screen, explainer, framing);
  const buttons = controls(screen, explainer, go, stepBy);
  const table = tallyTable(screen, explainer);
  const beside = element("div", { class: "column" }, source.element);
  const bar = element("div", { class: "narration" });
  const [layoutChanged, dragBegan] = [changeDetector(), changeDetector()];
  /** Whether the board shows the next generation in place of its own. */
  const showsNext = () => explainer.stage === "next" && !session.running;

  return {
    above: rail.element,
    beside,
    below: element("div", { class: "explained" }, bar, table.element),
    open: (atStart) => framing.open(atStart),
    close: () => framing.close(),
    update() {
      // A projector's screen is wide and low, so there the board takes the whole height.
      if (layoutChanged(isProjected(screen))) {
        const home = isProjected(screen) ? beside : bar;
        home.prepend(words.element);
        home.append(buttons.element);
      }
      // A paste or a selection acts on the board's own generation, which must then be on show.
      const drags = Boolean(screen.placement || screen.preview);
      if (dragBegan(drags) && drags && showsNext()) explainer.go("population");
      explainer.sync();
      framing.update();
      for (const part of [rail, words, buttons, source, table]) part.update();
    },
    draw(surface) {
      const { trace, animationStart } = explainer;
      const hasAxes = shows(session.view, "axes");
      const progress = prefersReducedMotion()
        ? 1
        : Math.min(1, (performance.now() - animationStart) / ANIMATION_MS);
      if (trace && !session.running) drawStage(surface, explainer, trace, progress, hasAxes);
      else drawPlane(surface, session.pattern, screen.showsDifference, hasAxes);
      const showsOwn =
        session.running || (explainer.stage === "population" && !explainer.showsGuesses);
      if (session.stepper && showsOwn) drawDepartures(surface, session.stepper);
      if (progress < 1) screen.changed.emit();
    },
    picks: () => explainer.mode !== "edit" || showsNext(),
    pick(cell) {
      if (explainer.guessing) explainer.toggleGuess(cell);
      else if (explainer.mode !== "edit" || !screen.editable) return;
      else if (!screen.tooSmallToAim) explainer.flipInNext(cell);
      else if (screen.pointer) screen.zoomInToAim(screen.pointer);
    },
    describe: (cell) => (explainer.guessing && explainer.guesses.has(...cell) ? "Marked." : ""),
    fitPose: (whole) => framing.pose(whole),
    stepBy,
    predict: () => explainer.setMode("predict"),
    shownGeneration() {
      const next = showsNext() && explainer.trace?.next;
      return next && !session.pattern.remote
        ? { generation: next.generation, population: next.cells.population }
        : null;
    },
  };
}

function stageButtons(explainer: Explainer, go: (stage: Stage) => void): Part {
  const sizes = STAGES.map(() => element("b"));
  const buttons = STAGES.map((stage, index) =>
    button({}, () => go(stage), element("span", {}, stage), " ", sizes[index]),
  );
  const update = () => {
    STAGES.forEach((stage, index) => {
      const size = explainer.conceals(stage) ? "?" : explainer.trace?.size(stage);
      setText(sizes[index], `${size ?? ""}`);
      setAttributes(buttons[index], {
        "aria-current": stage === explainer.stage ? "step" : undefined,
      });
    });
  };
  const items = buttons.map((stop) => element("li", {}, stop));
  return { element: element("ol", { class: "rail", "aria-label": "Stages" }, ...items), update };
}

function narration(screen: Screen, explainer: Explainer, framing: Framing): Part {
  const { session } = screen;
  const sentence = element("p", { class: "caption" });
  const why = element("p", { class: "why" });
  const words = element("div", { class: "words" }, sentence, why);
  const aside = (): [text: string, kind: "answer" | "note" | "hint"] => {
    const { trace, mode, guessing, stage, stamper, stamps } = explainer;
    // On its way to Predict, the pointer must not give away the cells that it passes.
    const tells = !guessing && !session.running && (stage !== "population" || mode !== "edit");
    const asked = tells && screen.inspected;
    if (asked && trace) return [explainer.why(asked), "answer"];
    if (trace?.bits && stamper && stamps === 1) return [TURNED, "note"];
    if (framing.showsOnlyPart) return ["Only a part is in view.", "note"];
    if (explainer.isAtEnd)
      return [`Press Step to see what ${session.stepper?.name} returns.`, "note"];
    if (mode === "edit" && stage === "next") return [EDITS_NEXT, "hint"];
    return [HINTS[mode === "predict" && !guessing ? "ask" : mode], "hint"];
  };
  const update = () => {
    const [text, kind] = aside();
    const keys = explainer.guessing && !isTouchScreen() ? ` ${MARKS_BY_KEY}` : "";
    setAttributes(words, { "aria-live": session.running ? "off" : "polite" });
    setText(sentence, caption(explainer, session));
    setText(why, kind === "hint" ? forPointer(text) + keys : text);
    setAttributes(why, { "data-kind": kind });
  };
  return { element: words, update };
}

function controls(
  screen: Screen,
  explainer: Explainer,
  go: (stage: Stage) => void,
  stepBy: (direction: 1 | -1, onward: boolean) => void,
): Part {
  const { session } = screen;
  const onward = element("span");
  const previous = button(
    { "aria-label": "Previous", title: "Previous (Page Up)", class: "outlined" },
    () => stepBy(-1, true),
    icon("left"),
  );
  const forward = button(
    { class: "primary forward", title: "Continue (Page Down)" },
    () => stepBy(1, true),
    onward,
    icon("right"),
  );
  const skip = button(
    { class: "outlined", title: "Skip to the end of expand" },
    () => {
      forward.focus();
      go("expand");
    },
    "Stamp all",
  );
  const unmark = button(
    { class: "outlined", title: "Take every mark off, and predict again" },
    () => explainer.clearGuesses(),
    "Clear marks",
  );
  const choices = [
    choice<ClickMode>(
      "A click on the board",
      [
        ["edit", "Edit", "A click changes a cell"],
        ["ask", "Ask why", "A click asks what happens to a cell, and why"],
        ["predict", "Predict", "Mark the cells that you expect next, then reveal them (Q)"],
      ],
      {
        get: () => explainer.mode,
        set: (mode) => explainer.setMode(mode),
        allows: (mode) => mode !== "edit" || screen.editable,
      },
    ),
    choice(
      "The stamp",
      [
        [false, "Counts", "The stamp of ones, for a rule of counts on a dead background"],
        [true, "Bits", "The weighted stamp, for any rule"],
      ],
      {
        get: () => explainer.trace?.bits ?? false,
        set: (bits) => session.setView({ bits }),
        allows: (bits) => bits || totalsKept(session.pattern) !== null,
      },
    ),
  ];
  const row = element(
    "div",
    { class: "controls" },
    ...choices.map((part) => part.element),
    element("span", { class: "end-buttons" }, unmark, skip, previous, forward),
  );

  const update = () => {
    const { trace, mode, guessing, guesses, stage, stamps } = explainer;
    setText(onward, guessing ? "Reveal" : "Continue");
    setEnabled(forward, trace !== null && !explainer.isAtEnd);
    skip.hidden = stage !== "expand" || stamps === session.pattern.cells.population;
    unmark.hidden = mode !== "predict" || guesses.population === 0;
    for (const part of choices) part.update();
  };
  return { element: row, update };
}
