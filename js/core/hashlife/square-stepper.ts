/**
 * Steps a square of 32 × 32 cells with a rule's circuit, as WebAssembly that decides four rows at
 * once. Row `8 k + i` is word `4 i + k`, so the rows above one vector's are the next vector.
 * Each generation spoils one more cell from the edge.
 */

import { ABOVE, BELOW, CENTRE, type Circuit, type Gate, INPUTS, ONES } from "./circuit";

export interface SquareStepper {
  readonly rows: Int32Array;
  /** Runs each circuit's generations, at least one. */
  readonly steps: readonly ((generations: number) => void)[];
}

export function squareStepper(circuits: readonly Circuit[]): SquareStepper {
  try {
    const memory = new WebAssembly.Memory({ initial: 1, maximum: 1 });
    const steps = circuits.map((circuit) => {
      const module = new WebAssembly.Module(moduleBytes(circuit));
      return new WebAssembly.Instance(module, { m: { m: memory } }).exports.f as () => void;
    });
    return { rows: new Int32Array(memory.buffer, 0, 32), steps };
  } catch {
    // A site's security policy, or Safari's Lockdown Mode, may forbid WebAssembly.
    const rows = new Int32Array(32);
    return { rows, steps: circuits.map((circuit) => interpreter(circuit, rows)) };
  }
}

function interpreter({ gates, output }: Circuit, rows: Int32Array) {
  const wordOf = (row: number) => 4 * (row & 7) + (row >> 3);
  const registers = Array.from({ length: INPUTS + gates.length }, () => new Int32Array(32));
  registers[ONES].fill(-1);
  return (generations: number) => {
    for (let left = generations; left > 0; left--) {
      for (let row = 0; row < 32; row++) registers[CENTRE][row] = rows[wordOf(row)];
      registers[BELOW].set(registers[CENTRE].subarray(0, 31), 1);
      registers[ABOVE].set(registers[CENTRE].subarray(1));
      gates.forEach(([gate, first, second], index) => {
        const [a, b, to] = [registers[first], registers[second], registers[INPUTS + index]];
        if (gate === "and") for (let row = 0; row < 32; row++) to[row] = a[row] & b[row];
        else if (gate === "or") for (let row = 0; row < 32; row++) to[row] = a[row] | b[row];
        else if (gate === "xor") for (let row = 0; row < 32; row++) to[row] = a[row] ^ b[row];
        else if (gate === "shl") for (let row = 0; row < 32; row++) to[row] = a[row] << 1;
        else for (let row = 0; row < 32; row++) to[row] = a[row] >>> 1;
      });
      for (let row = 0; row < 32; row++) rows[wordOf(row)] = registers[output][row];
    }
  };
}

// WebAssembly's binary format, with the names of its text format.
const [I32, V128, END] = [0x7f, 0x7b, 0x0b];
const [I32_ADD, I32_SUB, I32_NE] = [0x6a, 0x6b, 0x47];
const leb128 = (n: number): number[] => (n < 64 ? [n] : [(n & 127) | 128, ...leb128(n >> 7)]);
const sized = (bytes: number[]) => [...leb128(bytes.length), ...bytes];
const simd = (opcode: number) => [0xfd, ...leb128(opcode)];
const i32 = (value: number) => [0x41, ...leb128(value)];
const get = (local: number) => [0x20, ...leb128(local)];
const set = (local: number, ...value: number[]) => [...value, 0x21, ...leb128(local)];
const load = (address: number[], offset: number) => [...address, ...simd(0), 4, ...leb128(offset)];
const store = (address: number[], value: number[]) => [...address, ...value, ...simd(0x0b), 4, 0];
const not = (value: number[]) => [...value, ...simd(0x4d)];
const doWhile = (body: number[][], condition: number[]) =>
  [[0x03, 0x40], ...body, condition, [0x0d, 0, END]].flat();
const shuffle = (value: number[], lanes: number[]) =>
  [value, value, simd(0x0d), ...lanes.map((lane) => [0, 1, 2, 3].map((n) => 4 * lane + n))].flat();
const OPCODES: Record<Gate, number> = { and: 0x4e, or: 0x50, xor: 0x51, shl: 0xab, shr: 0xad };

/** A module that imports the memory `m.m`, and exports `f(generations)`. */
function moduleBytes({ gates, output }: Circuit): Uint8Array<ArrayBuffer> {
  const [generations, address] = [0, 1];
  const read = (register: number) => get(2 + register);
  const write = (register: number, value: number[]) => set(2 + register, ...value);
  const fourRows = [
    write(ABOVE, load(get(address), 16)),
    ...gates.map(([gate, first, second], index) => {
      const operand = gate === "shl" || gate === "shr" ? i32(1) : read(second);
      return write(INPUTS + index, [...read(first), ...operand, ...simd(OPCODES[gate])]);
    }),
    store(get(address), read(output)),
    write(BELOW, read(CENTRE)),
    write(CENTRE, read(ABOVE)),
    set(address, ...get(address), ...i32(16), I32_ADD),
  ];
  const generation = [
    // The first and last vectors are each other's neighbours, one lane along.
    write(BELOW, shuffle(load(i32(0), 112), [3, 0, 1, 2])),
    write(CENTRE, load(i32(0), 0)),
    store(i32(128), shuffle(read(CENTRE), [1, 2, 3, 0])),
    set(address, ...i32(0)),
    doWhile(fourRows, [...get(address), ...i32(128), I32_NE]),
    set(generations, ...get(generations), ...i32(1), I32_SUB),
  ];
  const locals = [2, 1, I32, ...leb128(INPUTS + gates.length), V128];
  const code = [write(ONES, not(read(ONES))), doWhile(generation, get(generations)), END].flat();
  const [m, f] = [..."mf"].map((name) => sized([name.charCodeAt(0)]));
  const section = (id: number, ...entry: number[]) => [id, ...sized([1, ...entry])];
  return Uint8Array.from([
    ...[0, 0x61, 0x73, 0x6d, 1, 0, 0, 0],
    ...section(1, 0x60, 1, I32, 0), // The function's type.
    ...section(2, ...m, ...m, 2, 0, 1), // The import.
    ...section(3, 0), // The function.
    ...section(7, ...f, 0, 0), // The export.
    ...section(10, ...sized([...locals, ...code])),
  ]);
}
