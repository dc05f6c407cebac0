import { expect, test } from "vitest";
import { LIMITS } from "../board/limits";
import { type Cell, REACH } from "../core/cells";
import {
  type Camera,
  cellAt,
  fitted,
  panned,
  pixelX,
  pixelY,
  stroke,
  visibleBounds,
  zoomed,
} from "../ui/draw/camera";
import { seeded } from "./support";

const camera: Camera = { center: [0, 0], zoom: 20, width: 600, height: 400 };

test("y points up, and a cell's corner is its bottom-left", () => {
  expect(cellAt(camera, [301, 199])).toEqual([0, 0]);
  expect(cellAt(camera, [299, 201])).toEqual([-1, -1]);
  expect(cellAt(camera, [599, 1])).toEqual([14, 9]);
  expect([pixelX(camera, 2), pixelY(camera, 3)]).toEqual([340, 140]);
});

test.each([0.25, -1e9, 1e15, REACH - 500])("the cell drawn is the cell hit, near %d", (middle) => {
  for (const zoom of [1, 1.7, 8, 33.3, 256]) {
    const far: Camera = { ...camera, center: [middle, -middle], zoom };
    for (const away of [-7, 0, 1, 90]) {
      const [x, y] = [Math.floor(middle) + away, Math.floor(-middle) + away];
      for (const part of [0.05, 0.5, 0.95]) {
        const point = [pixelX(far, x) + part * zoom, pixelY(far, y) - part * zoom] as const;
        expect(cellAt(far, point)).toEqual([x, y]);
      }
    }
  }
});

test("zooming keeps the point under the pointer, even at the limits", () => {
  for (const factor of [2, 0.37, 1e9, 1e-30]) {
    const after = { ...camera, ...zoomed(camera, factor, [310, 180]) };
    expect(after.zoom).toBe(Math.min(Math.max(20 * factor, LIMITS.zoom[0]), LIMITS.zoom[1]));
    if (Math.abs(after.center[0]) === REACH) continue;
    expect(pixelX(after, 0.5)).toBeCloseTo(310);
    expect(pixelY(after, 1)).toBeCloseTo(180);
  }
});

test("panning follows the pointer and stays on the plane", () => {
  expect(panned(camera, 40, 60).center).toEqual([-2, 3]);
  expect(panned({ center: [0, 0], zoom: 1e-15 }, 500, 500).center).toEqual([-REACH, REACH]);
});

test("a fit shows every cell", () => {
  const random = seeded(2);
  for (let power = 0; power <= 52; power++) {
    const [x, y, right, up] = [0, 0, 0, 0].map(() => Math.floor(random() * 2 ** power));
    const seen = visibleBounds({ ...camera, ...fitted([-x, -y, right, up], camera) });
    expect([seen[0] <= -x, seen[1] <= -y, seen[2] >= right, seen[3] >= up]).not.toContain(false);
  }
});

test("a stroke has no gaps and ends where the pointer is", () => {
  const random = seeded(3);
  const anywhere = (): Cell => [Math.floor(random() * 60) - 30, Math.floor(random() * 60) + 1e15];
  for (let turn = 0; turn < 100; turn++) {
    const [from, to] = [anywhere(), anywhere()];
    const path = [from, ...stroke(from, to)];
    expect(path.at(-1)).toEqual(to);
    path.slice(1).forEach(([x, y], index) => {
      expect(Math.max(Math.abs(x - path[index][0]), Math.abs(y - path[index][1]))).toBe(1);
    });
  }
});
