/** Following a pattern, frame by frame on a clock of our own. */

import { expect, test } from "vitest";
import { LIBRARY, patternOf } from "../core/formats/library";
import { step } from "../core/stepper";
import { Glide } from "../ui/canvas/glide";
import { middleOf } from "../ui/draw/camera";

const CAMERA = { center: [0, 0], zoom: 16, width: 700, height: 400 } as const;

/** For each of 60 frames a second, once it is under way: the view's x, and the pattern's. */
function follow(name: string, speed: number, jumps = false) {
  let pattern = patternOf(LIBRARY.filter((entry) => entry.name.toLowerCase() === name)[0]);
  const glide = new Glide([0, 0]);
  const frames = Array.from({ length: 600 }, (_, frame) => {
    while (pattern.generation < (frame * speed) / 60) pattern = step(pattern);
    const bounds = pattern.cells.bounds ?? [0, 0, 0, 0];
    glide.aim(bounds, CAMERA, jumps);
    glide.ease(1 / 60, speed, CAMERA.zoom);
    return { view: glide.center[0], middle: middleOf(bounds)[0] };
  }).slice(300);
  const strides = frames.slice(1).map(({ view }, index) => view - frames[index].view);
  return { strides, lag: Math.max(...frames.map(({ view, middle }) => Math.abs(view - middle))) };
}

test.each([10, 30, 60])("a glider at %i generations a second is followed evenly", (speed) => {
  const { strides, lag } = follow("glider", speed);
  for (const stride of strides) expect(Math.abs(stride / (speed / 4 / 60) - 1)).toBeLessThan(0.15);
  expect(lag).toBeLessThan(4);
});

test("a fast glider stays near the middle", () => {
  expect(follow("glider", 1000).lag).toBeLessThan(4);
});

test.each(["toad", "pentadecathlon"])("the view stands still for a %s", (name) => {
  expect(new Set(follow(name, 10).strides)).toEqual(new Set([0]));
});

test("with reduced motion the view stands still between leaps", () => {
  const { strides, lag } = follow("glider", 30, true);
  expect(strides.filter(Boolean).length).toBeLessThan(8);
  expect(lag).toBeLessThan(8);
});
