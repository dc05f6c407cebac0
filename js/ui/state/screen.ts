/** The state of one on-screen board. A session can have several, as when a widget is shown twice. */

import { paintEdits } from "../../board/board";
import { LIMITS } from "../../board/limits";
import type { Session } from "../../board/session";
import { Signal } from "../../board/signal";
import { contains } from "../../core/bounds";
import { type Bounds, type Cell, Cells, onThePlane, REACH, union } from "../../core/cells";
import { hasPlace, isKnown } from "../../core/pattern";
import { Panes } from "../canvas/panes";
import { prefersReducedMotion } from "../dom/elements";
import { isPhone } from "../dom/touch";
import type { Arrow } from "../draw/arrows";
import {
  type Camera,
  cellAt,
  clamp,
  extent,
  fitted,
  type Point,
  type Pose,
  poseShowing,
  zoomed,
} from "../draw/camera";
import { hasChanges } from "../draw/changes";
import { zoomedTowardsCells } from "../draw/nearest";
import { flashes } from "../draw/plane";
import type { Surface } from "../draw/surface";
import { hostScheme, type Scheme } from "../draw/theme";
import { requestedPose } from "../tour/camera";
import type { Panel } from "./panel";
import { type Placeable, Placement } from "./placement";
import type { PublishedPage } from "./published-page";
import { Selector } from "./selector";

const PLANE: Bounds = [-REACH, -REACH, REACH, REACH];
const LARGE_SCALE = 2;
/** CSS pixels a cell below which a click zooms in, by this same factor, instead of drawing. */
const AIM_ZOOM = 4;
/** CSS pixels from an arrow within which a press is on it. */
const ARROW_REACH = { mouse: 12, finger: 22 };
const SOUP_DENSITY = 0.375;
const SOUP_SIDES = [8, 256] as const;

/** What a plain drag does. */
export type Tool = "draw" | "pan" | "select" | "moveSelection";

/** What a drag shows before it has changed anything. */
interface DragPreview {
  selection?: Bounds;
  draw?(surface: Surface): void;
}

interface TextPrompt {
  title: string;
  advice: string;
  /** The text box's accessible name. */
  label: string;
  /** The text to copy. Without it, the box is for pasting a pattern. */
  text?: string;
}

export class Screen {
  readonly changed = new Signal();
  /** Asks the status line to open its field for a generation. */
  readonly goTo = new Signal();
  /** The canvas's size in CSS pixels; 0 while it is hidden. */
  size = { width: 0, height: 0 };
  tool: Tool = "draw";
  pointer: Point | null = null;
  pointerDown = false;
  preview: DragPreview | null = null;
  /** The camera's centre while it follows a pattern. The session's `center` lags behind it. */
  followCenter: Point | null = null;
  /** The arrows to cells off screen, as last drawn. */
  arrows: readonly Arrow[] = [];
  /** The zoom to return to, after an arrow has zoomed out to a block of a large pattern. */
  approachZoom: number | null = null;
  /** The cell of the list entry that the pointer is on, in a panel. */
  pointed: Cell | null = null;
  /** The cell that was last clicked, or reached with the arrow keys. */
  picked: Cell | null = null;
  /** Whether the picked cell is drawn as the keyboard's cursor. */
  cursorShown = false;
  helpRequested = false;
  drawingsRequested = false;
  fullScreen = false;
  /** Whether the text is large enough for a hall, as it is in full screen on all but a phone. */
  large = false;
  /** Whether to fit the view at the next redraw, once the canvas has its new size. */
  needsFit = false;
  panel: Panel | null = null;
  placement: Placement | null = null;
  /** Each new value of these two is shown once. */
  textPrompt: TextPrompt | null = null;
  toast: { text: string } | null = null;

  readonly selector: Selector;
  readonly panes: Panes;

  constructor(
    readonly session: Session,
    readonly page?: PublishedPage,
  ) {
    this.selector = new Selector(session);
    this.panes = new Panes(session);
  }

  /** The active pane's, if there are panes. Points are then measured from that pane's corner. */
  get camera(): Camera {
    return this.panes.active?.camera ?? this.#ordinaryCamera;
  }

  get scale(): number {
    return this.large ? LARGE_SCALE : 1;
  }

  get #ordinaryCamera(): Camera {
    const { center, zoom } = this.session.view;
    return { center: this.followCenter ?? center, zoom, ...this.size };
  }

  /** What Fit shows: the pattern, a teacher's marks, the shading and a goal's area. */
  get extent(): Bounds | null {
    const { pattern, view } = this.session;
    const { highlights = [], labels = [] } = view._marks ?? {};
    const marked = [...highlights.flatMap(([, cells]) => cells), ...labels.map(([cell]) => cell)];
    const squares = marked.map((cell): Bounds => [...cell, ...cell]);
    if (view._shading) squares.push(view._shading.bounds);
    if (view._puzzle?.area) squares.push(view._puzzle.area);
    return squares.length > 0
      ? squares.reduce(union, extent(pattern) ?? squares[0])
      : extent(pattern);
  }

  get fitPose(): Pose {
    return fitted(this.extent, this.size, this.scale * LIMITS.fit.zoom);
  }

  get editable(): boolean {
    return this.session.view.editable;
  }

  get tooSmallToAim(): boolean {
    return this.camera.zoom < AIM_ZOOM;
  }

  get cursor(): Cell | null {
    return this.cursorShown ? this.picked : null;
  }

  /** Whether the cells are coloured by born and dying. */
  get showsChanges(): boolean {
    const { view, pattern } = this.session;
    return view.changes && !this.panel?.draw && hasChanges(pattern);
  }

  get hovered(): Cell | null {
    const cell = this.pointer && cellAt(this.camera, this.pointer);
    return cell && hasPlace(this.session.pattern, cell) ? cell : null;
  }

  /** The cell that a panel describes. */
  get inspected(): Cell | null {
    const cell =
      this.pointed ??
      this.cursor ??
      (this.panel?.picks?.() ? (this.picked ?? this.hovered) : (this.hovered ?? this.picked));
    return cell && isKnown(this.session.pattern, cell) ? cell : null;
  }

  get scheme(): Scheme {
    const { theme } = this.session.view;
    return theme === "auto" ? hostScheme() : theme;
  }

  /** Whether to leave a flashing background blank: it is unreadable, and unsafe for some people. */
  get showsDifference(): boolean {
    return this.session.running && flashes(this.session.pattern);
  }

  set(changes: Partial<Screen>): void {
    Object.assign(this, changes);
    this.changed.emit();
  }

  setFullScreen(fullScreen: boolean): void {
    this.set({ fullScreen, large: fullScreen && !isPhone(), needsFit: true });
  }

  showToast(text: string): void {
    this.set({ toast: { text } });
  }

  /** Drops a placement or a tool that `editable` or the selection no longer allows. */
  dropStaleState(): void {
    if (!this.editable) this.placement = null;
    if (this.tool === "moveSelection" && !(this.editable && this.selector.bounds))
      this.tool = "select";
  }

  /** Whether a drag from `cell` would move the selection. */
  isOnSelection(cell: Cell): boolean {
    const { bounds } = this.selector;
    return this.editable && bounds !== null && contains(bounds, cell);
  }

  clampToGrid([x, y]: Cell): Cell {
    const [xMin, yMin, xMax, yMax] = this.session.pattern.rule.grid?.bounds ?? PLANE;
    return [clamp(x, xMin, xMax), clamp(y, yMin, yMax)];
  }

  paint(cells: readonly Cell[], alive: boolean): void {
    if (cells.length > 0) this.session.edit(paintEdits(cells, alive));
  }

  /** Moving the centre switches Follow off, or stops a pane from following. */
  setPose({ center, zoom }: Pose, pane = this.panes.active): void {
    const { session } = this;
    this.approachZoom = null;
    if (pane) {
      pane.setPose({ center, zoom });
      this.changed.emit();
      // Python sends the detail of a large island for the session's view alone.
      if (this.panes.excerptFor(pane)?.densityMaps.length) session.setView({ center, zoom });
      return;
    }
    const stopsFollowing = session.view.follow && `${center}` !== `${this.camera.center}`;
    this.followCenter = null;
    if (stopsFollowing) session.setView({ follow: false });
    if (zoom !== session.view.zoom) this.#releaseZoom();
    session.setView({ center, zoom });
  }

  /** About a point, in its pane. With none, towards cells. */
  zoomBy(factor: number, about?: Point): void {
    const { panes, camera } = this;
    const { view, pattern } = this.session;
    if (about) {
      const follows = panes.active ? panes.active.keepsUp(factor) : view.follow;
      this.setPose(zoomed(camera, factor, follows ? undefined : about));
      return;
    }
    const isAimed = !panes.active || this.pointer || this.cursorShown;
    for (const pane of isAimed ? [panes.active] : panes.toZoom) {
      const map = (pane ? panes.excerptFor(pane) : pattern.remote)?.densityMaps[1];
      const from = pane?.camera ?? camera;
      this.setPose(zoomedTowardsCells(from, factor, pattern.cells, map), pane);
    }
  }

  arrowAt([x, y]: Point, byFinger = false): Arrow | undefined {
    const reach = ARROW_REACH[byFinger ? "finger" : "mouse"];
    return this.arrows.find(({ at }) => Math.hypot(at[0] - x, at[1] - y) <= reach);
  }

  /** Centres the view on `bounds`, and zooms out if they do not fit. */
  goToCells(bounds: Bounds): void {
    const { camera } = this;
    const { center, zoom } = fitted(bounds, camera, Infinity);
    this.setPose({ center, zoom: Math.min(zoom, camera.zoom) });
    if (zoom < camera.zoom && this.session.pattern.remote) this.approachZoom = camera.zoom;
  }

  /** The panes stand still under a pressed pointer, so that a stroke stays where it is drawn. */
  updatePanes(): void {
    if (this.pointerDown && this.session.view.islands) return;
    const reducedMotion = prefersReducedMotion();
    const conditions = { camera: this.#ordinaryCamera, scale: this.scale, reducedMotion };
    if (this.panes.update(conditions)) this.changed.emit();
  }

  pickNextPane(): void {
    const { panes } = this;
    const index = panes.active && this.cursorShown ? panes.all.indexOf(panes.active) + 1 : 0;
    panes.active = panes.all[index % panes.all.length];
    const [x, y] = this.camera.center.map(Math.floor);
    this.set({ picked: [x, y], cursorShown: true, pointer: null });
  }

  #releaseZoom(): void {
    if (this.session.view._fixed_zoom) this.session.setView({ _fixed_zoom: false });
  }

  zoomInToAim(about: Point): void {
    this.setPose(zoomed(this.camera, AIM_ZOOM, about));
    this.showToast("Zoomed in: the cells were too small to draw on");
  }

  /** Shows every cell. Unless `whole`, a panel may zoom in on a part so that its digits are legible. */
  fit(whole = true): void {
    const { session } = this;
    this.panes.reset();
    this.approachZoom = null;
    const pose =
      (whole ? null : requestedPose(this)) ?? this.panel?.fitPose?.(whole) ?? this.fitPose;
    this.needsFit = false;
    this.followCenter = null;
    // Python's own request to fit has released the zoom, and code may have set it since.
    if (whole) this.#releaseZoom();
    session.setView(pose, session.fitRequest);
    this.updatePanes();
  }

  pick(cell: Cell): void {
    if (!hasPlace(this.session.pattern, cell)) return;
    this.set({ picked: cell });
    this.panel?.pick?.(cell);
  }

  /** Moves the view to `cell`, unless it and its neighbours are visible already. */
  reveal(cell: Cell): void {
    const pose = poseShowing(this.camera, cell);
    if (pose) this.setPose(pose);
  }

  startPlacement(source: Placeable): void {
    if (!this.editable) return;
    const { camera } = this;
    const { zoom } = fitted(source.pattern.cells.bounds, camera, Infinity);
    if (zoom < camera.zoom) this.setPose({ center: camera.center, zoom });
    const middle = cellAt(camera, [camera.width / 2, camera.height / 2]);
    const anchor = this.cursor ?? this.hovered ?? middle;
    this.set({ toast: null, placement: new Placement(source, anchor, () => this.changed.emit()) });
  }

  /** Adds the placement's cells to the board. If they are refused, the placement stays. */
  place(): void {
    const { session, placement } = this;
    if (!placement) return;
    const [dx, dy] = placement.at;
    const cells = [...placement.cells.each(([x, y]) => [x + dx, y + dy])];
    const before = session.pattern.cells;
    if (!cells.every(onThePlane)) {
      session.tell("That was refused: it goes past the limit on coordinates, ±2^52.");
    } else if (session.edit(paintEdits(cells, !session.pattern.background))) {
      if (this.selector.bounds) this.selector.selectPlaced(Cells.of(cells), before);
      this.set({ placement: null });
    }
  }

  /** Replaces the board with random cells over the middle of the view. */
  randomSoup(): void {
    const { width, height, zoom, center } = this.camera;
    const [across, up] = [width, height].map((pixels) =>
      clamp(Math.round((0.6 * pixels) / zoom), ...SOUP_SIDES),
    );
    const left = Math.round(center[0] - across / 2);
    const bottom = Math.round(center[1] - up / 2);
    const square = Array.from(
      { length: across * up },
      (_, index): Cell => [left + (index % across), bottom + Math.floor(index / across)],
    ).filter((cell) => hasPlace(this.session.pattern, cell));
    if (square.length === 0) {
      this.showToast(
        "A soup goes in the middle of the view, which is outside the grid. Press Fit.",
      );
      return;
    }
    const cells = square.filter(() => Math.random() < SOUP_DENSITY);
    const done = this.session.edit([{ kind: "clear" }, ...paintEdits(cells, true)]);
    if (done && (up * zoom > height || up * zoom < height / 4)) this.fit();
  }
}
