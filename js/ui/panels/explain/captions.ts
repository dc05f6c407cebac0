/** Says in a plain sentence what has just happened. */

import type { Session } from "../../../board/session";
import { difference } from "../../../core/cell-sets";
import type { Cell } from "../../../core/cells";
import { hasOnlyDensities, type Pattern } from "../../../core/pattern";
import { cellName, STAMP, type Trace } from "../../../core/trace";
import type { Explainer } from "./explainer";

const plural = (count: number, one: string, many = `${one}s`) =>
  `${count} ${count === 1 ? one : many}`;
const member = ({ background }: Pattern) => (background ? "dead cell" : "live cell");

export function caption(explainer: Explainer, session: Session): string {
  const { destination, view, pattern } = session;
  if (destination !== null) return `On the way to generation ${destination}.`;
  if (view.playing) return "Pause to explain a generation.";
  if (hasOnlyDensities(pattern)) return "Zoom in to explain a part of this large pattern.";
  const { trace } = explainer;
  if (!trace) return "This pattern has reached the end of the plane.";
  const part = pattern.remote
    ? "Of this large pattern, only the cells near the view are counted. "
    : "";
  const isOwn = explainer.stage === "population" && explainer.mode !== "predict";
  const whose = session.stepper && !isOwn ? `By the rule, not by ${session.stepper.name}. ` : "";
  return whose + part + stageCaption(explainer, trace);
}

function stageCaption(explainer: Explainer, trace: Trace): string {
  if (explainer.mode === "predict") return predictionCaption(explainer, trace);
  const { pattern, next, bits } = trace;
  const { population } = pattern.cells;
  switch (explainer.stage) {
    case "population":
      return pattern.background
        ? `Generation ${pattern.generation} has a live background, so we list its ${plural(population, "dead cell")} instead.`
        : `Generation ${pattern.generation} has ${plural(population, "live cell")}. That list is all we store.`;
    case "expand": {
      const { stamper, stamps } = explainer;
      const mark = `${bits ? "its weights on " : ""}the 3\u00a0×\u00a03 square`;
      if (stamper) {
        const count = `Stamp ${stamps} of ${population}`;
        return `${count}: ${cellName(stamper)} stamps ${mark} around it${overEdge(trace, stamper)}. The list now has ${trace.entriesAfter(stamps)} entries.`;
      }
      if (population === 0) return `There is no ${member(pattern)}, so nothing is stamped.`;
      return `Each ${member(pattern)} has stamped ${mark} around it: ${trace.size("expand")} entries in all.`;
    }
    case "tally": {
      const cells = plural(trace.size("tally"), "cell");
      if (!bits)
        return `Each number says how often its square was stamped: ${trace.size("expand")} entries make counts for ${cells}.`;
      return pattern.background
        ? `The weights add up to a byte of dead neighbours for ${cells}. Flip its bits to get the live ones.`
        : `The weights add up to a neighbour byte for each of ${cells}: one bit for each live neighbour.`;
    }
    case "select":
      return `${bits ? "The dead and live tables decide" : "The totals decide"}: ${fates(trace)}${backgroundFate(trace)}`;
    case "next": {
      const cells = plural(next.cells.population, member(next));
      return `The selected cells are generation ${next.generation}: ${cells}${next.background ? " on a live background" : ""}.`;
    }
  }
}

function overEdge(trace: Trace, stamper: Cell): string {
  if (trace.sources(stamper).length > 1) return ", and what crosses the edge wraps round";
  return trace.stamp(stamper).length < STAMP.length ? ", and what crosses the edge is lost" : "";
}

function fates(trace: Trace): string {
  const before = trace.liveAmongStamped(trace.pattern);
  const after = trace.liveAmongStamped(trace.next);
  const born = difference(after, before).population;
  const survive = after.population - born;
  const die = before.population - survive;
  return `${plural(born, "is born", "are born")} (+), ${plural(survive, "survives", "survive")} and ${plural(die, "dies", "die")} (×).`;
}

function backgroundFate({ pattern, next }: Trace): string {
  if (!pattern.background && !next.background) return "";
  if (!pattern.background) return " Dead entry 0 is 1, so the whole background comes alive.";
  return next.background
    ? " Live entry 255 is 1, so the background stays alive."
    : " Live entry 255 is 0, so the whole background dies.";
}

function predictionCaption(explainer: Explainer, { next }: Trace): string {
  const { guesses, revealed, showsPlainAnswer } = explainer;
  const expected = next.background ? "dead next, when the background is alive" : "alive next";
  if (!revealed)
    return `Which cells will be ${expected}? Mark them, or just decide. Marked: ${guesses.population}.`;
  if (showsPlainAnswer)
    return `${plural(next.cells.population, "cell is", "cells are")} ${expected}.`;
  const extra = difference(guesses, next.cells).population;
  const right = guesses.population - extra;
  const missed = next.cells.population - right;
  if (missed + extra === 0)
    return `Exactly right: ${plural(right, "cell")}, none missed and none extra.`;
  return `${right} right, ${missed} missed and ${extra} extra.`;
}
