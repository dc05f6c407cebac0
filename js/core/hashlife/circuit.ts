/**
 * Any rule as a circuit of gates that decides a row of cells at once. The twin of Python's
 * `engines/tiles/circuit.py`, which explains the method. A signal is its own 512-bit truth table.
 */

import { countBits } from "../cells";
import type { Rule } from "../rule";

/** A shift moves its first input by one cell: `shl` to the right on the plane, `shr` to the left. */
export type Gate = "and" | "or" | "xor" | "shl" | "shr";

/** The first registers hold these. Gate `n` writes register `INPUTS + n`. */
export const [ONES, BELOW, CENTRE, ABOVE, INPUTS] = [0, 1, 2, 3, 4];

export interface Circuit {
  readonly gates: readonly (readonly [gate: Gate, first: number, second: number])[];
  /** The register that holds the centre row's next generation. */
  readonly output: number;
}

type Recipe = readonly [gate: Gate, first: bigint, second: bigint];

const ENTRIES = Array.from({ length: 512 }, (_, entry) => entry);
const ALWAYS = (1n << 512n) - 1n;
const signalOf = (isOn: (entry: number) => unknown): bigint =>
  BigInt(`0b${ENTRIES.map((entry) => (isOn(511 - entry) ? 1 : 0)).join("")}`);

/** It works on the cells that differ from the background, so empty space stays empty. */
export function circuitFor(rule: Rule, background: boolean): Circuit {
  const [flip, after] = [background ? 511 : 0, rule.nextBackground(background)];
  const next = (entry: number) => rule.next((entry ^ flip) > 255, (entry ^ flip) & 255) !== after;
  // The nine cells, top row first. Bit 8 of an entry's number is the cell itself.
  const cells = [0, 1, 2, 3, 8, 4, 5, 6, 7].map((bit) => signalOf((entry) => (entry >> bit) & 1));
  const given = [ALWAYS, cells[7], cells[4], cells[1]];
  const builder = new Builder(given);
  const sameCount = (entry: number) => (entry & 256) | ((1 << countBits(entry & 255)) - 1);

  let orders = [cells];
  if (ENTRIES.every((entry) => next(entry) === next(sameCount(entry)))) {
    // Each column is summed once, and the sums are shifted to the cells on either side.
    const columns = [0, 1, 2].map((x) =>
      (x === 1 ? builder : new Builder(given)).add(cells[x], cells[x + 3], cells[x + 6]),
    );
    const [[ones, carry], [twos, fours]] = [0, 1].map((digit) => {
      const [left, middle, right] = columns.map((sum) => sum[digit]);
      builder.spread(left, middle, right);
      return builder.add(left, middle, right);
    });
    const secondCarry = builder.gate("and", carry, twos);
    const total = [ones, builder.gate("xor", carry, twos), builder.gate("xor", secondCarry, fours)];
    orders = permutations([cells[4], ...total]).map((order) => [...order, fours]);
  } else {
    for (const at of [0, 3, 6]) builder.spread(cells[at], cells[at + 1], cells[at + 2]);
  }
  const target = signalOf(next);
  return orders
    .map((order) => builder.circuit(target, order))
    .reduce((best, one) => (one.gates.length < best.gates.length ? one : best));
}

function permutations(items: bigint[]): bigint[][] {
  if (items.length < 2) return [items];
  return items.flatMap((first) =>
    permutations(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

const applied = ([gate, a, b]: Recipe): bigint =>
  gate === "and" ? a & b : gate === "or" ? a | b : a ^ b;

class Builder {
  constructor(
    private readonly given: readonly bigint[],
    private readonly recipes = new Map<bigint, Recipe>([[0n, ["xor", ALWAYS, ALWAYS]]]),
  ) {}

  gate(...recipe: Recipe): bigint {
    const signal = applied(recipe);
    if (!this.recipes.has(signal)) this.recipes.set(signal, recipe);
    return signal;
  }

  /** Makes the signals of the cells to the left and right, by shifting the middle one. */
  spread(left: bigint, middle: bigint, right: bigint): void {
    this.recipes.set(left, ["shl", middle, middle]).set(right, ["shr", middle, middle]);
  }

  add(first: bigint, second: bigint, third: bigint): [sum: bigint, carry: bigint] {
    const odd = this.gate("xor", first, second);
    const carry = this.gate("or", this.gate("and", first, second), this.gate("and", odd, third));
    return [this.gate("xor", odd, third), carry];
  }

  /** The gates that lead to `target`, which is a function of `variables`. */
  circuit(target: bigint, variables: readonly bigint[]): Circuit {
    const copy = new Builder(this.given, new Map(this.recipes));
    copy.#matching(target, ALWAYS, variables, [0n, ALWAYS, ...variables]);
    const registers = new Map(this.given.map((signal, register) => [signal, register]));
    const gates: [Gate, number, number][] = [];
    const registerOf = (signal: bigint): number => {
      if (!registers.has(signal)) {
        const [gate, first, second] = copy.recipes.get(signal) as Recipe;
        gates.push([gate, registerOf(first), registerOf(second)]);
        registers.set(signal, INPUTS + gates.length - 1);
      }
      return registers.get(signal) as number;
    };
    return { output: registerOf(target), gates };
  }

  /** A signal that equals `goal` on the entries in `care`, and is free elsewhere. */
  #matching(goal: bigint, care: bigint, variables: readonly bigint[], usable: bigint[]): bigint {
    const known = new Map(usable.map((signal) => [signal & care, signal] as const).reverse());
    const found = known.get(goal & care);
    if (found !== undefined) return found;
    let recipe = oneGate(goal & care, known);
    if (!recipe) {
      // Get it right where one variable is off, then correct that where the variable is on.
      const [variable, ...rest] = variables;
      const whenOff = this.#matching(goal, care & ~variable, rest, usable);
      const whenOn = this.#matching(goal ^ whenOff, care & variable, rest, usable);
      usable.push(this.gate("and", variable, whenOn));
      recipe = ["xor", whenOff, usable[usable.length - 1]];
    }
    usable.push(this.gate(...recipe));
    return usable[usable.length - 1];
  }
}

/** A gate on two of the known signals, which are keyed by the part of them that matters. */
function oneGate(wanted: bigint, known: Map<bigint, bigint>): Recipe | null {
  for (const [part, signal] of known) {
    const other = known.get(part ^ wanted);
    if (other !== undefined) return ["xor", signal, other];
  }
  for (const gate of ["and", "or"] as const) {
    const fitting = [...known].filter(([part]) => applied([gate, part, wanted]) === wanted);
    for (const [part, signal] of fitting) {
      const other = fitting.find(([second]) => applied([gate, part, second]) === wanted);
      if (other) return [gate, signal, other[1]];
    }
  }
  return null;
}
