"""The memory that a history may take. `js/board/budget.ts` is the twin."""

from sparselife.board.board import Board
from sparselife.core.memory import memory_budget
from sparselife.core.pattern import Pattern, storage_of

# The Python objects round a pattern's arrays.
_PATTERN_OVERHEAD = 2000
STEP_OVERHEAD = 250


def history_bytes() -> int:
    return memory_budget() // 8


def size(pattern: Pattern) -> int:
    return storage_of(pattern).nbytes + _PATTERN_OVERHEAD


class Budget:
    """Adds up the size of boards. A pattern counts once, however many boards hold it."""

    def __init__(self, limit: int) -> None:
        self.used = 0
        self._limit = limit
        self._counted: set[int] = set()

    def take(self, board: Board, overhead: int = 0, *, force: bool = False) -> bool:
        """Count `board` if it fits, and say whether it did."""
        new = {id(p): p for p in (board.pattern, board.start) if id(p) not in self._counted}
        cost = overhead + sum(map(size, new.values()))
        if cost and self.used + cost > self._limit and not force:
            return False
        self.used += cost
        self._counted.update(new)
        return True
