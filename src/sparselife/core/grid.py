"""Bounded grids, as Golly has them. js/core/grid.ts is the twin, errors included.

The kinds differ only in what lies beyond an edge, which `Grid.beyond` says. Everything else is
the endless plane's: copy the edge's cells to where they are seen from the other side, step as
usual, and keep what is inside.
"""

import math
import re
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from sparselife.core import checks
from sparselife.core.rule_notation import RuleSyntaxError
from sparselife.core.storage import Bounds, Cell

MAX_SIDE = 2_000_000_000

_KINDS = {"p": "plane", "t": "torus", "k": "Klein bottle", "c": "cross-surface", "s": "sphere"}
_SIDE = r"([0-9]+)(\*?)([+-][0-9]+)?"


@dataclass(frozen=True, repr=False)
class Grid:
    """The bounded grid of a rule such as "B3/S23:T40,30". Get one from `Rule.grid`.

    As in Golly, a grid is centred on the origin: its top-left cell is at
    `(-(width // 2), height // 2)`. A side has at most 2,000,000,000 cells.

    Examples
    --------
    >>> grid = sl.Rule("B3/S23:T8,6").grid
    >>> grid.kind, grid.width, grid.bounds
    ('torus', 8, (-4, -2, 3, 3))
    """

    kind: str
    """One of "plane", "torus", "Klein bottle", "cross-surface" and "sphere"."""
    width: int
    """How many columns it has; 0 if they are endless."""
    height: int
    """How many rows it has; 0 if they are endless."""
    twists: tuple[bool, bool] = (False, False)
    """Whether the top joins the bottom with a twist, and whether the two sides join with one."""
    shifts: tuple[int, int] = (0, 0)
    """By how many cells the top is shifted where it joins the bottom, and likewise the sides."""

    @cached_property
    def bounds(self) -> Bounds:
        """(x_min, y_min, x_max, y_max), inclusive. An endless side reaches as far as the plane."""
        (left, right), (top, bottom) = _span(self.width), _span(self.height)
        return left, -bottom, right, -top

    def contains(self, x: int, y: int) -> bool:
        """Say whether a cell is on the grid.

        Parameters
        ----------
        x, y : int
            The cell.

        Returns
        -------
        bool
            True if it is within the grid's bounds.

        Examples
        --------
        >>> grid = sl.Rule("B3/S23:T8,6").grid
        >>> grid.contains(3, 0), grid.contains(4, 0)
        (True, False)
        """
        x_min, y_min, x_max, y_max = self.bounds
        return x_min <= x <= x_max and y_min <= y <= y_max

    def holds(self, bounds: Bounds | None) -> bool:
        """Say whether a whole rectangle is on the grid.

        Parameters
        ----------
        bounds : tuple of int or None
            `(x_min, y_min, x_max, y_max)`, or None, which is the bounds of an empty pattern.

        Returns
        -------
        bool
            True if a pattern with these bounds fits where it is.

        Examples
        --------
        >>> sl.Rule("B3/S23:T8,6").grid.holds(sl.Pattern("glider").bounds)
        True
        """
        return bounds is None or (self.contains(*bounds[:2]) and self.contains(*bounds[2:]))

    def beyond(self, x: int, y: int) -> Cell | None:
        """Find the cell that is seen across an edge.

        Parameters
        ----------
        x, y : int
            A position on the grid, or at most one step outside it.

        Returns
        -------
        tuple of int or None
            The grid's cell that is seen there. None is the background, beyond a wall.

        Raises
        ------
        ValueError
            If the position is further outside.

        Examples
        --------
        >>> sl.Rule("B3/S23:T8,6").grid.beyond(4, 0)
        (-4, 0)
        >>> sl.Rule("B3/S23:P8,6").grid.beyond(4, 0) is None
        True
        """
        if self.contains(x, y):
            return x, y
        left, bottom, right, top = self.bounds
        if not (left - 1 <= x <= right + 1 and bottom - 1 <= y <= top + 1):
            raise ValueError(f"({x}, {y}) is more than one step outside the grid {self}.")
        width, height, column, row = right - left + 1, top - bottom + 1, x - left, top - y
        # The edges crossed: -1 for the left or the top, 1 for the right or the bottom.
        across, down = column // width, row // height
        if self.kind == "plane" or (across and not self.width) or (down and not self.height):
            return None
        if across and down and self.kind in ("cross-surface", "sphere"):
            return x - across, y + down
        if self.kind == "sphere":
            column, row = row - down, column - across
        else:
            if down and self.twists[0]:
                column = width - 1 - column - self.shifts[0]
            elif down:
                column += down * self.shifts[0]
            if across and self.twists[1]:
                row = height - 1 - row - self.shifts[1]
            elif across:
                row += across * self.shifts[1]
        return left + column % width, top - row % height

    def copies(self, x: int, y: int) -> list[Cell]:
        """List the positions outside the edge where a cell is seen: the reverse of `beyond`.

        Parameters
        ----------
        x, y : int
            A cell on the grid.

        Returns
        -------
        list of tuple
            The positions, top row first. There are none unless the cell is at a joined edge.

        Examples
        --------
        >>> sl.Rule("B3/S23:T8,6").grid.copies(-4, 0)
        [(4, 0)]
        """
        # Being neighbours is mutual, so each copy is next to a cell that this one sees.
        seen = filter(None, (self.beyond(*cell) for cell in self._outside_around(x, y)))
        near = {cell for other in seen for cell in self._outside_around(*other)}
        copies = (cell for cell in near if self.beyond(*cell) == (x, y))
        return sorted(copies, key=lambda cell: (-cell[1], cell[0]))

    def centring(self, bounds: Bounds) -> tuple[int, int]:
        """Find the move that centres a rectangle on the grid, as Golly centres a file.

        Parameters
        ----------
        bounds : tuple of int
            The rectangle, as `(x_min, y_min, x_max, y_max)`.

        Returns
        -------
        tuple of int
            `(dx, dy)`, as `Pattern.moved` takes them.

        Examples
        --------
        >>> sl.Rule("B3/S23:T8,6").grid.centring((10, 10, 12, 12))
        (-11, -11)
        """
        x_min, y_min, x_max, y_max = bounds
        return -((x_max - x_min + 1) // 2) - x_min, (y_max - y_min + 1) // 2 - y_max

    def _outside_around(self, x: int, y: int) -> list[Cell]:
        around = product((x - 1, x, x + 1), (y - 1, y, y + 1))
        return [cell for cell in around if not self.contains(*cell)]

    def __str__(self) -> str:
        if self.kind == "sphere":
            return f"S{self.width}"
        sides = (
            f"{size}{'*' * (twist and self.kind == 'Klein bottle')}{f'{shift:+}' if shift else ''}"
            for size, twist, shift in zip(
                (self.width, self.height), self.twists, self.shifts, strict=True
            )
        )
        return self.kind[0].upper() + ",".join(sides)

    def __repr__(self) -> str:
        return f"<Grid {self}: {self.kind}>"


def require_inside(grid: Grid, bounds: Bounds | None) -> None:
    """Raise ValueError unless the cells with these bounds are all on the grid."""
    if bounds is None:
        return
    for axis, name in enumerate("xy"):
        (low, high), (first, last) = bounds[axis::2], grid.bounds[axis::2]
        if low < first or high > last:
            advice = "Crop" if high - low > last - first else "Move or crop"
            raise ValueError(
                f"The cells reach {name} = {low if low < first else high}, outside the grid "
                f"{grid}, where {name} is from {first} to {last}. "
                f"{advice} them, or use a larger grid."
            )


def read_grid(text: str) -> Grid | None:
    """The grid that follows a rule's colon; None if it is endless both ways."""
    match = re.fullmatch(f"([ptkcs]){_SIDE}(?:,{_SIDE})?", text.lower().replace(" ", ""))
    if not match:
        raise RuleSyntaxError("a grid is P, T, K, C or S and a size, as in ':T40,30'")
    kind, width, height = _KINDS[match[1]], int(match[2]), int(match[5] or match[2])
    twists, shifts = (bool(match[3]), bool(match[6])), (int(match[4] or 0), int(match[7] or 0))
    if max(width, height, *map(abs, shifts)) > MAX_SIDE:
        raise RuleSyntaxError("a grid's sizes and shifts are at most 2,000,000,000")
    if not (width and height) and (kind not in ("plane", "torus") or any(shifts)):
        raise RuleSyntaxError("only a plane or a torus with no shift can have an endless side")
    if kind == "sphere" and width != height:
        raise RuleSyntaxError("a sphere's width and height are the same")
    if sum(twists) > (kind == "Klein bottle"):
        raise RuleSyntaxError("only a Klein bottle has a '*', and on one side only")
    if all(shifts) or (any(shifts) and kind not in ("torus", "Klein bottle")):
        raise RuleSyntaxError("only a torus or a Klein bottle has a shift, and on one side only")
    if kind == "Klein bottle":
        twists = (twists[0], not twists[0])
        if shifts[twists[0]]:
            raise RuleSyntaxError("a Klein bottle's shift goes on the side with the '*'")
        # As in Golly: any shift of an even side is taken as 1, and of an odd side as none.
        shifts = (int(shifts[0] != 0 and width % 2 == 0), int(shifts[1] != 0 and height % 2 == 0))
    elif kind == "cross-surface":
        twists = (True, True)
    elif any(shifts):  # The remainder keeps the shift's sign, as Golly writes it.
        shifts = (int(math.fmod(shifts[0], width)), int(math.fmod(shifts[1], height)))
    return Grid(kind, width, height, twists, shifts) if width or height else None


def _span(size: int) -> tuple[int, int]:
    """The first and last column, or row counted downwards."""
    reach = checks.MAX_COORDINATE
    return (-(size // 2), size - size // 2 - 1) if size else (-reach, reach)
