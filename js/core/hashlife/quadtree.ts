/** An immutable set of cells as a quadtree in which equal squares are one node. y points up. */

import { type Bounds, Cells, countBits, keyOf, TILE, type Tile, union } from "../cells";

/**
 * A node is 8 words, and one of level k is a square of side 2^k. A branch begins with its quarters:
 * south-west, south-east, north-west, north-east. A leaf's word `i` holds row `i` in its low half
 * and row `8 + i` in its high half. Node 0 is the empty square at every level.
 */
export const [NODE, LEAF_LEVEL, TILE_LEVEL] = [8, 4, 5];
/** A root is centred on (0, 0). The largest holds every cell within the plane's reach. */
export const [MIN_ROOT_LEVEL, MAX_ROOT_LEVEL] = [6, 54];

export const leafRow = (nodes: Int32Array, leaf: number, row: number): number =>
  (nodes[NODE * leaf + (row & 7)] >>> (2 * (row & 8))) & 0xffff;

const SIDES = Array.from({ length: MAX_ROOT_LEVEL + 1 }, (_, level) => 2 ** level);

/** Called with a node that has cells, its level and its bottom-left cell. True to go inside it. */
type Visitor = (node: number, level: number, x: number, y: number) => boolean;

export class Quadtree {
  #counts?: Float64Array;
  #extents?: Float64Array;

  /** As `NodeStore.snapshot` orders them: the root is last, and equal trees have equal arrays. */
  constructor(
    readonly nodes: Int32Array,
    readonly levels: Uint8Array,
  ) {}

  get root(): number {
    return this.levels.length - 1;
  }

  get level(): number {
    return this.levels[this.root];
  }

  /** With its counts and extents. */
  get bytes(): number {
    return this.levels.length * (4 * NODE + 1 + 8 + 32);
  }

  /** Each node's population, which is rounded above 2^53. */
  get counts(): Float64Array {
    if (this.#counts) return this.#counts;
    const { nodes, levels } = this;
    const counts = new Float64Array(levels.length);
    for (let node = 1; node < levels.length; node++) {
      const at = NODE * node;
      if (levels[node] === LEAF_LEVEL)
        for (let word = 0; word < NODE; word++) counts[node] += countBits(nodes[at + word]);
      else
        for (let quarter = 0; quarter < 4; quarter++) counts[node] += counts[nodes[at + quarter]];
    }
    this.#counts = counts;
    return counts;
  }

  get population(): bigint {
    const { counts, nodes } = this;
    const known = new Map<number, bigint>();
    const exact = (node: number): bigint => {
      if (Number.isSafeInteger(counts[node])) return BigInt(counts[node]);
      const quarters = [...nodes.subarray(NODE * node, NODE * node + 4)];
      const sum = known.get(node) ?? quarters.map(exact).reduce((a, b) => a + b);
      known.set(node, sum);
      return sum;
    };
    return exact(this.root);
  }

  /** How many tiles its cells lie in. */
  get tileCount(): number {
    const { nodes, levels } = this;
    const tiles = new Float64Array(levels.length);
    for (let node = 1; node < levels.length; node++) {
      if (levels[node] <= TILE_LEVEL) tiles[node] = 1;
      else for (let at = NODE * node; at < NODE * node + 4; at++) tiles[node] += tiles[nodes[at]];
    }
    return tiles[this.root];
  }

  get bounds(): Bounds | null {
    // The root's own extents may be too large to be exact.
    const quarters = this.squares(this.level - 1).map(({ bounds }) => bounds);
    return quarters.length > 0 ? quarters.reduce(union) : null;
  }

  equals({ nodes }: Quadtree): boolean {
    return nodes.length === this.nodes.length && nodes.every((word, at) => word === this.nodes[at]);
  }

  /** Visits the nodes that reach into `area`, from the root down. */
  walk(area: Bounds | null, visit: Visitor): void {
    const [xMin, yMin, xMax, yMax] = area ?? [-Infinity, -Infinity, Infinity, Infinity];
    const { nodes } = this;
    const enter = (node: number, level: number, x: number, y: number): void => {
      if (node === 0 || x > xMax || y > yMax) return;
      if (x + SIDES[level] <= xMin || y + SIDES[level] <= yMin) return;
      if (!visit(node, level, x, y) || level === LEAF_LEVEL) return;
      const half = SIDES[level - 1];
      enter(nodes[NODE * node], level - 1, x, y);
      enter(nodes[NODE * node + 1], level - 1, x + half, y);
      enter(nodes[NODE * node + 2], level - 1, x, y + half);
      enter(nodes[NODE * node + 3], level - 1, x + half, y + half);
    };
    enter(this.root, this.level, -SIDES[this.level - 1], -SIDES[this.level - 1]);
  }

  /** The cells of the tiles that reach into `area`. The caller knows that they are not too many. */
  cells(area: Bounds | null = null): Cells {
    const { nodes } = this;
    const tiles = new Map<string, Tile>();
    // Tiles never change, so equal ones share their rows.
    const known = new Map<number, Int32Array>();
    const rowsOf = (node: number) => {
      const rows = new Int32Array(TILE);
      for (let row = 0; row < TILE; row++) {
        const west = NODE * node + 2 * (row >> 4);
        rows[row] = leafRow(nodes, nodes[west], row) | (leafRow(nodes, nodes[west + 1], row) << 16);
      }
      known.set(node, rows);
      return rows;
    };
    this.walk(area, (node, level, left, bottom) => {
      if (level > TILE_LEVEL) return true;
      const [x, y] = [left / TILE, bottom / TILE];
      tiles.set(keyOf(x, y), { x, y, rows: known.get(node) ?? rowsOf(node) });
      return false;
    });
    return new Cells(tiles);
  }

  /** The bounds and population of the cells in each square of side 2^level that has any. */
  squares(level: number): { bounds: Bounds; population: number }[] {
    this.#extents ??= extentsOf(this);
    const [extents, { counts }] = [this.#extents, this];
    const found: ReturnType<Quadtree["squares"]> = [];
    this.walk(null, (node, own, x, y) => {
      if (own > level) return true;
      const [left, bottom, right, top] = extents.subarray(4 * node, 4 * node + 4);
      found.push({ bounds: [x + left, y + bottom, x + right, y + top], population: counts[node] });
      return false;
    });
    return found;
  }

  /** The lowest level below the root's at which no more than `most` squares have cells. */
  finestLevel(most: number): number {
    const { nodes, levels, root } = this;
    const copies = new Float64Array(levels.length);
    const squares = new Float64Array(this.level + 1);
    copies[root] = 1;
    for (let node = root; node > 0; node--) {
      squares[levels[node]] += copies[node];
      if (levels[node] === LEAF_LEVEL) continue;
      for (let at = NODE * node; at < NODE * node + 4; at++) copies[nodes[at]] += copies[node];
    }
    return squares.findIndex((count, level) => level >= LEAF_LEVEL && count <= most);
  }
}

/** Four numbers a node: the bounds of its cells, measured from its bottom-left one. */
function extentsOf({ nodes, levels }: Quadtree): Float64Array {
  const extents = new Float64Array(4 * levels.length);
  for (let node = 1; node < levels.length; node++) {
    let [left, bottom, right, top] = [Infinity, Infinity, 0, 0];
    if (levels[node] === LEAF_LEVEL) {
      let columns = 0;
      for (let row = 0; row < 16; row++) {
        const bits = leafRow(nodes, node, row);
        if (bits === 0) continue;
        columns |= bits;
        bottom = Math.min(bottom, row);
        top = row;
      }
      left = 31 - Math.clz32(columns & -columns);
      right = 31 - Math.clz32(columns);
    } else {
      for (let quarter = 0; quarter < 4; quarter++) {
        const at = 4 * nodes[NODE * node + quarter];
        if (at === 0) continue;
        const x = (quarter & 1) * SIDES[levels[node] - 1];
        const y = (quarter >> 1) * SIDES[levels[node] - 1];
        left = Math.min(left, x + extents[at]);
        bottom = Math.min(bottom, y + extents[at + 1]);
        right = Math.max(right, x + extents[at + 2]);
        top = Math.max(top, y + extents[at + 3]);
      }
    }
    extents[4 * node] = left;
    extents[4 * node + 1] = bottom;
    extents[4 * node + 2] = right;
    extents[4 * node + 3] = top;
  }
  return extents;
}
