/** Reads the bytes that Python's `board/frame.py` writes, where their layout is given. */

import { type Cell, Cells, keyOf, TILE, type Tile } from "../core/cells";
import { readGrid } from "../core/grid";
import type { Info } from "../core/pattern";
import type { DensityMap, Remote, RemoteIsland } from "../core/remote";
import { Rule } from "../core/rule";
import type { Board } from "./board";
import type { Past } from "./history";
import type { SentLookback } from "./lookback";

interface Writer {
  readonly applied: number;
  readonly attempt: number;
  readonly changed: number;
  readonly replaced: number;
}

/** A function in Python that steps the board in place of its rule. */
export interface StepperStatus {
  readonly name: string;
  /** Why its last call gave no generation, or "". */
  readonly failure: string;
  /** From the latest call that printed, with the generation that it was given. */
  readonly printed: { readonly generation: string; readonly text: string } | null;
  /** The generation in which it first departed from the rule, if it has. */
  readonly firstDeparture: number | null;
  /** Where the frame's generation differs from what the rule makes of the one before. */
  readonly missing: readonly Cell[];
  readonly extra: readonly Cell[];
}

/** A board's patterns as RLE or macrocell. `start` is null if it is the pattern on show. */
export interface WrittenBoard {
  readonly pattern: string;
  readonly start: string | null;
  readonly replayable: boolean;
}

export interface Frame {
  readonly revision: number;
  readonly writers: Readonly<Record<string, Writer>>;
  readonly notice: string;
  readonly notices: number;
  readonly past: Past;
  /** Why the last save to the `keep` file failed, or "". Absent or null if there is no such file. */
  readonly saveError?: string | null;
  /** It changes whenever Python's list of drawings does. */
  readonly drawings?: number;
  readonly stepper?: StepperStatus | null;
  /** What age and trail look back along, while the board is coloured by one of them. */
  readonly lookback?: SentLookback;
  /** In a saved page, a board that is too large for tiles. It takes the place of the frame's. */
  readonly written?: WrittenBoard;
  readonly generation: number;
  /** Whether it holds only the part of the pattern that is in view. */
  readonly streamed: boolean;
  /** Decodes the cells, which a page that predicted them has no need of. */
  board(): Board;
}

interface Header extends Pick<Frame, "revision" | "writers" | "notice" | "notices" | "past"> {
  grid: string | null;
  replayable: boolean;
  info?: Info;
  moments: { generation: number; background: boolean; remote?: ListedRemote }[];
}

/** As the header has it, without the density maps' densities. */
type Listed<Part> = Omit<Part, "densityMaps"> & { densityMaps: Omit<DensityMap, "densities">[] };

interface ListedRemote extends Listed<Omit<Remote, "population" | "islands">> {
  population: string;
  islands?: { shown: Listed<RemoteIsland>[]; count: number };
}

export function readFrame(data: ArrayBufferView | ArrayBuffer): Frame {
  const view = ArrayBuffer.isView(data)
    ? new DataView(data.buffer, data.byteOffset, data.byteLength)
    : new DataView(data);
  const bytes = (from: number, length: number) =>
    new Uint8Array(view.buffer, view.byteOffset + from, length).slice();
  const headerLength = view.getUint32(0, true);
  const { grid, replayable, info, moments, ...status }: Header = JSON.parse(
    new TextDecoder().decode(bytes(4, headerLength)),
  );
  const board = (): Board => {
    const rule = new Rule(bytes(4 + headerLength, 64), grid ? readGrid(grid) : null);
    const cursor = { at: 4 + headerLength + 64 };
    const readDensityMap = (shape: Omit<DensityMap, "densities">): DensityMap => {
      const densities = bytes(cursor.at, shape.columns * shape.rows);
      cursor.at += densities.length;
      return { ...shape, densities };
    };
    const [pattern, start = pattern, checkpoint] = moments.map(({ remote, ...moment }) => ({
      ...moment,
      rule,
      info,
      cells: readCells(view, cursor),
      remote: remote && {
        ...remote,
        population: BigInt(remote.population),
        densityMaps: remote.densityMaps.map(readDensityMap),
        islands: remote.islands && {
          count: remote.islands.count,
          shown: remote.islands.shown.map((island) => ({
            ...island,
            densityMaps: island.densityMaps.map(readDensityMap),
          })),
        },
      },
    }));
    return { pattern, start, replayable, checkpoint };
  };
  const [{ generation, remote }] = moments;
  return { ...status, generation, streamed: remote !== undefined, board };
}

/** Each of Python's 64 × 64 tiles is up to four of ours. */
function readCells(view: DataView, cursor: { at: number }): Cells {
  const count = view.getUint32(cursor.at, true);
  const keysAt = cursor.at + 4;
  const masksAt = keysAt + 16 * count;
  cursor.at = masksAt + 8 * count;
  const tiles = new Map<string, Tile>();
  for (let index = 0; index < count; index++) {
    const left = 2 * view.getFloat64(keysAt + 16 * index, true);
    const bottom = 2 * view.getFloat64(keysAt + 16 * index + 8, true);
    for (const half of [0, 1]) {
      const mask = view.getInt32(masksAt + 8 * index + 4 * half, true);
      if (mask === 0) continue;
      const sides = [new Int32Array(TILE), new Int32Array(TILE)];
      for (let row = 0; row < TILE; row++) {
        if (((mask >>> row) & 1) === 0) continue;
        sides[0][row] = view.getInt32(cursor.at, true);
        sides[1][row] = view.getInt32(cursor.at + 4, true);
        cursor.at += 8;
      }
      sides.forEach((rows, side) => {
        const tile = { x: left + side, y: bottom + half, rows };
        if (rows.some(Boolean)) tiles.set(keyOf(tile.x, tile.y), tile);
      });
    }
  }
  return new Cells(tiles);
}
