"""A piece of the plane as labelled squares, with long empty stretches cut out."""

from collections.abc import Collection, Iterable
from statistics import median_low

from sparselife.core.grid import Grid
from sparselife.core.storage import Cell
from sparselife.figures import svg
from sparselife.figures.figure import Graphic
from sparselife.figures.svg import Markup, shape
from sparselife.figures.symbols import Symbol

Axis = list[int | None]
"""The coordinate of each column or row, with None where a stretch is cut out."""

_LONGEST_GAP = 4
# Past either of these, the squares would be too small to hold a digit, so only a part is shown.
_MAX_SIDE, _MAX_SQUARES = 44, 520
_PART_SIDE = 13
_HEADER_HEIGHT = 40


class Diagram:
    """The squares that hold `cells`. Panels drawn on one Diagram line up."""

    def __init__(
        self,
        cells: Collection[Cell],
        *,
        smallest_side: float = 18,
        grid: Grid | None = None,
        captioned: bool = True,
        counts_rows: bool = False,
        digit_size: float = 10,
    ) -> None:
        """With `counts_rows`, the row at y is numbered -y, as an index into a list of rows."""
        self._y_sign = -1 if counts_rows else 1
        self._grid = grid
        self._digit_size = digit_size
        self._header_height = _HEADER_HEIGHT if captioned else _HEADER_HEIGHT // 2
        cells = cells or [(-1, -1), (0, 0), (1, 1)]
        xs, ys = [x for x, _ in cells], [y for _, y in cells]
        columns, rows = _axis(xs), _axis(ys)
        self.is_partial = (
            max(len(columns), len(rows)) > _MAX_SIDE or len(columns) * len(rows) > _MAX_SQUARES
        )
        if self.is_partial:
            mx, my = median_low(xs), median_low(ys)
            x, y = min(cells, key=lambda cell: (abs(cell[0] - mx) + abs(cell[1] - my), cell))
            columns, rows = _part(columns, x), _part(rows, y)
        self._columns, self._rows = columns, rows[::-1]
        self._side = max(smallest_side, min(28, 140 // len(columns)))
        self._left = 6 + max(
            svg.text_width(str(y), self._digit_size) for y in rows if y is not None
        )
        self._xs = {x: self._left + n * self._side for n, x in enumerate(self._columns)}
        self._ys = {y: self._header_height + n * self._side for n, y in enumerate(self._rows)}

    @property
    def notes(self) -> list[str]:
        """Sentences that say what is left out."""
        notes = []
        if self.is_partial:
            columns, rows = self._columns, self._rows
            notes.append(
                f"Only a part is drawn: x from {columns[0]} to {columns[-1]}, "
                f"y from {rows[-1]} to {rows[0]}."
            )
        if None in self._columns or None in self._rows:
            notes.append("A gap in the grid stands for a longer stretch with nothing in it.")
        return notes

    def shows(self, cell: Cell) -> bool:
        return cell[0] in self._xs and cell[1] in self._ys

    def panel(
        self,
        title: str,
        caption: str,
        symbols: Iterable[tuple[Cell, Symbol]],
        *,
        live_background: bool = False,
    ) -> Graphic:
        """The squares with their symbols, later ones on top."""
        drawn = [
            svg.moved(symbol(self._side), self._xs[x], self._ys[y])
            for (x, y), symbol in symbols
            if self.shows((x, y))
        ]
        numbers, numbers_end = self._axis_numbers()
        content = svg.joined(
            svg.text(title, self._left, 9, 13, bold=True),
            svg.text(caption, self._left, 26, 12, "quiet"),
            self._squares(live_background),
            numbers,
            *drawn,
            self._edge(),
        )
        widths = len(self._columns) * self._side, svg.text_width(caption, 12), 100
        width = max(self._left + max(widths), numbers_end) + 2
        height = self._header_height + len(self._rows) * self._side + 18
        description = f"{title}: {caption}." if caption else title
        return Graphic(content, round(width), height, description)

    def _squares(self, live_background: bool) -> Markup:
        side = self._side
        path = "".join(
            f"M{left:g} {top:g}h{side}v{side}h-{side}z"
            for x, left in self._xs.items()
            for y, top in self._ys.items()
            if x is not None and y is not None
        )
        fill = "live" if live_background else None
        return shape("path", fill=fill, stroke="axis", stroke_width=0.6, d=path)

    def _edge(self) -> Markup:
        """The stretches of a bounded grid's edge that these squares touch: dashed where joined."""
        if self._grid is None:
            return Markup()
        x_min, y_min, x_max, y_max = self._grid.bounds
        side = self._side
        width, height = len(self._columns) * side, len(self._rows) * side
        lefts = [self._xs[x] + offset for x, offset in ((x_min, 0), (x_max, side)) if x in self._xs]
        tops = [self._ys[y] + offset for y, offset in ((y_max, 0), (y_min, side)) if y in self._ys]
        lines = [f"M{left:g} {self._header_height}v{height:g}" for left in lefts]
        lines += [f"M{self._left:g} {top:g}h{width:g}" for top in tops]
        dashes = None if self._grid.kind == "plane" else "6 4"
        return shape(
            "path", stroke="quiet", stroke_width=2, stroke_dasharray=dashes, d="".join(lines)
        )

    def _axis_numbers(self) -> tuple[Markup, float]:
        """The numbers on both axes, and the x at which the last one ends."""
        half, below = self._side / 2, self._header_height + len(self._rows) * self._side + 10
        numbers = [
            svg.text(
                str(self._y_sign * y),
                self._left - 4,
                top + half,
                self._digit_size,
                "quiet",
                anchor="end",
            )
            for y, top in self._ys.items()
            if y is not None
        ]
        numbers_end = -4.0
        for x, left in self._xs.items():
            half_width = svg.text_width(str(x), self._digit_size) / 2
            if x is not None and left + half - half_width >= numbers_end + 2:
                numbers.append(
                    svg.text(str(x), left + half, below, self._digit_size, "quiet", anchor="middle")
                )
                if half_width > half:  # It spans several columns, so point at its own.
                    numbers.append(
                        shape("path", stroke="quiet", d=f"M{left + half:g} {below - 10}v4")
                    )
                numbers_end = left + half + half_width
        return svg.joined(*numbers), numbers_end


def _axis(coordinates: Iterable[int]) -> Axis:
    first, *others = sorted(set(coordinates))
    axis: Axis = [first]
    for before, coordinate in zip([first, *others], others, strict=False):
        is_far = coordinate - before > _LONGEST_GAP + 1
        axis += [None, coordinate] if is_far else range(before + 1, coordinate + 1)
    return axis


def _part(axis: Axis, middle: int) -> Axis:
    start = max(0, min(axis.index(middle) - _PART_SIDE // 2, len(axis) - _PART_SIDE))
    part = axis[start : start + _PART_SIDE]
    return part[part[0] is None : len(part) - (part[-1] is None)]
