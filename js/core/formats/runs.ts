import { type Cell, Cells, keyOf, TILE } from "../cells";
import { BeyondThePage } from "./text";

export class TooLargeForThePage extends BeyondThePage {}

/** The most cells and tiles that a reader may accept. */
export interface SizeLimits {
  readonly cells: number;
  readonly tiles: number;
}

/** The live cells of a file, as runs, so that too many are refused before any is made. */
export class Runs {
  readonly #runs: [x: number, y: number, length: number][] = [];
  readonly #tiles = new Set<string>();
  #population = 0;

  constructor(private readonly limits: SizeLimits) {}

  add(x: number, y: number, length = 1): void {
    const { cells, tiles } = this.limits;
    this.#population += length;
    if (this.#population > cells) {
      throw new TooLargeForThePage(`It has more than ${cells.toLocaleString("en")} cells.`);
    }
    if (this.#tiles.add(keyOf(Math.floor(x / TILE), Math.floor(y / TILE))).size > tiles) {
      const most = tiles.toLocaleString("en");
      throw new TooLargeForThePage(`Its cells lie in more than ${most} squares of 32 × 32.`);
    }
    this.#runs.push([x, y, length]);
  }

  get cells(): Cells {
    return Cells.of(this.#each());
  }

  *#each(): Iterable<Cell> {
    for (const [x, y, length] of this.#runs) {
      for (let along = 0; along < length; along++) yield [x + along, y];
    }
  }
}
