/** One view of a session: what belongs to this view alone, and the commands that need its size. */

import { paintEdits } from "../board/board";
import { LIMITS } from "../board/limits";
import type { Session } from "../board/session";
import { Signal } from "../board/signal";
import { contains } from "../core/bounds";
import { type Bounds, type Cell, REACH, union } from "../core/cells";
import { hasPlace, isKnown } from "../core/pattern";
import {
  type Camera,
  cellAt,
  clamp,
  extent,
  fitted,
  type Point,
  type Pose,
  zoomed,
} from "./camera";
import { hasChanges } from "./draw/changes";
import { flashes } from "./draw/plane";
import type { Draft } from "./gestures";
import type { Panel } from "./panel";
import type { Placing } from "./patterns/placing";
import type { Sheet } from "./patterns/sheet";
import type { PublishedPage } from "./published-page";
import { Selector } from "./select/selector";
import { hostScheme, type Scheme } from "./theme";

const PLANE: Bounds = [-REACH, -REACH, REACH, REACH];
const HALL_SCALE = 2;
/** CSS pixels a cell below which a click zooms in, by this same factor, instead of drawing. */
const AIM_ZOOM = 4;
const SOUP_DENSITY = 0.375;
const SOUP_SIDES = [8, 256] as const;

/** What a plain drag does. "carry" moves the selection, and "move" the view. */
export type Tool = "draw" | "move" | "select" | "carry";

type Local =
  | "size"
  | "pointer"
  | "pointerDown"
  | "draft"
  | "steering"
  | "helping"
  | "pointed"
  | "picked"
  | "unframed"
  | "placing"
  | "sheet"
  | "toast";

export class Screen {
  readonly changed = new Signal();
  /** Asks the status line to open its field for a generation. */
  readonly goTo = new Signal();
  /** The board's size in CSS pixels; 0 while it is hidden. */
  size = { width: 0, height: 0 };
  pointer: Point | null = null;
  pointerDown = false;
  draft: Draft | null = null;
  /** Where a view that follows a pattern has got to, ahead of the session's `center`. */
  gliding: Point | null = null;
  /** The cell of the entry that the pointer is on, in a panel. */
  pointed: Cell | null = null;
  /** The cell that was last clicked, or reached with the arrow keys. */
  picked: Cell | null = null;
  /** Whether the keys are moving the picked cell, which then shows as a cursor. */
  steering = false;
  helping = false;
  large = false;
  /** Whether the layout has changed under a panel that chooses its own view. */
  unframed = false;
  panel: Panel | null = null;
  /** The pattern in hand, if one is. */
  placing: Placing | null = null;
  /** Each new value of these two is shown once. */
  sheet: Sheet | null = null;
  toast: { text: string } | null = null;

  readonly selector: Selector;
  #tool: Tool = "draw";

  constructor(
    readonly session: Session,
    readonly page?: PublishedPage,
  ) {
    this.selector = new Selector(session);
  }

  get camera(): Camera {
    const { center, zoom } = this.session.view;
    return { center: this.gliding ?? center, zoom, ...this.size };
  }

  /** What Fit shows: the pattern, and a teacher's marks. */
  get extent(): Bounds | null {
    const { pattern, view } = this.session;
    const { highlights = [], labels = [] } = view._marks ?? {};
    const marked = [...highlights.flatMap(([, cells]) => cells), ...labels.map(([cell]) => cell)];
    const squares = marked.map((cell): Bounds => [...cell, ...cell]);
    return squares.length > 0
      ? squares.reduce(union, extent(pattern) ?? squares[0])
      : extent(pattern);
  }

  get fitting(): Pose {
    return fitted(this.extent, this.size, (this.large ? HALL_SCALE : 1) * LIMITS.fit.zoom);
  }

  get editable(): boolean {
    return this.session.view.editable;
  }

  get tooSmallToAim(): boolean {
    return this.session.view.zoom < AIM_ZOOM;
  }

  get tool(): Tool {
    return this.#tool;
  }

  get cursor(): Cell | null {
    return this.steering ? this.picked : null;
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

  /** The cell that a panel tells of. */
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

  /** A whole board that flashes is unreadable, and for some people unsafe. */
  get showsDifference(): boolean {
    return this.session.running && flashes(this.session.pattern);
  }

  set(changes: Partial<Pick<Screen, Local>>): void {
    Object.assign(this, changes);
    this.changed.emit();
  }

  enlarge(large: boolean): void {
    this.large = large;
    this.set({ unframed: true });
  }

  use(tool: Tool): void {
    this.#tool = tool;
    this.changed.emit();
  }

  /** Lets go of what the board no longer allows, whoever changed it. */
  settle(): void {
    if (!this.editable) this.placing = null;
    if (this.#tool === "carry" && !(this.editable && this.selector.bounds)) this.#tool = "select";
  }

  /** Whether a drag from `cell` would move the selection. */
  grabs(cell: Cell): boolean {
    const { bounds } = this.selector;
    return this.editable && bounds !== null && contains(bounds, cell);
  }

  nearestPlace([x, y]: Cell): Cell {
    const [xMin, yMin, xMax, yMax] = this.session.pattern.rule.grid?.bounds ?? PLANE;
    return [clamp(x, xMin, xMax), clamp(y, yMin, yMax)];
  }

  paint(cells: readonly Cell[], alive: boolean): void {
    if (cells.length > 0) this.session.edit(paintEdits(cells, alive));
  }

  /** To look elsewhere is to stop following. */
  look({ center, zoom }: Pose): void {
    const leaves = this.session.view.follow && `${center}` !== `${this.camera.center}`;
    this.gliding = null;
    if (leaves) this.session.setView({ follow: false });
    this.session.setView({ center, zoom });
  }

  zoomBy(factor: number, about?: Point): void {
    this.look(zoomed(this.camera, factor, this.session.view.follow ? undefined : about));
  }

  zoomInToAim(about: Point): void {
    this.look(zoomed(this.camera, AIM_ZOOM, about));
    this.set({ toast: { text: "Zoomed in: the cells were too small to draw on" } });
  }

  /** Shows every cell. Unless `whole`, a panel may prefer a part that can be read. */
  fit(whole = true): void {
    const { session } = this;
    const pose = this.panel?.frame?.(whole) ?? this.fitting;
    this.unframed = false;
    this.gliding = null;
    session.setView(pose, session.fitRequest);
  }

  pick(cell: Cell): void {
    if (!hasPlace(this.session.pattern, cell)) return;
    this.set({ picked: cell });
    this.panel?.pick?.(cell);
  }

  /** Replaces the board with random cells over the middle of the view. */
  soup(): void {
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
      this.session.tell(
        "A soup goes in the middle of the view, which is outside the grid. Press Fit.",
      );
      return;
    }
    const cells = square.filter(() => Math.random() < SOUP_DENSITY);
    const done = this.session.edit([{ kind: "clear" }, ...paintEdits(cells, true)]);
    if (done && (up * zoom > height || up * zoom < height / 4)) this.fit();
  }
}
