"""Numbered soups. Each comes from a hash of the seed and its number, so it is the same anywhere."""

from dataclasses import dataclass
from functools import lru_cache
from hashlib import shake_128
from typing import Literal, TypeAlias

import numpy as np

from sparselife.analysis.soups.kernel import ROW, cells_from
from sparselife.core import checks
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.core.rule import Rule
from sparselife.core.sort_keys import Indices, Integers

SoupSymmetry: TypeAlias = Literal["C1", "C2", "C4", "D2", "D4", "D8"]

MAX_SIZE = 256
# How many turns leave the soup as it is, and whether a mirror does.
_SYMMETRIES: dict[SoupSymmetry, tuple[int, bool]] = {
    "C1": (1, False),
    "C2": (2, False),
    "C4": (4, False),
    "D2": (1, True),
    "D4": (2, True),
    "D8": (4, True),
}


@dataclass(frozen=True)
class Recipe:
    seed: int
    size: int
    symmetry: SoupSymmetry

    @staticmethod
    def checked(seed: int | None, size: int, symmetry: str) -> "Recipe":
        """With no seed, it draws one."""
        if checks.positive(size, "size") > MAX_SIZE:
            raise LimitError(
                f"A size of {size:,} is past the limit of {MAX_SIZE}. "
                "For one large soup, use sl.settle(sl.soup(size, size))."
            )
        if seed is None:
            seed = int(checks.seeded(None).integers(10**9))
        return Recipe(
            checks.natural(seed, "seed"),
            int(size),
            checks.choice(symmetry, "symmetry", _SYMMETRIES),
        )

    @property
    def copies(self) -> int:
        """How many times over the symmetry makes everything happen."""
        turns, is_mirrored = _SYMMETRIES[self.symmetry]
        return turns * (1 + is_mirrored)

    def keys(self, number: int) -> Integers:
        """The soup, as the kernel takes it."""
        keys, sources = _square(self.size, self.symmetry)
        digest = shake_128(f"{self.seed} {number}".encode()).digest(len(keys) // 8 + 1)
        return keys[np.unpackbits(np.frombuffer(digest, np.uint8)).view(np.bool_)[sources]]

    def pattern(self, number: int, rule: Rule) -> Pattern:
        return Pattern(cells_from(self.keys(number)), rule=rule, name=f"soup {number}")

    def require_room(self, rule: Rule) -> None:
        sides = (rule.grid.width, rule.grid.height) if rule.grid else ()
        if any(0 < side < self.size for side in sides):
            raise ValueError(
                f"A soup of {self.size} by {self.size} does not fit the grid of {rule}."
            )


@lru_cache(maxsize=8)
def _square(size: int, symmetry: SoupSymmetry) -> tuple[Integers, Indices]:
    """The key of each cell of a square, placed as `sl.soup` does, and which random bit it takes."""
    turns, is_mirrored = _SYMMETRIES[symmetry]
    numbers = np.arange(size * size).reshape(size, size)
    images = [np.rot90(numbers, turn) for turn in range(0, 4, 4 // turns)]
    images += [image[:, ::-1] for image in images if is_mirrored]
    xs = np.arange(size, dtype=np.int64) - size // 2
    return np.add.outer(-xs[::-1] * ROW, xs).ravel(), np.min(images, axis=0).ravel()
