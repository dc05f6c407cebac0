"""Any rule as a circuit of AND, OR, XOR and shift gates, which decides a row of cells at once.

While a circuit is being built, a *signal* is its own truth table: an integer with one bit for each
of the rule's 512 entries. So a gate's signal is that gate applied to its inputs' signals, two wires
that always agree are one signal, and the circuit is finished when some signal equals the rule.

The circuit works on members, not live cells: the background is folded into the rule, which then
always leaves an empty neighbourhood empty.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, permutations
from operator import and_, lshift, or_, rshift, xor
from typing import Any, TypeVar

from sparselife.core.rule import Rule, member_table
from sparselife.core.rule_counts import counts_of
from sparselife.core.rule_notation import ENTRIES
from sparselife.core.tally import next_background

Gate = Callable[[Any, Any], Any]
_Row = TypeVar("_Row")

_NEVER, _ALWAYS = 0, (1 << 512) - 1
# The distance of a shift, which has no truth table.
_ONE = -1

# The signals of the nine cells, top row first. Bit 8 of an entry's number is the cell itself.
_NEIGHBOURHOOD = [
    [sum(1 << entry for entry in ENTRIES if entry >> bit & 1) for bit in row]
    for row in ((0, 1, 2), (3, 8, 4), (5, 6, 7))
]
_ABOVE, _CENTRE, _BELOW = (row[1] for row in _NEIGHBOURHOOD)
_GIVEN = (_ALWAYS, _ONE, _ABOVE, _CENTRE, _BELOW)


@dataclass(frozen=True, eq=False)
class Circuit:
    """One generation of a rule, on one background: the one kernel of every way to step tiles.

    The first registers hold all ones, the number 1, and the rows above, at and below the cells to
    be decided. A higher bit is a cell further right. The result goes in the first spare register.
    """

    next_background: bool
    # (gate, input, input, output) as register numbers.
    program: tuple[tuple[Gate, int, int, int], ...]
    spare_registers: int

    def run(self, ones: _Row, one: _Row, above: _Row, centre: _Row, below: _Row) -> _Row:
        """The next state of the centre row. Rows are anything with the bitwise operators."""
        registers = [ones, one, above, centre, below] + [centre] * self.spare_registers
        for gate, first, second, output in self.program:
            registers[output] = gate(registers[first], registers[second])
        return registers[len(_GIVEN)]


def circuits_for(rule: Rule, background: bool, times: int) -> list[Circuit]:
    """The circuit of each of the next generations."""
    circuits = []
    for _ in range(times):
        circuits.append(circuit_for(rule, background))
        background = circuits[-1].next_background
    return circuits


@lru_cache(maxsize=128)
def circuit_for(rule: Rule, background: bool) -> Circuit:
    after = next_background(background, rule)
    table = member_table(rule, background)
    target = sum(1 << entry for entry in ENTRIES if table[entry])

    builder = _Builder()
    if counts_of(target) is None:
        for row in _NEIGHBOURHOOD:
            builder.spread(*row)
        cells = [cell for row in _NEIGHBOURHOOD for cell in row]
        orders = [cells, cells[::-1], cells[::2] + cells[1::2], cells[1::2] + cells[::2]]
    else:
        # Each column is summed once, and the sums are shifted to the cells on either side.
        columns = [_Builder().add(*column) for column in zip(*_NEIGHBOURHOOD, strict=True)]
        builder.add(_ABOVE, _CENTRE, _BELOW)
        signals = [_CENTRE]
        for digits in zip(*columns, strict=True):
            builder.spread(*digits)
            signals += builder.add(*digits)
        # The total in binary. Its eights matter least, and the rest can be tried in every order.
        centre, ones, carry, twos, fours = signals
        second_carry = builder.gate(and_, carry, twos)
        total = ones, builder.gate(xor, carry, twos), builder.gate(xor, second_carry, fours)
        orders = [[*order, fours] for order in permutations((centre, *total))]
    circuits = (builder.expressing(target, order).circuit(target, after) for order in orders)
    return min(circuits, key=lambda circuit: len(circuit.program))


class _Builder:
    def __init__(self) -> None:
        # Each signal so far, in the order made, with the gate and the inputs that make it.
        self._recipes: dict[int, tuple[Gate, int, int] | None] = dict.fromkeys(_GIVEN)
        self.gate(xor, _CENTRE, _CENTRE)

    def gate(self, gate: Gate, first: int, second: int) -> int:
        signal: int = gate(first, second)
        self._recipes.setdefault(signal, (gate, first, second))
        return signal

    def spread(self, left: int, middle: int, right: int) -> None:
        """Make the signals of the cells to the left and right, by shifting the middle one."""
        self._recipes |= {left: (lshift, middle, _ONE), right: (rshift, middle, _ONE)}

    def add(self, first: int, second: int, third: int) -> tuple[int, int]:
        """The sum and the carry of three bits."""
        odd = self.gate(xor, first, second)
        carry = self.gate(or_, self.gate(and_, first, second), self.gate(and_, odd, third))
        return self.gate(xor, odd, third), carry

    def expressing(self, target: int, variables: Sequence[int]) -> "_Builder":
        """A copy with more gates, one of which gives the target, a function of the variables."""
        builder = _Builder()
        builder._recipes |= self._recipes
        builder._matching(target, _ALWAYS, variables, [_NEVER, _ALWAYS, *variables])
        return builder

    def _matching(self, goal: int, care: int, variables: Sequence[int], usable: list[int]) -> int:
        """A signal that equals the goal on the entries in `care`, and is free elsewhere."""
        wanted = goal & care
        known = {signal & care: signal for signal in reversed(usable)}
        if wanted in known:
            return known[wanted]
        recipe = _one_gate(wanted, known)
        if recipe is None:
            recipe = self._split(goal, care, variables, usable)
        usable.append(self.gate(*recipe))
        return usable[-1]

    def _split(
        self, goal: int, care: int, variables: Sequence[int], usable: list[int]
    ) -> tuple[Gate, int, int]:
        """Get it right where one variable is off, then correct that where the variable is on."""
        variable, *rest = variables
        when_off = self._matching(goal, care & ~variable, rest, usable)
        when_on = self._matching(goal ^ when_off, care & variable, rest, usable)
        usable.append(self.gate(and_, variable, when_on))
        return xor, when_off, usable[-1]

    def circuit(self, result: int, after: bool) -> Circuit:
        """The gates that lead to the result, reusing registers so that they stay in the cache."""
        registers = {signal: number for number, signal in enumerate(_GIVEN)}
        free: list[int] = []
        register_count = len(_GIVEN)

        def register_of(signal: int) -> int:
            nonlocal register_count
            if signal not in registers:
                if not free:
                    free.append(register_count)
                    register_count += 1
                registers[signal] = free.pop()
            return registers[signal]

        if result in _GIVEN:  # The rule only copies a cell.
            return Circuit(after, ((or_, registers[result], registers[result], len(_GIVEN)),), 1)
        # Going backwards, a signal takes a register at its last use and frees it where it is made.
        register_of(result)
        program = []
        for signal, recipe in reversed(self._recipes.items()):
            if recipe is not None and signal in registers:
                gate, first, second = recipe
                output = registers.pop(signal)
                free.append(output)
                program.append((gate, register_of(first), register_of(second), output))
        return Circuit(after, tuple(program[::-1]), register_count - len(_GIVEN))


def _one_gate(wanted: int, known: dict[int, int]) -> tuple[Gate, int, int] | None:
    """A gate on two of the known signals, which are keyed by the part of them that matters."""
    for part, signal in known.items():
        if part ^ wanted in known:
            return xor, signal, known[part ^ wanted]
    for gate in (and_, or_):
        fitting = [part for part in known if gate(part, wanted) == wanted]
        for first, second in combinations(fitting, 2):
            if gate(first, second) == wanted:
                return gate, known[first], known[second]
    return None
