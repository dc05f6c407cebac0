/** What the Drawings list shows, whoever keeps the drawings. */

import { type Bounds, type Cell, Cells } from "../core/cells";
import { densityMap } from "../core/hashlife/excerpt";
import type { Quadtree } from "../core/hashlife/quadtree";
import { type Pattern, populationOf } from "../core/pattern";
import { ruleText } from "../core/rule-text";
import { loadEdits } from "./board";
import { type Drawing, type Drawings, isDrawing, isSameDrawing } from "./drawings";
import type { Session } from "./session";

/** The most cells across a thumbnail. */
const THUMBNAIL_SIDE = 64;

export interface Summary {
  readonly generation: number;
  readonly population: string;
  readonly rule: string;
  readonly background: boolean;
  /** A thumbnail's x and y in turn. */
  readonly cells: readonly number[];
}

export interface ListedDrawing extends Summary {
  readonly latest: boolean;
  /** Puts it in place of the board, paused and fitted, as one step to undo. */
  bringBack(): void;
}

export interface DrawingList {
  /** It changes whenever the list does. */
  readonly revision: unknown;
  /** Newest first. */
  list(): Promise<ListedDrawing[]>;
}

export function summarise(pattern: Pattern): Summary {
  const { rule, generation, background, remote } = pattern;
  const cells = remote?.tree ? blocksOf(remote.tree, remote.bounds) : pattern.cells;
  const [xMin, yMin, xMax, yMax] = cells.bounds ?? [0, 0, 0, 0];
  const scale = Math.floor(Math.max(xMax - xMin, yMax - yMin) / THUMBNAIL_SIDE) + 1;
  const reduced = Cells.of(
    cells.each(([x, y]) => [Math.floor((x - xMin) / scale), Math.floor((y - yMin) / scale)]),
  );
  const population = `${populationOf(pattern)}`;
  return { generation, population, rule: ruleText(rule), background, cells: reduced.list().flat() };
}

/** A cell for each block of a coarse map that has any. */
function blocksOf(tree: Quadtree, bounds: Bounds): Cells {
  const { densities, columns } = densityMap(tree, bounds, THUMBNAIL_SIDE ** 2);
  const blockAt = (at: number): Cell => [at % columns, Math.floor(at / columns)];
  return Cells.of([...densities.keys()].filter((at) => densities[at] > 0).map(blockAt));
}

/** Puts a drawing that the page holds in place of the board. False if that is refused. */
export function bringBack(session: Session, pattern: Pattern): boolean {
  if (!session.edit(loadEdits(pattern))) return false;
  // So that the next edit keeps this drawing, and does not take its place.
  session.history?.drawings.endRun();
  session.setView({ playing: false, selection: null });
  session.receiveFitRequest(1);
  return true;
}

/** Python's list while there is a kernel, and otherwise the page's own. */
export function sessionDrawings(session: Session): DrawingList {
  return {
    get revision() {
      const { history } = session;
      return history ? `page ${history.drawings.revision}` : session.kernelDrawings;
    },
    async list() {
      const { history } = session;
      return history ? listOwn(session, history.drawings) : askPython(session);
    },
  };
}

function listOwn(session: Session, { latest, earlier }: Drawings): ListedDrawing[] {
  const isLatest = ({ pattern }: Drawing) => !!latest && isSameDrawing(pattern, latest.pattern);
  return [...(latest ? [latest] : []), ...earlier.filter((drawing) => !isLatest(drawing))]
    .filter(({ pattern }) => isDrawing(pattern))
    .map((drawing) => ({
      ...summarise(drawing.pattern),
      latest: drawing === latest,
      bringBack: () => bringBack(session, drawing.pattern),
    }));
}

async function askPython(session: Session): Promise<ListedDrawing[]> {
  type Answer = { drawings: (Summary & { id: number; latest: boolean })[] };
  const { drawings } = await session.ask<Answer>({ kind: "drawings" });
  return drawings.map((drawing) => ({
    ...drawing,
    bringBack: () => session.replaceInPython({ kind: "drawing", id: drawing.id }),
  }));
}
