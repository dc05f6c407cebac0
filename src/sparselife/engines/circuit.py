"""Any rule as a circuit of AND, OR and XOR gates, which decides 64 cells a word.

While a circuit is being built, a *signal* is its own truth table: an integer with one bit for each
of the rule's 512 entries. So a gate's signal is that gate applied to its inputs' signals, two wires
that always agree are one signal, and the circuit is finished when some signal equals the rule.

The circuit works on members, not live cells: the background is folded into the rule, which then
always leaves an empty neighbourhood empty.
"""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations
from typing import Any, TypeVar

import numpy as np

from sparselife.core.rule import Rule
from sparselife.core.rule_counts import counts_of
from sparselife.core.rule_notation import ENTRIES
from sparselife.core.tally import next_background
from sparselife.engines.tiles import Words

Gate = Callable[[Any, Any], Any]
_Bits = TypeVar("_Bits", int, Words)

_NEVER, _ALWAYS = 0, (1 << 512) - 1
_CONSTANT_WORDS = [np.array(0, np.uint64), np.array(2**64 - 1, np.uint64)]

# The signals of the nine cells, top row first. Bit 8 of an entry's number is the cell itself.
_NEIGHBOURHOOD = [
    [sum(1 << entry for entry in ENTRIES if entry >> bit & 1) for bit in row]
    for row in ((0, 1, 2), (3, 8, 4), (5, 6, 7))
]


@dataclass(frozen=True)
class Circuit:
    """One generation of a rule, on one background."""

    next_background: bool
    sums_rows: bool
    # (gate, input, input, output) as register numbers. The constants and inputs come first.
    program: tuple[tuple[Gate, int, int, int], ...]
    result: int
    spare_registers: int

    def run(self, left: Words, centre: Words, right: Words) -> Words:
        """The next state of centre[1:-1], given each cell's neighbours to the left and right.

        The words run upwards, one a row.
        """
        planes = _row_sum(left, centre, right) if self.sums_rows else (left, centre, right)
        registers: list[Any] = [*_CONSTANT_WORDS]
        for rows in (slice(2, None), slice(1, -1), slice(None, -2)):
            registers += [plane[rows] for plane in planes]
        registers += [None] * self.spare_registers
        for gate, first, second, output in self.program:
            registers[output] = gate(registers[first], registers[second])
        words: Words = registers[self.result]
        return words


@lru_cache(maxsize=128)
def circuit_for(rule: Rule, background: bool) -> Circuit:
    after = next_background(background, rule)
    entries = int.from_bytes(bytes(rule), "little")
    flip = 511 if background else 0
    target = sum((entries >> (entry ^ flip) & 1 ^ after) << entry for entry in ENTRIES)

    if counts_of(target) is None:
        cells = [cell for row in _NEIGHBOURHOOD for cell in row]
        builder = _Builder(cells)
        builder.express(target, cells)
        return builder.circuit(target, after, sums_rows=False)
    # A rule of counts depends on only five signals, so every order of them can be tried.
    circuits = (_counting_circuit(target, after, order) for order in permutations(range(5)))
    return min(circuits, key=lambda circuit: len(circuit.program))


def _row_sum(left: _Bits, centre: _Bits, right: _Bits) -> tuple[_Bits, _Bits, _Bits]:
    """The ones and twos of three cells' total, which three rows share; and the centre."""
    odd = left ^ right
    return odd ^ centre, (left & right) | (odd & centre), centre


def _counting_circuit(target: int, after: bool, order: Sequence[int]) -> Circuit:
    rows = [_row_sum(*row) for row in _NEIGHBOURHOOD]
    builder = _Builder([signal for row in rows for signal in row])
    ones, twos, centres = zip(*rows, strict=True)
    signals = (*builder.add(*ones), *builder.add(*twos), centres[1])
    builder.express(target, [signals[index] for index in order])
    return builder.circuit(target, after, sums_rows=True)


class _Builder:
    def __init__(self, inputs: Sequence[int]) -> None:
        self._given = [_NEVER, _ALWAYS, *inputs]
        # Each signal so far, in the order made, with the gate and the inputs that make it.
        self._signals: dict[int, tuple[Gate, int, int] | None] = dict.fromkeys(self._given)

    def gate(self, gate: Gate, first: int, second: int) -> int:
        signal: int = gate(first, second)
        self._signals.setdefault(signal, (gate, first, second))
        return signal

    def add(self, first: int, second: int, third: int) -> tuple[int, int]:
        """The sum and the carry of three bits."""
        odd = self.gate(operator.xor, first, second)
        both = self.gate(operator.and_, first, second)
        carry = self.gate(operator.or_, both, self.gate(operator.and_, odd, third))
        return self.gate(operator.xor, odd, third), carry

    def express(self, target: int, variables: Sequence[int]) -> None:
        """Add gates until the target, a function of the variables, is one of the signals."""
        usable = [_NEVER, _ALWAYS, *variables]

        def matching(goal: int, care: int, depth: int) -> int:
            """A signal that equals the goal on the entries in `care`, and is free elsewhere."""
            wanted = goal & care
            for signal in usable:
                if signal & care == wanted:
                    return signal
            # Get it right where one variable is off, then correct that where the variable is on.
            variable = variables[depth]
            when_off = matching(goal, care & ~variable, depth + 1)
            when_on = matching(goal ^ when_off, care & variable, depth + 1)
            correction = self.gate(operator.and_, variable, when_on)
            usable.extend((correction, self.gate(operator.xor, when_off, correction)))
            return usable[-1]

        matching(target, _ALWAYS, 0)

    def circuit(self, result: int, after: bool, *, sums_rows: bool) -> Circuit:
        """The gates that lead to the result, reusing registers so that they stay in the cache."""
        registers = {signal: number for number, signal in enumerate(self._given)}
        free: list[int] = []
        register_count = len(self._given)

        def register_of(signal: int) -> int:
            nonlocal register_count
            if signal not in registers:
                if not free:
                    free.append(register_count)
                    register_count += 1
                registers[signal] = free.pop()
            return registers[signal]

        # Going backwards, a signal takes a register at its last use and frees it where it is made.
        result_register = register_of(result)
        program = []
        for signal, recipe in reversed(self._signals.items()):
            if recipe is not None and signal in registers:
                gate, first, second = recipe
                output = registers.pop(signal)
                free.append(output)
                program.append((gate, register_of(first), register_of(second), output))
        spare_registers = register_count - len(self._given)
        return Circuit(after, sums_rows, tuple(program[::-1]), result_register, spare_registers)
