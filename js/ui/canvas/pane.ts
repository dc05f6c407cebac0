/** One island's part of the board, with a camera that follows it. */

import { ISLANDS, type Island } from "../../board/islands";
import { overlap, widened } from "../../core/bounds";
import { type Camera, fitted, middleOf, type Pose, shows, visibleBounds } from "../draw/camera";
import type { Box } from "../draw/surface";
import { Glide } from "./glide";

/** It zooms in once it could have doubled its zoom for this long, so never within a short period. */
const ROOMY_GENERATIONS = 64;
/** Room is scarce, so an island fills this much more of its pane than Fit would have it. */
const FILL = 1.1;

export class Pane {
  /** In CSS pixels, from the canvas's corner. */
  box: Box = [0, 0, 0, 0];
  /** Whether the user has panned it, after which it stays put. */
  isHeld = false;
  /** Whether the user has zoomed or panned it, after which it keeps its zoom. */
  isAdjusted = false;
  #glide: Glide;
  #zoom = 0;
  #generation: number | null = null;
  #lastFull = 0;

  /** It opens on `pose` if that shows the island. */
  constructor(
    public island: Island,
    pose?: Camera,
  ) {
    const stays = pose && shows(pose, island.bounds);
    this.#glide = new Glide(stays ? pose.center : middleOf(island.bounds));
    if (stays) [this.#zoom, this.box] = [pose.zoom, [0, 0, pose.width, pose.height]];
  }

  get camera(): Camera {
    const [, , width, height] = this.box;
    return { center: this.#glide.center, zoom: this.#zoom, width, height };
  }

  /** With `jumps`, as Glide's. A visible edit moves nothing, or drawing would be impossible. */
  follow(island: Island, box: Box, generation: number, maxZoom: number, jumps: boolean): void {
    const resized = box[2] !== this.box[2] || box[3] !== this.box[3];
    const evolved = generation !== (this.#generation ?? generation);
    [this.island, this.box, this.#generation] = [island, box, generation];
    const { bounds } = island;
    if (this.isHeld || !(resized || evolved || !shows(this.camera, bounds))) return;
    // After a long jump there is nothing to glide from.
    if (!overlap(visibleBounds(this.camera), bounds)) this.#glide = new Glide(middleOf(bounds));
    if (this.isAdjusted) {
      this.#glide.aim(bounds, this.camera, jumps);
      return;
    }
    const room = { width: FILL * box[2], height: FILL * box[3] };
    const best = fitted(widened(bounds, ISLANDS.pane.margin), room, maxZoom);
    const isRoomy = best.zoom >= 2 * this.#zoom;
    if (resized || !isRoomy) this.#lastFull = generation;
    const overdue = Math.abs(generation - this.#lastFull) >= ROOMY_GENERATIONS;
    if (resized || overdue || this.#zoom > 2 * best.zoom) {
      [this.#glide, this.#zoom] = [new Glide(best.center), best.zoom];
    }
    this.#glide.aim(bounds, this.camera, jumps);
    if (shows(this.camera, bounds)) return;
    if (this.#zoom > best.zoom) this.#zoom = best.zoom;
    if (!shows(this.camera, bounds)) this.#glide = new Glide(best.center);
  }

  /** False once it has come to rest. */
  ease(seconds: number, speed: number): boolean {
    return this.#glide.ease(seconds, speed, this.#zoom);
  }

  /** Whether it would still show its whole island after zooming about its middle, or is zooming out. */
  keepsUp(factor: number): boolean {
    const closer = { ...this.camera, zoom: this.#zoom * factor };
    return !this.isHeld && (factor < 1 || shows(closer, this.island.bounds));
  }

  setPose({ center, zoom }: Pose): void {
    if (`${center}` !== `${this.#glide.center}`) {
      [this.#glide, this.isHeld] = [new Glide(center), true];
    }
    [this.#zoom, this.isAdjusted] = [zoom, true];
  }
}
