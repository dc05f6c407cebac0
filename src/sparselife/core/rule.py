"""The 512-bit rule: a next state for a dead or a live cell in each of 256 neighbourhoods."""

import os
import reprlib
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from functools import cache, lru_cache
from itertools import islice
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from sparselife.core import checks
from sparselife.core.grid import Grid
from sparselife.core.neighbours import (
    FLIPPED,
    ORDER,
    SYMMETRIES,
    TURNED,
    Neighbours,
    Offset,
    Symmetry,
    orbit,
    renumbering,
)
from sparselife.core.rule_counts import counts_of, is_isotropic
from sparselife.core.rule_map import map_text
from sparselife.core.rule_names import NAMES
from sparselife.core.rule_notation import ENTRIES
from sparselife.core.rule_text import canonical_text, parse_rule

RuleLike: TypeAlias = "Rule | str | bytes | bytearray | memoryview"
Table: TypeAlias = bytes | bytearray | memoryview | Iterable[bool | int]
Ties: TypeAlias = Symmetry | Literal["counts"]

_TIES: list[Ties] = [*SYMMETRIES, "counts"]
# A rule this many entries from a named one is described by that name. The page has the same number.
_FEW_ENTRIES = 8


class Rule:
    """An immutable rule, which says whether each cell is alive in the next generation.

    A rule is two tables of 256 entries, one for dead cells and one for live. The index is the
    *neighbour byte*: the sum of a weight for each live neighbour. The weights are 1, 2 and 4 in
    the row above, 8 on the left, 16 on the right, and 32, 64 and 128 in the row below.
    `rule[alive, neighbours]` looks up an entry, and `bytes(rule)` gives both tables.

    Parameters
    ----------
    rule : str, bytes or Rule
        Text is counts (`"B3/S23"`, or `"23/3"` with survival first), Hensel's letters
        (`"B2-a/S12"`), hexagonal or von Neumann counts (`"B2/S34H"`, `"B13/S012V"`), MAP text,
        or a name (`"HighLife"`). It may end in a bounded grid, as `"B3/S23:T40,30"` does.
        Bytes are the 32 of the table for dead cells, and then the 32 for live cells.

    Raises
    ------
    ValueError
        If the text is not a rule of two states and eight neighbours, or there are not 64 bytes.

    Notes
    -----
    `str(rule)` is the simplest text that can say the rule, and Golly reads it. A rule that needs
    MAP text, but is within 8 entries of a named rule, is shown as that rule and its changes.

    Examples
    --------
    >>> sl.Rule("HighLife") == sl.Rule("B36/S23")
    True
    >>> sl.Rule("Life")[False, 1 + 2 + 4]
    True
    >>> sl.Rule("B3/S23:T40,30").grid.kind
    'torus'
    """

    __slots__ = ("_entries", "_grid")
    _entries: int
    _grid: Grid | None

    def __init__(self, rule: RuleLike) -> None:
        if isinstance(rule, Rule):
            self._entries, self._grid = rule._entries, rule._grid
        elif isinstance(rule, str):
            self._entries, self._grid = parse_rule(rule)
        elif isinstance(rule, bytes | bytearray | memoryview):
            tables = bytes(rule)
            if len(tables) != 64:
                raise ValueError(
                    f"A rule is 64 bytes, 32 for dead cells and 32 for live, not {len(tables)}."
                )
            self._entries, self._grid = int.from_bytes(tables, "little"), None
        else:
            raise TypeError(
                f"A rule is text such as 'B3/S23', 64 bytes or a Rule, not {reprlib.repr(rule)}."
            )

    @staticmethod
    def from_function(decide: Callable[[bool, Neighbours], object]) -> "Rule":
        """Make a rule from a function that decides each cell's next state.

        Parameters
        ----------
        decide : callable
            It is called as `decide(alive, n)` for each of the 512 entries, and returns whether
            the cell is alive next. `n` is the neighbour byte. It also has `count`, `top_left`,
            `top`, `top_right`, `left`, `right`, `bottom_left`, `bottom` and `bottom_right`.

        Returns
        -------
        Rule
            The rule with those entries.

        Raises
        ------
        TypeError
            If `decide` is not a function, or never returns anything.

        Examples
        --------
        >>> sl.Rule.from_function(lambda alive, n: n.count == 3 or (alive and n.count == 2))
        Rule('B3/S23')
        """
        if not callable(decide):
            raise TypeError(f"Give a function of (alive, n), not {reprlib.repr(decide)}.")
        answers = [decide(entry >= 256, Neighbours(entry % 256)) for entry in ENTRIES]
        if all(answer is None for answer in answers):
            raise TypeError("The function gave None for every entry. Is a `return` missing?")
        return _rule_of(answers)

    @staticmethod
    def from_tables(dead: Table, live: Table, order: Iterable[Offset] = ORDER) -> "Rule":
        """Make a rule from its two tables, perhaps as another program numbers them.

        Parameters
        ----------
        dead, live : bytes or sequence of bool
            The next states of a dead cell and of a live one, each as 32 bytes or 256 truth values.
        order : sequence of (dx, dy)
            The neighbour that each bit of the index stands for, least significant first, with y up.
            By default it is reading order, from the top left.

        Returns
        -------
        Rule
            The rule with those entries.

        Raises
        ------
        ValueError
            If a table has the wrong length, or `order` is not the eight neighbours.

        Examples
        --------
        >>> counts = [n.bit_count() for n in range(256)]
        >>> sl.Rule.from_tables([c == 3 for c in counts], [c in (2, 3) for c in counts])
        Rule('B3/S23')
        """
        tables = _table_bits(dead, "dead"), _table_bits(live, "live")
        ours = renumbering(_checked_order(order))
        return _rule_of(table[ours.index(byte)] for table in tables for byte in range(256))

    @staticmethod
    def random(
        seed: int | None = None, *, density: float = 0.5, symmetry: Ties = "none", b0: bool = True
    ) -> "Rule":
        """Make a random rule.

        Parameters
        ----------
        seed : int, optional
            The same seed gives the same rule. With none, each call gives another.
        density : float
            The chance, from 0 to 1, that each entry gives a live cell.
        symmetry : {"none", "mirror", "rotation", "all", "counts"}
            Which entries are tied together: none, those that mirror each other left to right, those
            that are quarter turns of each other, both, or all with the same number of neighbours.
        b0 : bool
            False rules out birth on no neighbours, so that an empty plane stays empty.

        Returns
        -------
        Rule
            The rule, on the endless plane.

        Examples
        --------
        >>> sl.Rule.random(1, symmetry="counts").family
        'counts'
        >>> sl.Rule.random(1) == sl.Rule.random(1)
        True
        """
        density = checks.probability(density, "density")
        representatives = _representatives(checks.choice(symmetry, "symmetry", _TIES))
        tables = checks.seeded(seed).random((2, 256)) < density
        tables[0, 0] &= checks.bit(b0, "b0")
        return _rule_of(tables[:, representatives].flat)

    @property
    def dead(self) -> bytes:
        """The table for dead cells: entry n is bit n % 8 of byte n // 8."""
        return bytes(self)[:32]

    @property
    def live(self) -> bytes:
        """The table for live cells: entry n is bit n % 8 of byte n // 8."""
        return bytes(self)[32:]

    @property
    def grid(self) -> Grid | None:
        """The bounded grid that the rule runs on; None for the endless plane."""
        return self._grid

    @property
    def name(self) -> str | None:
        """What the rule is known as, such as "HighLife", or None."""
        return NAMES.get(canonical_text(self._entries))

    @property
    def family(self) -> Literal["counts", "isotropic", "positional"]:
        """What the rule can tell apart among a cell's neighbours.

        `"counts"` sees how many there are (2^18 rules), `"isotropic"` the shape that they make
        (2^102 rules), and `"positional"` where each one is (2^512 rules).
        """
        if counts_of(self._entries):
            return "counts"
        return "isotropic" if is_isotropic(self._entries) else "positional"

    def tables(self, order: Iterable[Offset] = ORDER) -> tuple[bytes, bytes]:
        """Give the two tables, with the neighbours numbered as another program needs them.

        Parameters
        ----------
        order : sequence of (dx, dy)
            The neighbour that each bit of the index stands for, as `from_tables` takes it.

        Returns
        -------
        tuple of bytes
            The tables for dead and for live cells. Entry n is bit `n % 8` of byte `n // 8`.

        Raises
        ------
        ValueError
            If `order` is not the eight neighbours.

        Examples
        --------
        >>> clockwise = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]
        >>> rule = sl.Rule("tlife")
        >>> dead, live = rule.tables(clockwise)
        >>> sl.Rule.from_tables(dead, live, clockwise) == rule
        True
        """
        renumbered = self._permuted(renumbering(_checked_order(order)))
        return renumbered.dead, renumbered.live

    def rotated(self, quarter_turns: int = 1) -> "Rule":
        """Turn the rule anticlockwise. Only a positional rule can be changed by this.

        Parameters
        ----------
        quarter_turns : int
            How many times to turn by 90°. A negative number turns clockwise.

        Returns
        -------
        Rule
            The rule that does to a turned pattern what this one does to the pattern.
            Its grid is not turned.

        Examples
        --------
        >>> drift_right = sl.Rule.from_function(lambda alive, n: n.left)
        >>> list(sl.evolve([(0, 0)], 5, rule=drift_right.rotated()))
        [(0, 5)]
        """
        rule = self
        # The new rule turns a neighbourhood back, and then asks this one.
        for _ in range(-checks.integer(quarter_turns, "quarter_turns") % 4):
            rule = rule._permuted(TURNED)
        return rule

    def flipped(self, axis: str) -> "Rule":
        """Mirror the rule. Only a positional rule can be changed by this.

        Parameters
        ----------
        axis : {"x", "y"}
            The coordinate to negate: `"x"` swaps left and right, and `"y"` top and bottom.

        Returns
        -------
        Rule
            The rule that does to a mirrored pattern what this one does to the pattern.

        Examples
        --------
        >>> drift_right = sl.Rule.from_function(lambda alive, n: n.left)
        >>> list(sl.evolve([(0, 0)], 5, rule=drift_right.flipped("x")))
        [(-5, 0)]
        """
        return self._permuted(FLIPPED[checks.axis(axis)])

    def reversed(self) -> "Rule":
        """Swap live and dead, which is known as black-white reversal.

        Returns
        -------
        Rule
            The rule that treats dead cells as this one treats live ones.

        Examples
        --------
        >>> sl.Rule("Life").reversed().name
        'AntiLife'
        """
        return Rule.from_function(lambda alive, n: not self[not alive, 255 - n]).with_grid(
            self._grid
        )

    def to_map(self) -> str:
        """Write the rule as MAP text, which can say any rule, and which Golly reads.

        Returns
        -------
        str
            `MAP` and 86 characters of base64, and then the grid if there is one.

        Examples
        --------
        >>> text = sl.Rule("Life").to_map()
        >>> text[:12], sl.Rule(text).name
        ('MAPARYXfhZof', 'Life')
        """
        return map_text(self._entries) + self._suffix

    def with_entry(self, alive: bool, neighbours: int, value: bool) -> "Rule":
        """Change one entry.

        Parameters
        ----------
        alive : bool
            True for the table of live cells, and False for that of dead cells.
        neighbours : int
            The neighbour byte, from 0 to 255.
        value : bool
            Whether such a cell is alive next.

        Returns
        -------
        Rule
            A copy with that entry.

        Raises
        ------
        ValueError
            If `neighbours` is not from 0 to 255.

        Examples
        --------
        >>> sl.Rule("B3/S23").with_entry(False, 255, True)
        Rule('B38/S23')
        """
        mask = 1 << _entry_number(alive, neighbours)
        entries = self._entries | mask if checks.bit(value, "value") else self._entries & ~mask
        return Rule(entries.to_bytes(64, "little")).with_grid(self._grid)

    def mutated(self, n: int = 1, *, symmetry: Ties = "none", seed: int | None = None) -> "Rule":
        """Flip some entries, chosen at random.

        Parameters
        ----------
        n : int
            How many to flip. None is chosen twice.
        symmetry : {"none", "mirror", "rotation", "all", "counts"}
            Each flip is of all the entries that this ties together, as in `Rule.random`. So
            `"all"` flips `n` of the 102 shapes, and `"counts"` flips `n` of the 18 counts.
        seed : int, optional
            The same seed gives the same choice.

        Returns
        -------
        Rule
            A changed copy, on the same grid.

        Raises
        ------
        ValueError
            If there are fewer than `n` to flip.

        Examples
        --------
        >>> life = sl.Rule("Life")
        >>> len(life.mutated(3, seed=1).differences(life))
        3
        """
        lowest = _representatives(checks.choice(symmetry, "symmetry", _TIES))
        groups = np.array([table + byte for table in (0, 256) for byte in lowest])
        choices = np.unique(groups)
        if checks.natural(n, "n") > len(choices):
            raise ValueError(
                f"With the symmetry {symmetry!r} there are {len(choices)} to flip, not {n:,}."
            )
        flips = _rule_of(np.isin(groups, checks.seeded(seed).permutation(choices)[:n]))
        return Rule((self._entries ^ flips._entries).to_bytes(64, "little")).with_grid(self._grid)

    def differences(self, other: RuleLike) -> list[tuple[bool, int]]:
        """List the entries in which two rules differ. Their grids do not count.

        Parameters
        ----------
        other : Rule, str or bytes
            The rule to compare with.

        Returns
        -------
        list of (bool, int)
            Each entry as `(alive, neighbours)`, in order, with those of dead cells first.

        Examples
        --------
        >>> sl.Rule("B3/S23").differences("B38/S23")
        [(False, 255)]
        """
        differing = self._entries ^ Rule(other)._entries
        return [(entry >= 256, entry % 256) for entry in ENTRIES if differing >> entry & 1]

    def with_grid(self, grid: Grid | str | None) -> "Rule":
        """Put the rule on a bounded grid, or take it off one.

        Parameters
        ----------
        grid : str, Grid or None
            A grid in Golly's notation, such as `"P40,30"` for walls or `"T40,30"` for a torus.
            None is the endless plane.

        Returns
        -------
        Rule
            The same entries, on that grid.

        Raises
        ------
        ValueError
            If the text is not a grid.

        Examples
        --------
        >>> sl.Rule("HighLife").with_grid("T40,30")
        Rule('B36/S23:T40,30')
        """
        if isinstance(grid, str):
            return Rule(f"{canonical_text(self._entries)}:{grid.removeprefix(':')}")
        if not isinstance(grid, Grid | None):
            raise TypeError(f"A grid is text such as 'T40,30', or None, not {reprlib.repr(grid)}.")
        rule = Rule(self)
        rule._grid = grid
        return rule

    @property
    def _suffix(self) -> str:
        return f":{self._grid}" if self._grid else ""

    def _permuted(self, sources: Sequence[int]) -> "Rule":
        """The rule whose entry `n` is this one's entry `sources[n]`."""
        answers = (self._entries >> table + byte & 1 for table in (0, 256) for byte in sources)
        return _rule_of(answers).with_grid(self._grid)

    def __getitem__(self, entry: tuple[bool, int]) -> bool:
        """Whether a cell, alive or not and with that neighbour byte, is alive next."""
        if not isinstance(entry, tuple) or len(entry) != 2:
            raise TypeError(f"Look an entry up as rule[alive, neighbours], not rule[{entry!r}].")
        return bool(self._entries >> _entry_number(*entry) & 1)

    def __bytes__(self) -> bytes:
        return self._entries.to_bytes(64, "little")

    def __str__(self) -> str:
        return canonical_text(self._entries) + self._suffix

    def __repr__(self) -> str:
        if (name := _name_near(self)) is None:
            return f"Rule({str(self)!r})"
        changes = (f".with_entry{(*entry, self[entry])}" for entry in self.differences(name))
        return f"Rule({name + self._suffix!r}){''.join(changes)}"

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a figure of the two tables.

        Parameters
        ----------
        path : str or Path
            It ends in `.svg` or, with the `print` extra installed, in `.pdf` or `.png`.

        Raises
        ------
        ValueError
            If the extension is none of those.
        OSError
            If the file cannot be written.

        Examples
        --------
        >>> sl.Rule("HighLife").save("highlife.svg")
        """
        from sparselife.export.handouts.rule_figure import save_rule

        save_rule(self, path)

    def _repr_html_(self) -> str:
        from sparselife.export.handouts.rule_figure import rule_html

        return rule_html(self)

    def _repr_svg_(self) -> str:
        from sparselife.export.handouts.rule_figure import rule_figure

        return rule_figure(self).svg()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Rule):
            return NotImplemented
        return self._entries == other._entries and self._grid == other._grid

    def __hash__(self) -> int:
        return hash((self._entries, self._grid))

    def __reduce__(self) -> tuple[type["Rule"], tuple[str]]:
        return Rule, (self.to_map(),)


def in_short(rule: Rule) -> str:
    """Its name, or such as "Life but for 2 entries", or else its text."""
    if (name := _name_near(rule)) is None:
        return rule.name + rule._suffix if rule.name else str(rule)
    count = len(rule.differences(name))
    return f"{name}{rule._suffix} but for {count} {'entry' if count == 1 else 'entries'}"


def _name_near(rule: Rule) -> str | None:
    """For a rule that only MAP text can spell, the nearest name, if it is a few entries off."""
    if not str(rule).startswith("MAP") or rule.name:
        return None
    distances = {name: (rule._entries ^ entries).bit_count() for name, entries in _named().items()}
    name = min(distances, key=distances.__getitem__)
    return name if distances[name] <= _FEW_ENTRIES else None


@cache
def _named() -> dict[str, int]:
    return {name: parse_rule(text)[0] for text, name in NAMES.items()}


@cache
def _representatives(symmetry: Ties) -> list[int]:
    """For each neighbour byte, the lowest that is tied to it."""
    if symmetry == "counts":
        return [(1 << byte.bit_count()) - 1 for byte in range(256)]
    return [orbit(byte, symmetry)[0] for byte in range(256)]


@lru_cache(maxsize=128)
def member_table(rule: Rule, background: bool) -> NDArray[np.bool_]:
    """Whether a cell will differ from the background, by `256 * is_member + member neighbours`."""
    entries = np.unpackbits(np.frombuffer(bytes(rule), np.uint8), bitorder="little")
    # On a live background the members are the dead cells, so the entries run backwards.
    states = entries[::-1] if background else entries
    table: NDArray[np.bool_] = states != states[0]
    return table


def _rule_of(answers: Iterable[object]) -> Rule:
    entries = sum(1 << entry for entry, answer in enumerate(answers) if answer)
    return Rule(entries.to_bytes(64, "little"))


def _table_bits(table: object, what: str) -> list[bool]:
    expected = f"The {what} table is 32 bytes or 256 truth values"
    if isinstance(table, bytes | bytearray | memoryview):
        packed = bytes(table)
        if len(packed) != 32:
            raise ValueError(f"{expected}, not {len(packed)} bytes.")
        return [bool(byte >> bit & 1) for byte in packed for bit in range(8)]
    if isinstance(table, str) or not isinstance(table, Iterable):
        raise TypeError(f"{expected}, not {reprlib.repr(table)}.")
    if isinstance(table, Set | Mapping):
        raise TypeError(f"{expected} in order, not a {type(table).__name__}.")
    values = list(islice(table, 257))
    if len(values) != 256:
        raise ValueError(f"{expected}, not {reprlib.repr(table)}.")
    return [checks.bit(value, f"An entry of the {what} table") for value in values]


def _checked_order(order: Any) -> list[Offset]:
    expected = "order is the eight neighbours as (dx, dy), least significant bit first"
    pairs = list(islice(order, 9)) if isinstance(order, Iterable) else [order]
    if not all(map(checks.is_cell, pairs)):
        raise TypeError(f"{expected}, not {reprlib.repr(order)}.")
    offsets = [(int(dx), int(dy)) for dx, dy in pairs]
    if missing := [offset for offset in ORDER if offset not in offsets]:
        raise ValueError(f"{expected}, but {missing[0]} is missing.")
    if len(offsets) > 8:
        raise ValueError(f"{expected}, but there are more than eight.")
    return offsets


def _entry_number(alive: object, neighbours: object) -> int:
    byte = checks.integer(neighbours, "neighbours")
    if not 0 <= byte <= 255:
        raise ValueError(f"neighbours is a byte, from 0 to 255, not {byte}.")
    return 256 * checks.bit(alive, "alive") + byte


LIFE = Rule("B3/S23")
