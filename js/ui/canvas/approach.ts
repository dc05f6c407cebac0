/**
 * Of a pattern that stays in Python, an edge arrow knows only a coarse block, so going there zooms
 * out. This zooms back in, a step for each finer density map that arrives.
 */

import { contains } from "../../core/bounds";
import { mapBounds } from "../../core/remote";
import { zoomedTowardsCells } from "../draw/nearest";
import type { Screen } from "../state/screen";

const STEP = 32;
/** A density map whose blocks are more pixels wide than this is from an earlier step. */
const FINE_BLOCK = 8;

export function approachCells(screen: Screen): void {
  const { approachZoom: goal, camera, session, panes } = screen;
  const { remote, cells } = session.pattern;
  if (goal === null || !remote || goal <= camera.zoom) return;
  const { window, densityMaps } = (panes.active && panes.excerptFor(panes.active)) ?? remote;
  const [, map] = densityMaps;
  const isFine = map && camera.zoom * 2 ** map.shift <= FINE_BLOCK;
  const known = window ?? (isFine ? mapBounds(map) : null);
  if (!known || !contains(known, camera.center)) return;
  screen.setPose(zoomedTowardsCells(camera, Math.min(STEP, goal / camera.zoom), cells, map));
  screen.approachZoom = goal > STEP * camera.zoom ? goal : null;
}
