"""The one memory budget, which every engine keeps to."""

from sparselife.core import checks
from sparselife.core.errors import LimitError

_budget = 2**30


def memory_budget() -> int:
    """The bytes that an engine may work in: 1 GiB, unless `set_memory_budget` has changed it."""
    return _budget


def set_memory_budget(size: int) -> None:
    """Let an engine work in `size` bytes. Past that it raises LimitError."""
    global _budget
    _budget = checks.positive(size, "The memory budget, in bytes,")


def require_memory(size: int, what: str) -> None:
    """Raise LimitError if `size` bytes are past the budget. `what` is plural, as "12 tiles" is."""
    if size > _budget:
        raise LimitError(
            f"{what} need {_in_units(size)}, and the memory budget is {_in_units(_budget)}. "
            "sl.set_memory_budget(bytes) changes it."
        )


def _in_units(size: int) -> str:
    return f"{size / 2**20:,.0f} MiB" if size >= 2**24 else f"{size:,} bytes"
