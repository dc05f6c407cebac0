"""What one rule's soups have left so far. It is the same in whatever order batches are added."""

from array import array
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from sparselife.analysis.soups.batch import EXAMPLES, Outcome
from sparselife.analysis.soups.kernel import UNSETTLED
from sparselife.analysis.soups.naming import Sort
from sparselife.core.rule import Rule

# Lifespans searched at a time, which bounds the temporary arrays.
_CHUNK_SIZE = 2**16


@dataclass(frozen=True, slots=True)
class Find:
    sort: Sort
    count: int
    soups: tuple[int, ...]
    """The first that had one."""


@dataclass(slots=True)
class Totals:
    rule: Rule
    died: int = 0
    unsettled_count: int = 0
    finds: dict[str, Find] = field(default_factory=dict)
    # Four bytes a soup, up to the first batch that is missing; and later batches, by first soup.
    _lifespans: "array[int]" = field(default_factory=lambda: array("i"))
    _early: "dict[int, array[int]]" = field(default_factory=dict)

    def has(self, numbers: range) -> bool:
        return numbers.start < len(self._lifespans) or numbers.start in self._early

    def add(self, numbers: range, outcome: Outcome) -> None:
        lifespans = (UNSETTLED if each is None else each for each in outcome.lifespans)
        self._early[numbers.start] = array("i", lifespans)
        while following := self._early.pop(len(self._lifespans), None):
            self._lifespans += following
        self.died += outcome.died
        self.unsettled_count += outcome.lifespans.count(None)
        for sort, count, soups in outcome.finds:
            old = self.finds.get(sort.code) or Find(sort, 0, ())
            first = sorted({*old.soups, *soups})[:EXAMPLES]
            # Objects too large for an apgcode share a code, and the first stands for them all.
            sort = sort if first[0] in soups else old.sort
            self.finds[sort.code] = Find(sort, old.count + count, tuple(first))

    @property
    def soups(self) -> int:
        return len(self._lifespans)

    def lifespans(self) -> list[int | None]:
        """Equal lifespans are one Python object, so that the list takes only 8 bytes a soup."""
        shared: dict[int, int | None] = {UNSETTLED: None}
        return [shared.setdefault(each, each) for each in self._lifespans]

    def settled_lifespans(self) -> NDArray[np.intc]:
        lifespans = np.frombuffer(self._lifespans, np.intc)
        settled: NDArray[np.intc] = lifespans[lifespans != UNSETTLED]
        return settled

    def unsettled(self, most: int) -> list[int]:
        """The numbers of the first soups that were given up."""
        lifespans, numbers = np.frombuffer(self._lifespans, np.intc), list[int]()
        for start in range(0, len(lifespans), _CHUNK_SIZE):
            found = np.flatnonzero(lifespans[start : start + _CHUNK_SIZE] == UNSETTLED)
            numbers += (start + found[: most - len(numbers)]).tolist()
        return numbers

    def commonest(self) -> list[Find]:
        return sorted(self.finds.values(), key=lambda find: (-find.count, find.sort.code))
