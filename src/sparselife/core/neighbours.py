"""The neighbour byte: its bits by name, its symmetries, and its 51 shapes."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from sparselife.core.rule_notation import NOTATION

Offset: TypeAlias = tuple[int, int]
Symmetry: TypeAlias = Literal["none", "mirror", "rotation", "all"]

# From the least significant bit.
ORDER: tuple[Offset, ...] = ((-1, 1), (0, 1), (1, 1), (-1, 0), (1, 0), (-1, -1), (0, -1), (1, -1))


class _Bit:
    def __init__(self, weight: int) -> None:
        self._weight = weight

    def __get__(self, neighbours: int | None, owner: type) -> bool:
        return bool((neighbours or 0) & self._weight)


class Neighbours(int):
    """A neighbour byte that also has named bits: `n.top_left`, `n.count`."""

    __slots__ = ()

    top_left = _Bit(1)
    top = _Bit(2)
    top_right = _Bit(4)
    left = _Bit(8)
    right = _Bit(16)
    bottom_left = _Bit(32)
    bottom = _Bit(64)
    bottom_right = _Bit(128)

    @property
    def count(self) -> int:
        """How many of the eight are alive."""
        return self.bit_count()


def renumbering(order: Sequence[Offset]) -> list[int]:
    """For each byte whose bits stand for the neighbours in that order, the byte in our order."""
    weights = [1 << ORDER.index(offset) for offset in order]
    return [sum(weights[bit] for bit in range(8) if byte >> bit & 1) for byte in range(256)]


# What each byte becomes when the plane is turned anticlockwise, or has a coordinate negated.
TURNED = renumbering([(-y, x) for x, y in ORDER])
FLIPPED = {
    "x": renumbering([(-x, y) for x, y in ORDER]),
    "y": renumbering([(x, -y) for x, y in ORDER]),
}
SYMMETRIES: dict[Symmetry, list[list[int]]] = {
    "none": [],
    "mirror": [FLIPPED["x"]],
    "rotation": [TURNED],
    "all": [FLIPPED["x"], TURNED],
}


def orbit(neighbours: int, symmetry: Symmetry) -> list[int]:
    """The neighbour bytes that a symmetry maps this one to, itself included, ascending."""
    found = {neighbours}
    while more := {move[byte] for byte in found for move in SYMMETRIES[symmetry]} - found:
        found |= more
    return sorted(found)


# For each count, Hensel's letters and their neighbour bytes. The letter of 0 and of 8 is "".
SHAPES: list[dict[str, list[int]]] = [
    {letter: orbit(example, "all") for letter, example in examples.items()}
    for examples in NOTATION["shapes"]
]
