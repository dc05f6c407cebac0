"""Identity: what a pattern is, with its name and its code."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property
from itertools import islice, pairwise
from typing import Literal, NamedTuple, TypeAlias

from sparselife.analysis.budget import Budget, cost_of
from sparselife.analysis.edges import ignores_the_edges, off_the_grid
from sparselife.core.pattern import Pattern
from sparselife.core.rule import Rule
from sparselife.core.storage import Cell
from sparselife.engines import generations
from sparselife.engines.cycles import Cycle, find_cycle, shape_of, size_of
from sparselife.formats.apgcode import MAX_PERIOD, code_of
from sparselife.formats.library import library

Kind: TypeAlias = Literal["empty", "still life", "oscillator", "spaceship", "unknown"]
Growth: TypeAlias = Literal["gun", "puffer", "quadratic"]

# An object on a grid is looked for on the plane in this many of its phases.
_PHASES_TRIED = 64


class _Changes(NamedTuple):
    """In one period."""

    total: int
    cells: Pattern


@dataclass(frozen=True, repr=False)
class Identity:
    """What `identify` found, or one object of a `Census`.

    An attribute that does not apply is None. A pattern of the kind "unknown" has at most a `name`,
    and either a `growth` or `flies_apart`.

    Under a rule that brings the background to life, `heat`, `rotor` and `stator` are about the
    cells that differ from the background.

    Examples
    --------
    >>> glider = sl.identify("glider")
    >>> glider.kind, glider.period, glider.displacement, glider.apgcode
    ('spaceship', 4, (1, -1), 'xq4_153')
    """

    kind: Kind
    """One of "empty", "still life", "oscillator", "spaceship" and "unknown"."""
    pattern: Pattern
    """The first generation that repeats. If the kind is "unknown", the last one looked at."""
    period: int | None = None
    """The fewest generations in which it comes back."""
    displacement: Cell | None = None
    """How far it moves in one period, as (dx, dy) with y up."""
    after: int | None = None
    """The generation at which it starts to repeat, counting the cells given as generation 0."""
    name: str | None = None
    """The name of what it becomes. If that is "empty" or "unknown", of the cells given."""
    apgcode: str | None = None
    """Catagolue's code for it, if its period is up to 1,000 and it fits in 256 × 256 cells."""
    growth: Growth | None = None
    """For a pattern that grows: "gun" if the source of new cells stays put, "puffer" if it moves.
    It must have grown steadily for three periods, and for the last third of the run or more.
    It is "quadratic" for a breeder or a spacefiller, whose population has followed the square of
    the time exactly, for four periods and the last two thirds of the run. What lies in its way
    beyond the run may yet stop any of them."""
    growth_period: int | None = None
    """The period of that gun or puffer."""
    flies_apart: bool = False
    """Whether `pattern` was shown to be separate objects that never meet, and that move at
    different velocities. It then never repeats as a whole, and `census` can count the objects."""

    @property
    def speed(self) -> str | None:
        """A spaceship's speed in words, such as "c/4 diagonal" or "(2,1)c/6". Otherwise None.

        Examples
        --------
        >>> sl.identify("lightweight spaceship").speed
        'c/2 orthogonal'
        """
        if not (self.period and self.displacement and any(self.displacement)):
            return None
        less, more = sorted(map(abs, self.displacement))
        if 0 < less < more:
            return f"({more},{less})c/{self.period}"
        cells, time = Fraction(more, self.period).as_integer_ratio()
        fraction = f"{cells if cells > 1 else ''}c{f'/{time}' if time > 1 else ''}"
        return f"{fraction} {'diagonal' if less else 'orthogonal'}"

    @property
    def heat(self) -> float | None:
        """The mean number of cells that are born or die in a generation.

        It is 0 for a still life, and None if the kind is "empty" or "unknown".

        Examples
        --------
        >>> round(sl.identify("pulsar").heat, 2), sl.identify("glider").heat
        (42.67, 4.0)
        """
        return self._changes.total / self.period if self._changes and self.period else None

    @property
    def rotor(self) -> Pattern | None:
        """The cells of an oscillator that change, where they stand.

        It is empty for a still life, and None for the other kinds.

        Examples
        --------
        >>> list(sl.identify("blinker").rotor)
        [(1, 1), (0, 0), (2, 0), (1, -1)]
        """
        return self._changes.cells if self.kind != "spaceship" and self._changes else None

    @property
    def stator(self) -> Pattern | None:
        """The cells of an oscillator that are always alive, where they stand.

        It is the whole of a still life, and None for the other kinds.

        Examples
        --------
        >>> list(sl.identify("blinker").stator)
        [(1, 0)]
        """
        return None if self.rotor is None else self.pattern - self.rotor

    @property
    def volatility(self) -> float | None:
        """The rotor's share of the rotor and the stator together, from 0 to 1.

        It is 0 for a still life, and None for all else but an oscillator.

        Examples
        --------
        >>> round(sl.identify("pulsar").volatility, 2)
        0.73
        """
        if self.rotor is None:
            return None
        return self.rotor.population / (self.pattern | self.rotor).population

    @cached_property
    def _changes(self) -> _Changes | None:
        """Computed on demand, since a census has many objects and few are measured."""
        if not (self.period and self.pattern):
            return None
        total, cells = 0, self.pattern & ()
        for before, after in pairwise(islice(generations(self.pattern), self.period + 1)):
            changed = before ^ after
            total, cells = total + changed.population, cells | changed
        return _Changes(total, cells)

    def __str__(self) -> str:
        name = f"{self.name}: " if self.name else ""
        if self.flies_apart:
            return f"{name}objects that fly apart, by generation {self.pattern.generation:,}"
        if self.kind == "unknown" and not self.growth:
            return f"{name}unknown, with no repeat by generation {self.pattern.generation:,}"
        start = f", from generation {self.pattern.generation:,}" if self.after else ""
        return name + ", ".join(behaviour_of(self)) + start

    def __repr__(self) -> str:
        code = self.apgcode or ""
        return f"<Identity {self}{f', {code}' if 0 < len(code) <= 40 else ''}>"


def behaviour_of(identity: Identity) -> list[str]:
    """The kind, and then the period and the speed if it has them, in words."""
    if identity.growth == "quadratic":
        return ["quadratic growth"]
    if identity.growth:
        return [identity.growth, f"period {identity.growth_period:,}"]
    words: list[str] = [identity.kind]
    if identity.period and (identity.period > 1 or identity.speed):
        words.append(f"period {identity.period:,}")
    return [*words, identity.speed] if identity.speed else words


def identity_of(cycle: Cycle) -> Identity:
    kind: Kind
    if any(cycle.displacement):
        kind = "spaceship"
    elif cycle.period > 1 and cycle.first:
        kind = "oscillator"
    else:
        kind = "still life" if cycle.first else "empty"
    unbounded = _on_the_plane(cycle) if cycle.first else None
    return Identity(
        kind,
        cycle.first.replace(name="", author="", comments=()),
        cycle.period,
        cycle.displacement,
        cycle.after,
        name_of(unbounded.shapes, unbounded.first.rule) if unbounded else None,
        code_of(unbounded) if unbounded else None,
    )


def _on_the_plane(cycle: Cycle) -> Cycle | None:
    """The same object with no grid, or None if it depends on the edges."""
    if (grid := cycle.first.rule.grid) is None:
        return cycle
    phases = islice(cycle.phases(), _PHASES_TRIED)
    # A phase that lies across an edge is as wide as the grid.
    phase = min(phases, key=lambda phase: sum(size_of(phase)))
    # Off the grid it may explode, so it gets about the work that the search on the grid had.
    units = 2 * cost_of(phase) * (min(cycle.period, MAX_PERIOD) + 1)
    unbounded = find_cycle(Budget(units).generations(off_the_grid(phase)))
    if unbounded is None or unbounded.after:
        return None
    history = islice(generations(phase), cycle.period + 1)
    is_same = ignores_the_edges(unbounded.first, grid, history, unbounded.period)
    return unbounded if is_same else None


def name_of(shapes: Iterable[bytes], rule: Rule) -> str | None:
    """The library's name for the first of these shapes that has one under the rule."""
    names = _names().get(rule, {})
    return next((names[shape] for shape in shapes if shape in names), None)


@cache
def _names() -> dict[Rule, dict[bytes, str]]:
    """One phase of each, in all orientations: every one of these rules is isotropic."""
    names: dict[Rule, dict[bytes, str]] = {}
    for name, pattern in library.items():
        for side in (pattern, pattern.flipped("x")):
            shapes = (shape_of(side.rotated(turns)) for turns in range(4))
            names.setdefault(pattern.rule, {}).update(dict.fromkeys(shapes, name))
    return names
