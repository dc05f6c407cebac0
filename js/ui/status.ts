import { sizeText } from "../core/bounds";
import { populationOf } from "../core/pattern";
import { cellName } from "../core/trace";
import { banners } from "./banners";
import { element, type Part, setText } from "./dom";
import { generationField } from "./go-to";
import { ruleField } from "./rule-field";
import type { Screen } from "./screen";

export function statusLine(screen: Screen): Part {
  const { session } = screen;
  const [population, aside, remark, pointer] = ["count", "aside", "remark", "pointer"].map((name) =>
    element("span", { class: name }),
  );
  const then = (figure: "generation" | "population") => {
    const ahead = screen.panel?.ahead?.();
    return ahead ? ` → ${ahead[figure]}` : "";
  };
  const generation = generationField(
    screen,
    () => `Generation ${session.pattern.generation}${then("generation")}`,
  );
  const rule = ruleField(session);
  const rows = banners(screen);
  const update = () => {
    generation.update();
    setText(population, `Population ${populationOf(session.pattern)}${then("population")}`);
    setText(remark, remarks(screen).join(" · "));
    setText(aside, asides(screen).join(" · "));
    const cell = screen.cursor ?? screen.hovered;
    setText(pointer, cell ? cellName(cell) : "");
    rule.update();
    rows.update();
  };
  // These come and go under the pointer, so they must never wrap and resize the board.
  const rest = element("span", { class: "rest-of-line" }, aside, " ", pointer);
  // The spaces keep the figures apart when the line is read as text.
  const spaced = [generation.element, population, rule.element, remark, rest].flatMap((e) => [
    e,
    " ",
  ]);
  return { element: element("div", { class: "status" }, ...spaced, rows.element), update };
}

function asides({ session: { view }, draft, showsChanges }: Screen): string[] {
  const selection = draft?.selection ?? view.selection;
  const said = [];
  if (selection) said.push(`Selection ${sizeText(selection)}`);
  if (view.follow) said.push("Following");
  if (showsChanges) said.push("Next: + born, × dying");
  return said;
}

function remarks({ session, showsDifference }: Screen): string[] {
  const said = [];
  if (showsDifference) said.push("The background flashes: showing the cells that differ from it");
  else if (session.pattern.background) said.push("The background is alive: counting dead cells");
  if (session.destination !== null) said.push(`Going to generation ${session.destination}`);
  if (session.stalled) said.push("Waiting for Python");
  return said;
}
