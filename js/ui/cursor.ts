/** The keyboard's way about the plane. The cursor is the screen's picked cell. */

import { between, contains, sameBounds, sizeText } from "../core/bounds";
import type { Cell } from "../core/cells";
import { hasPlace, isAlive, isKnown } from "../core/pattern";
import { cellName } from "../core/trace";
import { cellAt, following, pixelX, pixelY, visibleBounds } from "./camera";
import { element, type Part, setText } from "./dom";
import type { Screen } from "./screen";

/** Moves the cursor. One that is not in sight appears in the middle instead. */
export function moveCursor(screen: Screen, [dx, dy]: Cell): void {
  const from = inSight(screen);
  const cell: Cell = from ? [from[0] + dx, from[1] + dy] : middle(screen);
  const picked = hasPlace(screen.session.pattern, cell) ? cell : from;
  screen.set({ picked, steering: true });
  const pose = picked && following(screen.camera, picked);
  if (pose) screen.look(pose);
}

/** Moves the cursor, and with it one corner of the selection. */
export function stretchSelection(screen: Screen, by: Cell): void {
  const from = inSight(screen) ?? middle(screen);
  const { bounds } = screen.selector;
  const across = (axis: 0 | 1) => bounds?.[from[axis] === bounds[axis] ? axis + 2 : axis] ?? 0;
  const opposite: Cell = [across(0), across(1)];
  const anchor = sameBounds(between(from, opposite), bounds) ? opposite : from;
  screen.picked = from;
  moveCursor(screen, by);
  screen.selector.select(between(anchor, screen.picked));
}

/** Does what a click on the cursor's cell would. A cursor that cannot be seen only appears. */
export function pressCursor(screen: Screen): void {
  const cell = inSight(screen);
  if (cell && screen.panel?.picks?.()) screen.pick(cell);
  else if (!cell || !screen.steering) moveCursor(screen, [0, 0]);
  else if (!screen.editable) return;
  else if (screen.tooSmallToAim) {
    screen.zoomInToAim([pixelX(screen.camera, cell[0]), pixelY(screen.camera, cell[1])]);
  } else screen.paint([cell], !isAlive(screen.session.pattern, ...cell));
}

/** Tells a screen reader of the cursor's cell, and of the selection. */
export function cursorSpeech(screen: Screen): Part {
  const region = element("p", { class: "spoken", "aria-live": "polite", "aria-atomic": "true" });
  let spokenOf = "";
  const update = () => {
    const { session, cursor, placing, selector } = screen;
    const { bounds } = selector;
    const subject = `${cursor} ${bounds} ${placing?.at}`;
    // In play the cell changes faster than it can be said.
    if (session.running && subject === spokenOf) return;
    spokenOf = subject;
    const said = [
      placing ? screen.steering && `In hand at ${cellName(placing.at)}.` : cellText(screen),
      bounds && `${sizeText(bounds)} selected, from ${cellName([bounds[0], bounds[3]])}.`,
    ];
    setText(region, joined(...said));
  };
  return { element: region, update };
}

function cellText({ session: { pattern, view }, cursor, panel }: Screen): string {
  if (!cursor) return "";
  const state = isAlive(pattern, ...cursor) ? "alive" : "dead";
  const isHere = ([x, y]: Cell) => x === cursor[0] && y === cursor[1];
  const label = view._marks?.labels.find(([cell]) => isHere(cell));
  const highlight = view._marks?.highlights.find(([, cells]) => cells.some(isHere));
  return joined(
    `${cellName(cursor)}: ${isKnown(pattern, cursor) ? state : "not known yet"}.`,
    label && `Labelled “${label[1]}”.`,
    highlight && `Highlighted ${highlight[0]}.`,
    panel?.remark?.(cursor),
  );
}

const joined = (...sentences: unknown[]): string => sentences.filter(Boolean).join(" ");

function inSight({ picked, camera, session }: Screen): Cell | null {
  const shows = picked && contains(visibleBounds(camera), picked);
  return shows && hasPlace(session.pattern, picked) ? picked : null;
}

function middle(screen: Screen): Cell {
  const { camera } = screen;
  return screen.nearestPlace(cellAt(camera, [camera.width / 2, camera.height / 2]));
}
