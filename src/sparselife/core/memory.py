"""The one memory budget, which every engine keeps to."""

from sparselife.core import checks
from sparselife.core.errors import LimitError

_budget = 2**30


def memory_budget() -> int:
    """Give the amount of memory that an engine may work in.

    Returns
    -------
    int
        The budget in bytes: 1 GiB, unless `sl.set_memory_budget` has changed it.

    Examples
    --------
    >>> sl.memory_budget() // 2**20
    1024
    """
    return _budget


def set_memory_budget(size: int) -> None:
    """Set the amount of memory that an engine may work in.

    Work that would pass the budget raises `sl.LimitError`, and a board in play pauses. The budget
    is for every pattern and board in this process. Each engine has the whole of it, so a run that
    changes engines can briefly take twice as much.

    Parameters
    ----------
    size : int
        The budget in bytes.

    Raises
    ------
    TypeError
        If `size` is not an integer. Write `4 * 10**9`, and not `4e9`.
    ValueError
        If `size` is less than 1.

    Examples
    --------
    >>> before = sl.memory_budget()
    >>> sl.set_memory_budget(4 * 2**30)
    >>> sl.memory_budget() // 2**30
    4
    >>> sl.set_memory_budget(before)
    """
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
