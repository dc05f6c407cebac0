/** Keeps a bar or a card off the cells that it is about. */

import type { Bounds } from "../../core/cells";
import { element, setAttributes } from "../dom/elements";
import { type Camera, pixelX, pixelY, shows } from "../draw/camera";
import type { Screen } from "../state/screen";

/** `styles.css` says where each is. */
export type Place = "top" | "bottom" | `${"top" | "bottom"} ${"left" | "right"}`;

export interface Overlay {
  /** It is in the stack, and `hidden` while it is closed. */
  readonly element: HTMLElement;
  /** From the best to the worst. */
  readonly places: readonly Place[];
  /** The cells to keep in view. */
  subject(): Bounds | null;
  /** Whether it must not move just now. */
  isHeld?(): boolean;
}

/** In CSS pixels from the canvas's top-left corner. */
type Area = readonly [left: number, top: number, right: number, bottom: number];

/** Returns the function that moves the overlay, if it covers its subject. `dock` is the last resort. */
export function keepClear(screen: Screen, overlay: Overlay, dock: HTMLElement): () => void {
  const { element: own, places } = overlay;
  const home = element("span", { hidden: true });
  own.before(home);
  const isDocked = () => own.parentElement === dock;
  const put = (place: Place) => setAttributes(own, { "data-place": place });
  put(places[0]);

  return () => {
    if (own.hidden) {
      if (isDocked()) home.after(own);
      return put(places[0]);
    }
    // It stays docked until it closes, since each move would resize a board that fills its window.
    if (isDocked() || screen.pointerDown || overlay.isHeld?.()) return;
    const subject = overlay.subject();
    if (!subject) return;
    const areas = areasShowing(screen, subject);
    const isClear = () => !areas.some((area) => overlaps(area, areaOf(own)));
    if (isClear()) return;
    for (const place of places) {
      put(place);
      if (isClear()) return;
    }
    put(places[0]);
    moveToDock(screen, own, dock, subject);
  };
}

function moveToDock(screen: Screen, own: HTMLElement, dock: HTMLElement, subject: Bounds): void {
  const { camera, panes } = screen;
  const board = own.closest(".board");
  const focused = own.querySelector<HTMLElement>(":focus");
  dock.append(own);
  focused?.focus({ preventScroll: true });
  // The user has just asked for it, and it may be past the window's edge.
  if (focused) own.scrollIntoView({ block: "nearest" });
  // A board that fills its window has given up the room, which must not cut off the subject.
  const smaller = { ...camera, height: board?.clientHeight ?? camera.height };
  if (panes.active || !shows(camera, subject) || shows(smaller, subject)) return;
  screen.size = { width: smaller.width, height: smaller.height };
  screen.goToCells(subject);
}

/** One area for each pane, or for the ordinary view. It is empty where `bounds` is out of view. */
function areasShowing({ panes, camera }: Screen, bounds: Bounds): Area[] {
  if (!panes.active) return [areaIn(camera, bounds, 0, 0)];
  return panes.all.map((pane) => areaIn(pane.camera, bounds, pane.box[0], pane.box[1]));
}

function areaIn(camera: Camera, bounds: Bounds, left: number, top: number): Area {
  return [
    left + Math.max(0, pixelX(camera, bounds[0])),
    top + Math.max(0, pixelY(camera, bounds[3] + 1)),
    left + Math.min(camera.width, pixelX(camera, bounds[2] + 1)),
    top + Math.min(camera.height, pixelY(camera, bounds[1])),
  ];
}

/** By offsets, which a slide deck's scaling leaves alone. */
function areaOf(own: HTMLElement): Area {
  const stack = own.offsetParent as HTMLElement | null;
  const left = own.offsetLeft + (stack?.offsetLeft ?? 0);
  const top = own.offsetTop + (stack?.offsetTop ?? 0);
  return [left, top, left + own.offsetWidth, top + own.offsetHeight];
}

const overlaps = (a: Area, b: Area): boolean =>
  Math.max(a[0], b[0]) <= Math.min(a[2], b[2]) && Math.max(a[1], b[1]) <= Math.min(a[3], b[3]);
