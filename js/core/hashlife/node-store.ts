/** Makes quadtree nodes, each distinct square only once. `quadtree.ts` gives their layout. */

import { type Cells, TILE, type Tile } from "../cells";
import { LEAF_LEVEL, leafRow, MIN_ROOT_LEVEL, NODE, Quadtree, TILE_LEVEL } from "./quadtree";

/** A branch's other words: HashLife's results, and the next branch in the same bucket. */
export const [RESULT, SHORT_RESULT, SHORT_EXPONENT, NEXT] = [4, 5, 6, 7];
export const UNKNOWN = -1;

/** A node whose centre is (0, 0). */
export interface Root {
  readonly node: number;
  readonly level: number;
}

export const EMPTY: Root = { node: 0, level: MIN_ROOT_LEVEL };

/** More than the nodes on the way from the largest root to a tile, or that padding a root makes. */
const PATH_NODES = 512;
const NODES_BETWEEN_CHECKS = 512;

function branchHash(sw: number, se: number, nw: number, ne: number): number {
  const mixed =
    (Math.imul(sw, 0x2f0b4c47) + Math.imul(se, 0x1b873593)) ^
    (Math.imul(nw, 0x3c6ef373) + Math.imul(ne, 0x27d4eb2f));
  return mixed ^ (mixed >>> 15);
}

function leafHash(nodes: Int32Array, at: number): number {
  let mixed = 0;
  for (let word = 0; word < NODE; word++) {
    mixed = Math.imul(mixed ^ nodes[at + word], 0x2c1b3c6d);
    mixed ^= mixed >>> 15;
  }
  return mixed;
}

export class NodeStore {
  /** Only `reserve` replaces it. */
  nodes = new Int32Array(0);
  count = 1;
  capacity = 0;

  #branchBuckets = new Int32Array(0);
  #leafBuckets = new Int32Array(0);
  /** For a leaf, the complement of the next leaf in the same bucket. For a branch, 0. */
  #leafLinks = new Int32Array(0);
  /** All zeros, except while a snapshot numbers its nodes. */
  #numbers = new Int32Array(0);
  /** A move to larger arrays that a deadline has interrupted. */
  #move: Iterator<void> | null = null;

  constructor() {
    this.reserve(PATH_NODES);
  }

  /**
   * Makes room for so many more nodes, which `join` and `keepLeaf` do not. It returns false if the
   * deadline comes first, and the next call goes on with the work.
   */
  reserve(more: number, deadline = Infinity): boolean {
    while (this.count + more > this.capacity) {
      this.#move ??= this.#moveTo(this.count + more);
      if (this.#move.next().done) this.#move = null;
      else if (performance.now() > deadline) return false;
    }
    return true;
  }

  /** The store is usable meanwhile. Only results that are cached in moved nodes are then lost. */
  *#moveTo(least: number): Generator<void> {
    let capacity = this.capacity || 2 ** 12;
    while (capacity < least) capacity *= 4;
    // All is allocated first, so that a refusal changes nothing.
    const [nodes, links, branches, leaves, numbers] = [NODE, 1, 1, 0.5, 1].map(
      (words) => new Int32Array(words * capacity),
    );
    const move = (from: number, to: number): void => {
      nodes.set(this.nodes.subarray(NODE * from, NODE * to), NODE * from);
      for (let node = from, at = NODE * from; node < to; node++, at += NODE) {
        if (this.#leafLinks[node] === 0) {
          const hash = branchHash(nodes[at], nodes[at + 1], nodes[at + 2], nodes[at + 3]);
          nodes[at + NEXT] = branches[hash & (capacity - 1)];
          branches[hash & (capacity - 1)] = node;
        } else {
          const bucket = leafHash(nodes, at) & ((capacity >> 1) - 1);
          links[node] = ~leaves[bucket];
          leaves[bucket] = node;
        }
      }
    };
    for (let from = 1; from < this.count; ) {
      const to = Math.min(from + NODES_BETWEEN_CHECKS, this.count);
      move(from, to);
      from = to;
      if (from < this.count) yield;
    }
    [this.nodes, this.capacity, this.#leafLinks, this.#numbers] = [nodes, capacity, links, numbers];
    [this.#branchBuckets, this.#leafBuckets] = [branches, leaves];
  }

  /** The one node with these quarters. */
  join(sw: number, se: number, nw: number, ne: number): number {
    if ((sw | se | nw | ne) === 0) return 0;
    const nodes = this.nodes;
    const bucket = branchHash(sw, se, nw, ne) & (this.capacity - 1);
    const first = this.#branchBuckets[bucket];
    for (let node = first; node !== 0; node = nodes[(node << 3) + 7]) {
      const at = node << 3;
      if (nodes[at] === sw && nodes[at + 1] === se && nodes[at + 2] === nw && nodes[at + 3] === ne)
        return node;
    }
    const at = this.count << 3;
    nodes[at] = sw;
    nodes[at + 1] = se;
    nodes[at + 2] = nw;
    nodes[at + 3] = ne;
    nodes[at + RESULT] = nodes[at + SHORT_EXPONENT] = UNKNOWN;
    nodes[at + NEXT] = first;
    this.#branchBuckets[bucket] = this.count;
    return this.count++;
  }

  /** The one leaf with the words that have been written in node `count`, the first unused one. */
  keepLeaf(): number {
    const nodes = this.nodes;
    const at = this.count << 3;
    let any = 0;
    for (let word = 0; word < 8; word++) any |= nodes[at + word];
    if (any === 0) return 0;
    const bucket = leafHash(nodes, at) & ((this.capacity >> 1) - 1);
    const first = this.#leafBuckets[bucket];
    for (let leaf = first; leaf !== 0; leaf = ~this.#leafLinks[leaf]) {
      let word = 0;
      while (word < 8 && nodes[at + word] === nodes[(leaf << 3) + word]) word++;
      if (word === 8) return leaf;
    }
    this.#leafLinks[this.count] = ~first;
    this.#leafBuckets[bucket] = this.count;
    return this.count++;
  }

  /** The leaf whose rows, from the bottom, are the low 16 bits of these. */
  leaf(bitsOf: (row: number) => number): number {
    for (let row = 0; row < 8; row++)
      this.nodes[NODE * this.count + row] = (bitsOf(row) & 0xffff) | (bitsOf(row + 8) << 16);
    return this.keepLeaf();
  }

  /** The square of their own size where these four branches meet. */
  centre(sw: number, se: number, nw: number, ne: number): number {
    const { nodes } = this;
    return this.join(nodes[8 * sw + 3], nodes[8 * se + 2], nodes[8 * nw + 1], nodes[8 * ne]);
  }

  /** The same cells in a root of at least level `least`. */
  padded({ node, level }: Root, least: number): Root {
    this.reserve(PATH_NODES);
    for (; level < least; level++) {
      const [sw, se, nw, ne] = this.#quarters(node);
      const [south, north] = [this.join(0, 0, 0, sw), this.join(0, nw, 0, 0)];
      node = this.join(south, this.join(0, 0, se, 0), north, this.join(ne, 0, 0, 0));
    }
    return { node, level };
  }

  /** The same cells in the smallest root. */
  trimmed({ node, level }: Root): Root {
    this.reserve(PATH_NODES);
    const hasOnlyInnerCorner = (quarter: number, index: number) =>
      this.#quarters(quarter).every((part, corner) => part === 0 || corner === 3 - index);
    for (; level > MIN_ROOT_LEVEL && this.#quarters(node).every(hasOnlyInnerCorner); level--) {
      const [sw, se, nw, ne] = this.#quarters(node);
      node = this.centre(sw, se, nw, ne);
    }
    return { node, level };
  }

  /** `root` with `cells` put in, or taken out. */
  painted(root: Root, cells: Cells, member: boolean): Root {
    const tiles = [...cells.tiles.values()];
    const reach = tiles.reduce((most, { x, y }) => Math.max(most, x + 1, y + 1, -x, -y), 1);
    let least = MIN_ROOT_LEVEL;
    while (2 ** (least - 1) < reach * TILE) least++;
    const { node, level } = this.padded(root, least);
    const corner = -(2 ** (level - 1)) / TILE;
    const paint = (node: number, level: number, x: number, y: number, own: Tile[]): number => {
      if (own.length === 0) return node;
      if (level === TILE_LEVEL) return this.#paintedTile(node, own[0].rows, member);
      const half = 2 ** (level - 1) / TILE;
      const parts: Tile[][] = [[], [], [], []];
      for (const tile of own) parts[+(tile.x >= x + half) + 2 * +(tile.y >= y + half)].push(tile);
      const [sw, se, nw, ne] = this.#quarters(node).map((quarter, n) =>
        paint(quarter, level - 1, x + (n & 1) * half, y + (n >> 1) * half, parts[n]),
      );
      return this.join(sw, se, nw, ne);
    };
    return this.trimmed({ node: paint(node, level, corner, corner, tiles), level });
  }

  load({ nodes, levels, root, level }: Quadtree): Root {
    this.reserve(levels.length);
    const own = new Int32Array(levels.length);
    for (let node = 1, at = NODE; node <= root; node++, at += NODE) {
      if (levels[node] === LEAF_LEVEL) {
        for (let n = 0; n < NODE; n++) this.nodes[NODE * this.count + n] = nodes[at + n];
        own[node] = this.keepLeaf();
      } else {
        const [sw, se] = [own[nodes[at]], own[nodes[at + 1]]];
        own[node] = this.join(sw, se, own[nodes[at + 2]], own[nodes[at + 3]]);
      }
    }
    return { node: own[root], level };
  }

  /** A copy of the nodes under `root`, which outlives the store. */
  snapshot(root: Root): Quadtree {
    const [own, numbers] = [this.nodes, this.#numbers];
    const [order, levels] = [[0], [root.level]];
    const visit = (node: number, level: number): void => {
      if (node === 0 || numbers[node] !== 0) return;
      if (level > LEAF_LEVEL) for (let n = 0; n < 4; n++) visit(own[NODE * node + n], level - 1);
      numbers[node] = order.push(node) - 1;
      levels.push(level);
    };
    visit(root.node, root.level);
    const nodes = new Int32Array(NODE * order.length);
    for (let number = 1; number < order.length; number++) {
      const [to, from] = [NODE * number, NODE * order[number]];
      if (levels[number] === LEAF_LEVEL)
        for (let n = 0; n < NODE; n++) nodes[to + n] = own[from + n];
      else for (let n = 0; n < 4; n++) nodes[to + n] = numbers[own[from + n]];
    }
    for (const node of order) numbers[node] = 0;
    return new Quadtree(nodes, Uint8Array.from(levels));
  }

  #quarters(node: number): number[] {
    return [0, 1, 2, 3].map((quarter) => this.nodes[NODE * node + quarter]);
  }

  #paintedTile(node: number, rows: Int32Array, member: boolean): number {
    this.reserve(PATH_NODES);
    const [sw, se, nw, ne] = this.#quarters(node).map((leaf, n) =>
      this.leaf((row) => {
        const bits = rows[16 * (n >> 1) + row] >>> (16 * (n & 1));
        const old = leafRow(this.nodes, leaf, row);
        return member ? old | bits : old & ~bits;
      }),
    );
    return this.join(sw, se, nw, ne);
  }
}

/** `tree` with `cells` put in, or taken out. */
export function paintedTree(tree: Quadtree, cells: Cells, member: boolean): Quadtree {
  const store = new NodeStore();
  return store.snapshot(store.painted(store.load(tree), cells, member));
}
