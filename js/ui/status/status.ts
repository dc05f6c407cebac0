import { sizeText } from "../../core/bounds";
import { populationOf } from "../../core/pattern";
import { cellName } from "../../core/trace";
import { element, type Part, setText } from "../dom/elements";
import type { Screen } from "../state/screen";
import { setFigures } from "./figures";
import { generationField } from "./go-to";
import { ruleField } from "./rule-field";

export function statusLine(screen: Screen): Part {
  const { session } = screen;
  const [population, hint, warning, pointer] = ["count", "details", "warning", "pointer"].map(
    (name) => element("span", { class: name }),
  );
  const nextValue = (figure: "generation" | "population") => {
    const shown = screen.panel?.shownGeneration?.();
    return shown ? ` → ${shown[figure]}` : "";
  };
  const generation = generationField(
    screen,
    () => `Generation ${session.pattern.generation}${nextValue("generation")}`,
  );
  const rule = ruleField(session);
  const update = () => {
    generation.update();
    setFigures(population, `Population ${populationOf(session.pattern)}${nextValue("population")}`);
    setFigures(warning, warnings(screen).join(" · "));
    setText(hint, hints(screen).join(" · "));
    const cell = screen.cursor ?? screen.hovered;
    setFigures(pointer, cell ? cellName(cell) : "");
    rule.update();
  };
  // These change as the pointer moves, so they must never wrap and resize the board.
  const trailing = element("span", { class: "rest-of-line" }, hint, " ", pointer);
  // The spaces keep the figures apart when the line is read as text.
  const spaced = [generation.element, population, rule.element, warning, trailing].flatMap((e) => [
    e,
    " ",
  ]);
  return { element: element("div", { class: "status" }, ...spaced), update };
}

function hints({ session: { view, stepper }, preview, showsChanges, panes }: Screen): string[] {
  const selection = preview?.selection ?? view.selection;
  const texts = [];
  if (selection) texts.push(`Selection ${sizeText(selection)}`);
  if (stepper?.firstDeparture === null) texts.push(`Running ${stepper.name}`);
  if (panes.active) texts.push(`${panes.count} island${panes.count === 1 ? "" : "s"}`);
  if (panes.all.some(({ isHeld }) => isHeld)) texts.push("Press Fit to follow again");
  if (view.follow && !panes.active) texts.push("Following");
  if (showsChanges) texts.push(`${stepper ? "Next by the rule" : "Next"}: + born, × dying`);
  return texts;
}

function warnings({ session, showsDifference }: Screen): string[] {
  const texts = [];
  if (showsDifference) texts.push("The background flashes: showing the cells that differ from it");
  else if (session.pattern.background) texts.push("The background is alive: counting dead cells");
  const { stepper } = session;
  if (stepper && stepper.firstDeparture !== null) {
    const first = `first departed from the rule at generation ${stepper.firstDeparture}`;
    texts.push(`${stepper.name} ${first} (× extra, ! missing)`);
  }
  if (session.destination !== null) texts.push(`Going to generation ${session.destination}`);
  if (session.replayed !== null) texts.push(`Computed again up to ${session.replayed}`);
  if (session.orphaned) texts.push("No kernel: this board is on its own");
  if (session.stalled) texts.push("Waiting for Python");
  return texts;
}
