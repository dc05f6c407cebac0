/** The value of the running line, as entries that each belong to a cell. */

import { leading } from "../../../core/cell-sets";
import type { Cell } from "../../../core/cells";
import { cellName, type Stage, type Trace } from "../../../core/trace";

interface Entry {
  cell: Cell;
  text: string;
  /** Whether the newest stamp added it. */
  fresh?: boolean;
}

export interface Value {
  title: string;
  entries: Entry[];
  /** How many entries are left out before and after these. */
  before: number;
  after: number;
}

export const MAX_ENTRIES = 180;

/** At most `most` entries. While stamps are added one at a time, `stamps` is their number. */
export function stageValue(
  trace: Trace,
  stage: Stage,
  stamps: number | null,
  most = MAX_ENTRIES,
): Value {
  const size =
    stage === "expand" && stamps !== null ? trace.entriesAfter(stamps) : trace.size(stage);
  const value = (name: string, noun: string, entries: Entry[], before = 0): Value => ({
    title: `${name}: ${size} ${size === 1 ? noun.replace(/s$/, "") : noun}`,
    entries,
    before,
    after: size - before - entries.length,
  });
  const plain = (cell: Cell) => ({ cell, text: cellName(cell) });
  const totalled = (cell: Cell) => ({ cell, text: `${cellName(cell)}: ${trace.total(cell)}` });
  switch (stage) {
    case "population":
      return value("population", "cells", leading(trace.pattern.cells, most).map(plain));
    case "expand": {
      const shown = Math.floor(most / 9);
      const stampers = leading(trace.pattern.cells, stamps ?? shown);
      const entries = stampers.slice(-shown).flatMap((stamper) =>
        trace.stamp(stamper).map(({ cell, weight }) => ({
          cell,
          text: trace.bits ? `${cellName(cell)} +${weight}` : cellName(cell),
          fresh: stamps !== null && stamper === stampers.at(-1),
        })),
      );
      return value(
        "entries",
        "in the list",
        entries,
        trace.entriesAfter(stampers.length) - entries.length,
      );
    }
    case "tally":
      return value(
        trace.bits ? "totals" : "counts",
        "cells",
        leading(trace.stamped, most).map(totalled),
      );
    case "select":
      return value("selected", "cells", leading(trace.next.cells, most).map(totalled));
    case "next":
      return value("next population", "cells", leading(trace.next.cells, most).map(plain));
  }
}
