"""The part of `Pattern` that behaves as a Python set, whichever storage holds the cells."""

import operator
import sys
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Set
from itertools import chain
from os import PathLike
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import DTypeLike, NDArray

from sparselife.core import checks
from sparselife.core.errors import LimitError
from sparselife.core.storage import Cell, Operation, Storage

_Operand: TypeAlias = Iterable[Any] | PathLike[str]


class CellSet(Set[Cell]):
    __slots__ = ()
    _background: bool
    # Or numpy would answer `array | pattern` itself, by mixing the bits of the coordinates.
    __array_priority__ = 1.0

    @property
    @abstractmethod
    def _storage(self) -> Storage: ...

    @staticmethod
    @abstractmethod
    def _of(cells: Any) -> "CellSet":
        """The other side of an operator, checked."""

    @abstractmethod
    def _with_members(self, storage: Storage) -> Self:
        """The result of an operator."""

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("A Pattern cannot be seen as an array without a copy.")
        return np.asarray(self._storage.coordinates(), dtype)

    def __len__(self) -> int:
        if (population := self._storage.population) > sys.maxsize:
            raise LimitError(f"len() cannot count to {population:,}. Use population.")
        return population

    def __bool__(self) -> bool:
        return self._storage.population > 0

    def __iter__(self) -> Iterator[Cell]:
        # Not a generator, so that too many cells are refused before list() makes room for them.
        cells = self._storage.coordinates()
        # Python's integers are large, so only a batch of them exists at a time.
        batches = (cells[start : start + 4096].T.tolist() for start in range(0, len(cells), 4096))
        return chain.from_iterable(zip(xs, ys, strict=True) for xs, ys in batches)

    def __contains__(self, cell: Any) -> bool:
        if not checks.is_cell(cell):
            return False
        x, y = map(int, cell)
        return max(abs(x), abs(y)) <= checks.MAX_COORDINATE and self._storage.contains(x, y)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Set):
            return NotImplemented
        other_background = isinstance(other, CellSet) and other._background
        is_alike = self._background == other_background and _size(self) == _size(other)
        return is_alike and self._includes(other)

    # Patterns with the same members but different backgrounds are unequal, and so unordered.
    def __le__(self, other: Set[Any]) -> bool:
        return (self < other or self == other) if isinstance(other, Set) else NotImplemented

    def __ge__(self, other: Set[Any]) -> bool:
        return (self > other or self == other) if isinstance(other, Set) else NotImplemented

    def __lt__(self, other: Set[Any]) -> bool:
        if not isinstance(other, Set):
            return NotImplemented
        if isinstance(other, CellSet):
            return other > self
        return _size(self) < len(other) and all(cell in other for cell in self)

    def __gt__(self, other: Set[Any]) -> bool:
        if not isinstance(other, Set):
            return NotImplemented
        return _size(self) > _size(other) and self._includes(other)

    def __or__(self, other: _Operand) -> Self:
        return self._combined(other, operator.or_)

    def __and__(self, other: _Operand) -> Self:
        return self._combined(other, operator.and_)

    def __xor__(self, other: _Operand) -> Self:
        return self._combined(other, operator.xor)

    def __sub__(self, other: _Operand) -> Self:
        return self._combined(other, _difference)

    def __rsub__(self, other: _Operand) -> Self:
        return self._combined(other, lambda ours, theirs: theirs & ~ours)

    __ror__, __rand__, __rxor__ = __or__, __and__, __xor__

    def _includes(self, other: Set[Any]) -> bool:
        # A set of patterns would be read as their union, which it does not equal.
        if not isinstance(other, CellSet) and isinstance(next(iter(other), None), CellSet):
            return False
        try:
            theirs = self._of(other)._storage
        except (TypeError, LimitError):  # It holds something that no pattern can.
            return False
        return _is_subset(theirs, self._storage)

    def _combined(self, other: _Operand, operation: Operation) -> Self:
        return self._with_members(_combine(self._storage, self._of(other)._storage, operation))


def have_same_cells(one: Storage, other: Storage) -> bool:
    return one.population == other.population and _is_subset(one, other)


def _is_subset(part: Storage, whole: Storage) -> bool:
    return part is whole or not _combine(part, whole, _difference).population


def _combine(left: Storage, right: Storage, operation: Operation) -> Storage:
    # The smaller side is the one to be converted.
    if left.population >= right.population:
        return left.combined(right, operation)
    return right.combined(left, lambda second, first: operation(first, second))


def _difference(left: NDArray[Any], right: NDArray[Any]) -> NDArray[Any]:
    result: NDArray[Any] = left & ~right
    return result


def _size(cells: Set[Any]) -> int:
    return cells._storage.population if isinstance(cells, CellSet) else len(cells)
