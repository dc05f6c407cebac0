/** What a class has marked in Predict, kept for each generation that it was asked about. */

import { sameCells } from "../../../core/cell-sets";
import { Cells } from "../../../core/cells";
import type { Pattern } from "../../../core/pattern";

export interface Prediction {
  readonly about: Pattern;
  /** The cells that are expected to differ from the background next. */
  guesses: Cells;
  revealed: boolean;
}

export class Predictions {
  readonly #all: Prediction[] = [];

  find({ generation, cells, remote }: Pattern): Prediction | undefined {
    // Which cells of a large pattern the page holds depends on the view.
    return this.#all.find(
      ({ about }) => about.generation === generation && (remote || sameCells(about.cells, cells)),
    );
  }

  findOrBegin(about: Pattern): Prediction {
    const found = this.find(about);
    if (found) return found;
    const begun = { about, guesses: Cells.none, revealed: false };
    this.#all.push(begun);
    return begun;
  }
}
