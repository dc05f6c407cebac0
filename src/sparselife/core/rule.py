"""The 512-bit rule: a next state for a dead or a live cell in each of 256 neighbourhoods."""

import reprlib
from typing import TypeAlias

from sparselife.core import checks
from sparselife.core.rule_text import canonical_text, map_text, parse_rule

RuleLike: TypeAlias = "Rule | str | bytes | bytearray | memoryview"


class Rule:
    """An immutable rule, from counts ("B3/S23"), MAP text, or 64 bytes.

    A cell's neighbours form a byte. From the least significant bit they are top-left, top,
    top-right, left, right, bottom-left, bottom and bottom-right.

    >>> Rule("B3/S23")[False, 0b00000111]
    True
    """

    __slots__ = ("_entries",)
    _entries: int

    def __init__(self, rule: RuleLike) -> None:
        if isinstance(rule, Rule):
            self._entries = rule._entries
        elif isinstance(rule, str):
            self._entries = parse_rule(rule)
        elif isinstance(rule, bytes | bytearray | memoryview):
            tables = bytes(rule)
            if len(tables) != 64:
                raise ValueError(
                    f"A rule is 64 bytes, 32 for dead cells and 32 for live, not {len(tables)}."
                )
            self._entries = int.from_bytes(tables, "little")
        else:
            raise TypeError(
                f"A rule is text such as 'B3/S23', 64 bytes or a Rule, not {reprlib.repr(rule)}."
            )

    @property
    def dead(self) -> bytes:
        """The table for dead cells: entry n is bit n % 8 of byte n // 8."""
        return bytes(self)[:32]

    @property
    def live(self) -> bytes:
        """The table for live cells: entry n is bit n % 8 of byte n // 8."""
        return bytes(self)[32:]

    @property
    def grid(self) -> None:
        """None: the rule runs on the endless plane."""
        return None

    def to_map(self) -> str:
        """The rule as MAP text, which can say any rule."""
        return map_text(self._entries)

    def with_entry(self, alive: bool, neighbours: int, value: bool) -> "Rule":
        """This rule, but with `value` as the next state for that one entry."""
        mask = 1 << _entry_number(alive, neighbours)
        entries = self._entries | mask if checks.bit(value, "value") else self._entries & ~mask
        return Rule(entries.to_bytes(64, "little"))

    def __getitem__(self, entry: tuple[bool, int]) -> bool:
        """Whether a cell, alive or not and with that neighbour byte, is alive next."""
        if not isinstance(entry, tuple) or len(entry) != 2:
            raise TypeError(f"Look an entry up as rule[alive, neighbours], not rule[{entry!r}].")
        return bool(self._entries >> _entry_number(*entry) & 1)

    def __bytes__(self) -> bytes:
        return self._entries.to_bytes(64, "little")

    def __str__(self) -> str:
        return canonical_text(self._entries)

    def __repr__(self) -> str:
        return f"Rule({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return self._entries == other._entries if isinstance(other, Rule) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._entries)

    def __reduce__(self) -> tuple[type["Rule"], tuple[bytes]]:
        return Rule, (bytes(self),)


def _entry_number(alive: object, neighbours: object) -> int:
    byte = checks.integer(neighbours, "neighbours")
    if not 0 <= byte <= 255:
        raise ValueError(f"neighbours is a byte, from 0 to 255, not {byte}.")
    return 256 * checks.bit(alive, "alive") + byte


LIFE = Rule("B3/S23")
