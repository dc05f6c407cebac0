/** The explainer's panel: the row of stages above the board, and the caption below it. */

import { STAGES, totalsKept } from "../../../core/trace";
import { button, choice, setEnabled } from "../../dom/controls";
import {
  element,
  type Part,
  prefersReducedMotion,
  setAttributes,
  setText,
} from "../../dom/elements";
import { icon } from "../../dom/icons";
import { forPointer } from "../../dom/touch";
import { drawPlane } from "../../draw/plane";
import type { Panel } from "../../state/panel";
import type { Screen } from "../../state/screen";
import { caption } from "./captions";
import { drawStage } from "./drawing";
import { type ClickMode, Explainer } from "./explainer";
import { explainerPose } from "./fit";
import { side } from "./side";
import { tallyTable } from "./table";

const ANIMATION_MS = 160;
const HINTS: Record<ClickMode, string> = {
  edit: "Click a cell to change it and see what would happen.",
  ask: "Click any cell to ask why.",
  predict: "Click a cell to mark it, and again to take the mark off.",
};

export function explainPanel(screen: Screen): Panel {
  const { session } = screen;
  const explainer = new Explainer(session);
  const stepBy = (direction: 1 | -1, onward: boolean) => {
    screen.set({ picked: null });
    const moved = direction > 0 ? explainer.forward(onward) : explainer.backward();
    if (explainer.stamper) screen.reveal(explainer.stamper);
    return moved;
  };
  const parts = [
    stageButtons(explainer),
    side(screen, explainer),
    captionBar(screen, explainer, stepBy),
    tallyTable(screen, explainer),
  ];
  return {
    above: parts[0].element,
    beside: parts[1].element,
    below: element("div", { class: "explained" }, parts[2].element, parts[3].element),
    update() {
      explainer.dropStaleState();
      if (explainer.mode === "edit" && !screen.editable) explainer.mode = "ask";
      for (const part of parts) part.update();
    },
    draw(surface) {
      const { trace, animationStart } = explainer;
      const progress = prefersReducedMotion()
        ? 1
        : Math.min(1, (performance.now() - animationStart) / ANIMATION_MS);
      if (trace && !session.running) drawStage(surface, explainer, trace, progress);
      else drawPlane(surface, session.pattern, screen.showsDifference);
      if (progress < 1) screen.changed.emit();
    },
    picks: () => explainer.mode !== "edit",
    pick: (cell) => explainer.guessing && explainer.toggleGuess(cell),
    describe: (cell) => (explainer.guessing && explainer.guesses.has(...cell) ? "Marked." : ""),
    fitPose: (whole) =>
      explainerPose(session.pattern, screen.camera, screen.large, whole, screen.extent),
    stepBy,
    shownGeneration() {
      const next = explainer.stage === "next" && !session.running && explainer.trace?.next;
      return next && !session.pattern.remote
        ? { generation: next.generation, population: next.cells.population }
        : null;
    },
  };
}

function stageButtons(explainer: Explainer): Part {
  const sizes = STAGES.map(() => element("b"));
  const buttons = STAGES.map((stage, index) =>
    button({}, () => explainer.go(stage), element("span", {}, stage), " ", sizes[index]),
  );
  const update = () => {
    STAGES.forEach((stage, index) => {
      const isHidden = explainer.guessing && index > 2;
      setText(sizes[index], isHidden ? "?" : `${explainer.trace?.size(stage) ?? ""}`);
      setAttributes(buttons[index], {
        "aria-current": stage === explainer.stage ? "step" : undefined,
      });
    });
  };
  const items = buttons.map((stop) => element("li", {}, stop));
  return { element: element("ol", { class: "rail", "aria-label": "Stages" }, ...items), update };
}

function captionBar(
  screen: Screen,
  explainer: Explainer,
  stepBy: (direction: 1 | -1, onward: boolean) => void,
): Part {
  const { session } = screen;
  const sentence = element("p", { class: "caption" });
  const why = element("p", { class: "why" });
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
      explainer.go("expand");
    },
    "Stamp all",
  );
  const choices = [
    choice<ClickMode>(
      "A click on the board",
      [
        ["edit", "Edit", "A click changes a cell"],
        ["ask", "Ask why", "A click asks what happens to a cell, and why"],
        ["predict", "Predict", "Mark the cells that you expect next, then reveal them"],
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
  const words = element("div", { class: "words" }, sentence, why);
  const controls = element(
    "div",
    { class: "controls" },
    ...choices.map((part) => part.element),
    element("span", { class: "end-buttons" }, skip, previous, forward),
  );

  const update = () => {
    const { trace, mode, guessing, stage, stamps } = explainer;
    const { running } = session;
    setAttributes(words, { "aria-live": running ? "off" : "polite" });
    setText(sentence, caption(explainer, session));
    const asked = !guessing && !running && screen.inspected;
    setText(
      why,
      asked && trace
        ? trace.why(asked)
        : forPointer(HINTS[mode === "predict" && !guessing ? "ask" : mode]),
    );
    why.classList.toggle("answer", Boolean(asked));
    setText(onward, guessing ? "Reveal" : "Continue");
    setEnabled(forward, trace !== null);
    skip.hidden = stage !== "expand" || stamps === session.pattern.cells.population;
    for (const part of choices) part.update();
  };
  return { element: element("div", { class: "narration" }, words, controls), update };
}
