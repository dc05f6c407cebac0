/** The keyboard's cell cursor, which is the screen's picked cell. */

import { between, contains, sameBounds, sizeText } from "../../core/bounds";
import type { Cell } from "../../core/cells";
import { hasPlace, isAlive, isKnown } from "../../core/pattern";
import { cellName } from "../../core/trace";
import { element, type Part, setText } from "../dom/elements";
import { cellAt, pixelX, pixelY, visibleBounds } from "../draw/camera";
import { shadedNumber } from "../draw/shading";
import { describeGoalCell } from "../goal/draw";
import type { Screen } from "../state/screen";
import { beginClick } from "./clicks";

/** Moves the cursor. If it is off screen, it appears in the middle instead. */
export function moveCursor(screen: Screen, [dx, dy]: Cell): void {
  const from = visibleCursor(screen);
  const cell: Cell = from ? [from[0] + dx, from[1] + dy] : middle(screen);
  const picked = hasPlace(screen.session.pattern, cell) ? cell : from;
  screen.set({ picked, cursorShown: true });
  if (picked) screen.reveal(picked);
}

/** Moves the cursor, and with it one corner of the selection. */
export function extendSelection(screen: Screen, by: Cell): void {
  const from = visibleCursor(screen) ?? middle(screen);
  const { bounds } = screen.selector;
  const across = (axis: 0 | 1) => bounds?.[from[axis] === bounds[axis] ? axis + 2 : axis] ?? 0;
  const opposite: Cell = [across(0), across(1)];
  const anchor = sameBounds(between(from, opposite), bounds) ? opposite : from;
  screen.picked = from;
  moveCursor(screen, by);
  screen.selector.select(between(anchor, screen.picked));
}

/** Does what a click on the cursor's cell would. A hidden cursor is only shown. */
export function pressCursor(screen: Screen): void {
  const cell = visibleCursor(screen);
  if (!cell || !screen.cursorShown) {
    moveCursor(screen, [0, 0]);
    return;
  }
  const report = beginClick(screen, cell);
  if (screen.panel?.picks?.()) screen.pick(cell);
  else if (screen.editable && screen.tooSmallToAim) {
    screen.zoomInToAim([pixelX(screen.camera, cell[0]), pixelY(screen.camera, cell[1])]);
  } else if (screen.editable) screen.paint([cell], !isAlive(screen.session.pattern, ...cell));
  report();
}

/** Announces the cursor's cell and the selection to a screen reader. */
export function cursorAnnouncer(screen: Screen): Part {
  const region = element("p", { class: "spoken", "aria-live": "polite", "aria-atomic": "true" });
  let announced = "";
  const update = () => {
    const { session, cursor, placement, selector } = screen;
    const { bounds } = selector;
    const subject = `${cursor} ${bounds} ${placement?.at}`;
    // In play the cell changes faster than it can be read out.
    if (session.running && subject === announced) return;
    announced = subject;
    const sentences = [
      placement ? screen.cursorShown && `Placing at ${cellName(placement.at)}.` : cellText(screen),
      bounds && `${sizeText(bounds)} selected, from ${cellName([bounds[0], bounds[3]])}.`,
    ];
    setText(region, joined(...sentences));
  };
  return { element: region, update };
}

function cellText({ session, cursor, panel }: Screen): string {
  const { pattern, view } = session;
  if (!cursor) return "";
  const state = isAlive(pattern, ...cursor) ? "alive" : "dead";
  const isHere = ([x, y]: Cell) => x === cursor[0] && y === cursor[1];
  const label = view._marks?.labels.find(([cell]) => isHere(cell));
  const highlight = view._marks?.highlights.find(([, cells]) => cells.some(isHere));
  const number = shadedNumber(view._shading, cursor);
  return joined(
    `${cellName(cursor)}: ${isKnown(pattern, cursor) ? state : "not known yet"}.`,
    describeGoalCell(session, cursor),
    label && `Labelled “${label[1]}”.`,
    highlight && `Highlighted ${highlight[0]}.`,
    number && `Shaded ${number}.`,
    panel?.describe?.(cursor),
  );
}

const joined = (...sentences: unknown[]): string => sentences.filter(Boolean).join(" ");

function visibleCursor({ picked, camera, session }: Screen): Cell | null {
  const shows = picked && contains(visibleBounds(camera), picked);
  return shows && hasPlace(session.pattern, picked) ? picked : null;
}

function middle(screen: Screen): Cell {
  const { camera } = screen;
  return screen.clampToGrid(cellAt(camera, [camera.width / 2, camera.height / 2]));
}
