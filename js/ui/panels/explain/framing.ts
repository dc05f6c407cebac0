/** Moves the view for the explainer, since a clicker cannot press Fit, and puts it back afterwards. */

import { overlap, sameBounds, widened } from "../../../core/bounds";
import { cropped } from "../../../core/cell-sets";
import type { Bounds } from "../../../core/cells";
import { changeDetector } from "../../dom/controls";
import { type Camera, type Pose, visibleBounds } from "../../draw/camera";
import { DIGIT_ZOOM } from "../../draw/surface";
import { isProjected, labelSize } from "../../state/projection";
import type { Screen } from "../../state/screen";
import type { Explainer } from "./explainer";
import { explainerPose, nearest, nudged, stampedBounds, type Viewport } from "./fit";

const samePose = (a: Pose, b: Pose) => a.zoom === b.zoom && `${a.center}` === `${b.center}`;

export class Framing {
  /** How the board looked before the explainer opened; null if it began with it open. */
  #before: { camera: Camera; large: boolean; showedCells: boolean } | null = null;
  /** The view at the last update, and the one that was last chosen here. */
  #seen?: Pose;
  #chosen?: Pose;
  /** Any other zoom is the user's choice, and stays. */
  #ownZoom = 0;
  #projected = false;
  #requested = false;
  readonly #momentChanged = changeDetector();

  constructor(
    private readonly screen: Screen,
    private readonly explainer: Explainer,
  ) {}

  open(atStart: boolean): void {
    const { camera, large, session } = this.screen;
    const hasView = !atStart && !session.fitRequest;
    this.#before = hasView ? { camera, large, showedCells: this.#showsCells(camera) } : null;
    this.#ownZoom = camera.zoom;
    this.#projected = isProjected(this.screen);
    this.#requested = false;
  }

  close(): void {
    const { screen } = this;
    const before = this.#before;
    // Code that closes the panel and moves the view at once keeps its view.
    const isMoved = ![this.#seen, this.#chosen].some((pose) => pose && samePose(pose, this.#pose));
    if (!before || isMoved || screen.session.fitRequest) return;
    const losesCells = before.showedCells && !this.#showsCells(before.camera);
    screen.needsFit = losesCells || before.large !== screen.large;
    screen.followCenter = null;
    const { center, zoom } = before.camera;
    if (!screen.needsFit) screen.session.setView({ center, zoom });
  }

  /** Has the stage framed, once the board has arrived at its generation. */
  request(): void {
    this.#requested = true;
  }

  update(): void {
    const { screen } = this;
    const { session, size } = screen;
    const { pattern, view, running, arriving, fitRequest } = session;
    this.#seen = this.#pose;
    const isUnmoved = this.#chosen !== undefined && samePose(this.#chosen, this.#seen);
    // A board learns that it is on a slide only after its first fit.
    screen.needsFit ||= isUnmoved && this.#projected !== isProjected(screen);
    this.#projected = isProjected(screen);
    if (running || arriving) return;
    // Step and Python move on too, and a long caption can take room from the board.
    const hasChanged = this.#momentChanged(pattern.generation, view.stage, size.width, size.height);
    const isDue = this.#requested || (hasChanged && isUnmoved);
    this.#requested = false;
    if (!isDue || screen.needsFit || fitRequest || view.follow || size.width === 0) return;
    this.#chosen = this.#nudged() ?? this.#seen;
    if (!samePose(this.#chosen, this.#seen)) session.setView(this.#chosen);
  }

  /** What `Screen.fit` is to show. */
  pose(whole: boolean): Pose {
    const { session, extent } = this.screen;
    this.#chosen = explainerPose(session.pattern, this.#viewport, whole, extent);
    this.#ownZoom = this.#chosen.zoom;
    return this.#chosen;
  }

  get showsOnlyPart(): boolean {
    const { session, needsFit, camera } = this.screen;
    const { bounds } = session.pattern.cells;
    if (!bounds || needsFit || session.fitRequest || session.running || !camera.width) return false;
    return !sameBounds(overlap(bounds, visibleBounds(camera)), bounds);
  }

  /** The least move that shows the stamps, or else the newest; null if the view is to stay. */
  #nudged(): Pose | null {
    const view = this.#viewport;
    const { pattern } = this.screen.session;
    const { trace, stamper } = this.explainer;
    if (!trace || pattern.remote || pattern.cells.population === 0) return null;
    const stamped = trace.stamped.bounds ?? stampedBounds(pattern);
    const all = nudged(stamped, view);
    if (all) return all;
    const mayZoom = view.zoom === this.#ownZoom;
    if (mayZoom && nudged(stamped, { ...view, zoom: DIGIT_ZOOM })) return this.pose(false);
    if (!stamper && this.#showsCells(view)) return null;
    const [x, y] = stamper ?? nearest(pattern.cells, view.center);
    const square: Bounds = [x, y, x, y];
    return nudged(widened(square, 1), view) ?? { center: [x + 0.5, y + 0.5], zoom: view.zoom };
  }

  get #pose(): Pose {
    const { center, zoom } = this.screen.camera;
    return { center, zoom };
  }

  get #viewport(): Viewport {
    const { screen } = this;
    const projected = isProjected(screen);
    return { ...screen.camera, projected, labelSize: (zoom) => labelSize(screen, zoom) };
  }

  #showsCells(camera: Camera): boolean {
    const { cells, remote } = this.screen.session.pattern;
    const inView = cropped(cells, visibleBounds(camera));
    return Boolean(remote) || inView.population > 0;
  }
}
