/** The explainer's panel: the rail of stages above the board, and the caption below it. */

import { STAGES, totalsKept } from "../../core/trace";
import { following } from "../camera";
import { button, choice, setUsable } from "../controls";
import { element, type Part, prefersStillness, setAttributes, setText } from "../dom";
import { drawPlane } from "../draw/plane";
import { icon } from "../icons";
import type { Panel } from "../panel";
import type { Screen } from "../screen";
import { caption } from "./captions";
import { drawStage } from "./drawing";
import { Explainer, type Tool } from "./explainer";
import { framed } from "./framing";
import { side } from "./side";
import { tallyTable } from "./table";

const LANDING_MS = 160;
const HINTS: Record<Tool, string> = {
  edit: "Click a cell to change it and see what would happen.",
  ask: "Click any cell to ask why.",
  predict: "Click a cell to mark it, and again to take the mark off.",
};

export function explainPanel(screen: Screen): Panel {
  const { session } = screen;
  const explainer = new Explainer(session);
  const turn = (direction: 1 | -1, onward: boolean) => {
    screen.set({ picked: null });
    const moved = direction > 0 ? explainer.forward(onward) : explainer.backward();
    const pose = explainer.stamper && following(screen.camera, explainer.stamper);
    if (pose) screen.look(pose);
    return moved;
  };
  const parts = [
    rail(explainer),
    side(screen, explainer),
    captionBar(screen, explainer, turn),
    tallyTable(screen, explainer),
  ];
  return {
    above: parts[0].element,
    beside: parts[1].element,
    below: element("div", { class: "explained" }, parts[2].element, parts[3].element),
    update() {
      explainer.settle();
      if (explainer.tool === "edit" && !screen.editable) explainer.tool = "ask";
      for (const part of parts) part.update();
    },
    draw(surface) {
      const { trace, landedAt } = explainer;
      const landing = prefersStillness()
        ? 1
        : Math.min(1, (performance.now() - landedAt) / LANDING_MS);
      if (trace && !session.running) drawStage(surface, explainer, trace, landing);
      else drawPlane(surface, session.pattern, screen.showsDifference);
      if (landing < 1) screen.changed.emit();
    },
    picks: () => explainer.tool !== "edit",
    pick: (cell) => explainer.guessing && explainer.mark(cell),
    remark: (cell) => (explainer.guessing && explainer.marks.has(...cell) ? "Marked." : ""),
    frame: (whole) => framed(session.pattern, screen.camera, screen.large, whole, screen.extent),
    turn,
    ahead() {
      const next = explainer.stage === "next" && !session.running && explainer.trace?.next;
      return next && !session.pattern.remote
        ? { generation: next.generation, population: next.cells.population }
        : null;
    },
  };
}

function rail(explainer: Explainer): Part {
  const sizes = STAGES.map(() => element("b"));
  const stops = STAGES.map((stage, index) =>
    button({}, () => explainer.go(stage), element("span", {}, stage), " ", sizes[index]),
  );
  const update = () => {
    STAGES.forEach((stage, index) => {
      const secret = explainer.guessing && index > 2;
      setText(sizes[index], secret ? "?" : `${explainer.trace?.size(stage) ?? ""}`);
      setAttributes(stops[index], {
        "aria-current": stage === explainer.stage ? "step" : undefined,
      });
    });
  };
  const items = stops.map((stop) => element("li", {}, stop));
  return { element: element("ol", { class: "rail", "aria-label": "Stages" }, ...items), update };
}

function captionBar(
  screen: Screen,
  explainer: Explainer,
  turn: (direction: 1 | -1, onward: boolean) => void,
): Part {
  const { session } = screen;
  const said = element("p", { class: "caption" });
  const why = element("p", { class: "why" });
  const onward = element("span");
  const previous = button(
    { "aria-label": "Previous", title: "Previous (Page Up)", class: "outlined" },
    () => turn(-1, true),
    icon("left"),
  );
  const forward = button(
    { class: "primary forward", title: "Continue (Page Down)" },
    () => turn(1, true),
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
    choice<Tool>(
      "A click on the board",
      [
        ["edit", "Edit", "A click changes a cell"],
        ["ask", "Ask why", "A click asks what happens to a cell, and why"],
        ["predict", "Predict", "Mark the cells that you expect next, then reveal them"],
      ],
      {
        get: () => explainer.tool,
        set: (tool) => explainer.use(tool),
        allows: (tool) => tool !== "edit" || screen.editable,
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
  const words = element("div", { class: "words" }, said, why);
  const controls = element(
    "div",
    { class: "controls" },
    ...choices.map((part) => part.element),
    element("span", { class: "turns" }, skip, previous, forward),
  );

  const update = () => {
    const { trace, tool, guessing, stage, stamps } = explainer;
    const { running } = session;
    setAttributes(words, { "aria-live": running ? "off" : "polite" });
    setText(said, caption(explainer, session));
    const asked = !guessing && !running && screen.inspected;
    setText(
      why,
      asked && trace ? trace.why(asked) : HINTS[tool === "predict" && !guessing ? "ask" : tool],
    );
    why.classList.toggle("answer", Boolean(asked));
    setText(onward, guessing ? "Reveal" : "Continue");
    setUsable(forward, trace !== null);
    skip.hidden = stage !== "expand" || stamps === session.pattern.cells.population;
    for (const part of choices) part.update();
  };
  return { element: element("div", { class: "narration" }, words, controls), update };
}
