/** Golly's quadtree format, for a page with no kernel: the twin of Python's `macrocell.py`. */

import { type Cell, Cells } from "../cells";
import { EMPTY, NodeStore, type Root } from "../hashlife/node-store";
import { LEAF_LEVEL, leafRow, MIN_ROOT_LEVEL, NODE, type Quadtree } from "../hashlife/quadtree";
import { isWithinReach, type TreeLimits, withTree } from "../hashlife/tree-pattern";
import type { Pattern } from "../pattern";
import { ruleText } from "../rule-text";
import { Metadata, type Reading, splitNote } from "./metadata";
import { writeRle } from "./rle";
import { TooLargeForThePage } from "./runs";
import { errorAt } from "./text";

/** A file's leaves are 8 × 8, and its largest root has room for a wide empty margin. */
const [FILE_LEAF_LEVEL, MAX_FILE_LEVEL] = [3, 62];
const BOUNDARY_STATE = 6;
const PAST_THE_PLANE = "past the limit on coordinates, ±2^52.";
const LEAF = /^(?:[.*]{0,8}\$){0,7}[.*]{0,8}\$?$/;
const BRANCH = /^\d{1,9}(?:[ \t]+\d{1,9}){4}$/;

interface FileNode {
  readonly level: number;
  /** A leaf's rows from the top, or else nw, ne, sw and se: states at level 1, and nodes above. */
  readonly parts: readonly number[];
  readonly isLeaf?: boolean;
  /** Its number in the store, from level 4 up. */
  stored?: number;
}

export const isMacrocell = (text: string): boolean => /^\s*\[M2\]/i.test(text);

export function readMacrocell(text: string, limits: TreeLimits): Reading {
  const metadata = new Metadata(text);
  metadata.topLeft = [0, 0];
  for (const { 1: note, index } of text.matchAll(/^[ \t]*(#.*)/gm))
    metadata.at(index, () => readNote(metadata, note.trimEnd()));

  const store = new NodeStore();
  const nodes: FileNode[] = [{ level: 0, parts: [], isLeaf: true, stored: 0 }];
  let [end, highest] = [0, 0];
  for (const { 1: line, index } of text.matchAll(/^[ \t]*(?!\[M2\])([^#\s].*)/gim)) {
    highest = Math.max(highest, nodes[nodes.length - 1].level);
    metadata.at(index, () => nodes.push(readNode(line.trimEnd(), nodes, metadata.states)));
    keepLast(nodes, store);
    end = index;
    if (store.count > limits.nodes) throw new TooLargeForThePage("It has too many nodes.");
  }
  if (nodes.length > 1 && nodes[nodes.length - 1].level <= highest) {
    const cause = "the text is cut short: its last node must be the root, larger than all others.";
    throw errorAt(text, end, cause);
  }
  const tree = store.snapshot(rootOf(nodes, store));
  if (!isWithinReach(tree)) throw errorAt(text, end, `the cells go ${PAST_THE_PLANE}`);

  const { cells, remote } = withTree(metadata.joinedWith(Cells.none).pattern, tree, limits);
  const reading = metadata.joinedWith(cells);
  if (remote && reading.pattern.rule.grid)
    throw new TooLargeForThePage("It has too many cells for a bounded grid.");
  return { ...reading, pattern: { ...reading.pattern, remote } };
}

function readNote(metadata: Metadata, note: string): void {
  const [label, words] = splitNote(note);
  if (label === "#R") metadata.readRule(words);
  else if (label === "#G") {
    const digits = words.trim().replaceAll(",", "");
    if (!/^\d+$/.test(digits)) throw new Error("#G takes a whole number.");
    if (!Number.isSafeInteger(+digits)) throw new Error("generations reach 2^53 - 1.");
    metadata.generation = +digits;
  } else if (label === "#FRAMES" || label === "#FRAME")
    throw new Error("this is a Golly timeline. Save one frame of it as a pattern.");
  else metadata.readHashComment(note);
}

function readNode(line: string, earlier: readonly FileNode[], states: number): FileNode {
  if (LEAF.test(line)) {
    const bitsOf = (row: string) => [...row].reduce((bits, c, x) => bits | (+(c === "*") << x), 0);
    return { level: FILE_LEAF_LEVEL, parts: line.split("$").map(bitsOf), isLeaf: true };
  }
  if (/^[.*$]/.test(line))
    throw new Error("a leaf is at most 8 rows of 8 . and *, each ending in $.");
  if (!BRANCH.test(line))
    throw new Error("a node is a leaf of ., * and $, or 'level nw ne sw se'.");
  const [level, ...parts] = line.split(/[ \t]+/).map(Number);
  if (level === 0) throw new Error("a node's level cannot be 0.");
  if (level > MAX_FILE_LEVEL) throw new Error(`level ${level} is ${PAST_THE_PLANE}`);
  for (const part of parts) {
    if (level === 1) {
      if (part >= states || part === BOUNDARY_STATE)
        throw new Error(`state ${part} is neither dead nor alive.`);
    } else if (part >= earlier.length)
      throw new Error(`there is no node ${part} before this line.`);
    else if (part > 0 && earlier[part].level !== level - 1)
      throw new Error(
        `node ${part} has level ${earlier[part].level}, where ${level - 1} is needed.`,
      );
  }
  return { level, parts };
}

/** A row, counted from the top, of a node of level 5 or less. */
function rowOf(nodes: readonly FileNode[], number: number, row: number): number {
  const { level, parts, isLeaf } = nodes[number];
  if (isLeaf) return parts[row] ?? 0;
  const half = 1 << (level - 1);
  const bitsOf = (part: number) => (level === 1 ? part & 1 : rowOf(nodes, part, row % half));
  const west = row < half ? 0 : 2;
  return bitsOf(parts[west]) | (bitsOf(parts[west + 1]) << half);
}

function keepLast(nodes: readonly FileNode[], store: NodeStore): void {
  const number = nodes.length - 1;
  const node = nodes[number];
  store.reserve(1);
  if (node.level === LEAF_LEVEL) node.stored = store.leaf((row) => rowOf(nodes, number, 15 - row));
  if (node.level <= LEAF_LEVEL) return;
  const [nw, ne, sw, se] = node.parts.map((part) => nodes[part].stored ?? 0);
  node.stored = store.join(sw, se, nw, ne);
}

function rootOf(nodes: readonly FileNode[], store: NodeStore): Root {
  const { level, stored = 0 } = nodes[nodes.length - 1];
  if (level >= MIN_ROOT_LEVEL) return store.trimmed({ node: stored, level });
  const [cells, side] = [[] as Cell[], 2 ** level];
  for (let row = 0; row < side; row++) {
    const bits = rowOf(nodes, nodes.length - 1, row);
    for (let x = 0; x < side; x++)
      if ((bits >>> x) & 1) cells.push([x - side / 2, side / 2 - 1 - row]);
  }
  return store.painted(EMPTY, Cells.of(cells), true);
}

const ROW_TEXTS = Array.from({ length: 256 }, (_, bits) =>
  bits
    ? [...bits.toString(2)]
        .reverse()
        .map((bit) => ".*"[+bit])
        .join("")
    : "",
);

/** `pattern`, whose cells are `tree`. */
export function writeMacrocell(pattern: Pattern, { nodes, levels }: Quadtree): string {
  const { rule, generation } = pattern;
  const notes = ["[M2] (sparselife)", `#R ${ruleText(rule)}`];
  if (generation) notes.push(`#G ${generation}`);
  // The name, author, comments and background are written as in RLE.
  notes.push(...(writeRle({ ...pattern, cells: Cells.none }).match(/^#[NOC](?: .*)?$/gm) ?? []));

  const lines: string[] = [];
  const leaves = new Map([["$", 0]]);
  const leafNumber = (node: number, quarter: number): number => {
    let line = "";
    for (let row = 7; row >= 0; row--) {
      const bits = leafRow(nodes, node, 8 * (quarter >> 1) + row) >> (8 * (quarter & 1));
      line += `${ROW_TEXTS[bits & 255]}$`;
    }
    line = line.replace(/\$+$/, "$");
    if (!leaves.has(line)) leaves.set(line, lines.push(line));
    return leaves.get(line) as number;
  };
  const numbers = new Int32Array(levels.length);
  for (let node = 1; node < levels.length; node++) {
    const parts = [2, 3, 0, 1].map((quarter) =>
      levels[node] === LEAF_LEVEL
        ? leafNumber(node, quarter)
        : numbers[nodes[NODE * node + quarter]],
    );
    numbers[node] = lines.push(`${levels[node]} ${parts.join(" ")}`);
  }
  return `${notes.concat(lines).join("\n")}\n`;
}
