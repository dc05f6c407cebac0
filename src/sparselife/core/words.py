"""The phrases, and the order of cells, in what students read."""

from collections.abc import Iterable

from sparselife.core.storage import Cell

_FATES = {
    (False, False): "stays dead",
    (False, True): "is born",
    (True, False): "dies",
    (True, True): "survives",
}


def fate(alive: bool, alive_next: bool) -> str:
    return _FATES[alive, alive_next]


def in_reading_order(cells: Iterable[Cell]) -> list[Cell]:
    return sorted(cells, key=lambda cell: (-cell[1], cell[0]))


def square(cell: Cell) -> str:
    """A cell of a list of rows, as "[row][column]"."""
    return f"[{-cell[1]}][{cell[0]}]"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def amount(count: int, one: str, many: str = "") -> str:
    """A count with its noun, as in "1 cell" and "1,024 cells"."""
    return f"{count:,} {one if count == 1 else many or one + 's'}"
