/** A pattern as text in a page with no kernel: RLE or, if it is held as a quadtree, macrocell. */

import { isMacrocell, readMacrocell, writeMacrocell } from "../core/formats/macrocell";
import type { Reading } from "../core/formats/metadata";
import { readPattern } from "../core/formats/read";
import { writeRle } from "../core/formats/rle";
import type { SizeLimits } from "../core/formats/runs";
import { requireNoAddedCells } from "../core/formats/scripts";
import { plainText } from "../core/formats/text";
import { treeOf } from "../core/hashlife/tree-pattern";
import type { Pattern } from "../core/pattern";
import { TREE_LIMITS } from "./tree-limits";

export function patternText(pattern: Pattern): string {
  const tree = treeOf(pattern);
  return tree ? writeMacrocell(pattern, tree) : writeRle(pattern);
}

/** Past `limits`, macrocell is held as a quadtree, and other formats are refused. */
export function readWithoutKernel(content: string, limits: SizeLimits): Reading {
  const text = plainText(content);
  if (!isMacrocell(text)) return readPattern(content, limits);
  requireNoAddedCells(text);
  const tiles = Math.min(limits.tiles, TREE_LIMITS.tiles);
  return readMacrocell(text, { ...TREE_LIMITS, cells: limits.cells, tiles });
}
