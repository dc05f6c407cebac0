"""Whether Numba, the optional `fast` extra, may be used.

Importing Numba takes a few tenths of a second, so nothing here does until `is_available` is asked.
Ask only once the work is known to be large, and import compiled modules only after a yes.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any, TypeVar, cast

_Function = TypeVar("_Function", bound=Callable[..., Any])

_turned_off = ContextVar("turned_off", default=False)


def is_available() -> bool:
    """True if Numba works, unless `turned_off` or SPARSELIFE_FAST=0 says to do without."""
    if _turned_off.get() or os.environ.get("SPARSELIFE_FAST") == "0":
        return False
    return _numba_compiles()


@contextmanager
def turned_off() -> Iterator[None]:
    """Within this, on this thread, the engines behave as they do without the extra."""
    token = _turned_off.set(True)
    try:
        yield
    finally:
        _turned_off.reset(token)


def compiled(function: _Function) -> _Function:
    """Have Numba compile this at its first call, to run without the GIL, and keep it on disk.

    Numba's cache is beside the source, or in the user's cache folder if that cannot be written.
    """
    from numba import njit

    try:
        return cast(_Function, njit(nogil=True, cache=True)(function))
    except RuntimeError:  # Neither can be written, so each process compiles for itself.
        return cast(_Function, njit(nogil=True)(function))


@cache
def _numba_compiles() -> bool:
    try:
        from numba.core import config
    except (ImportError, OSError):  # Also what a Numba too old for this numpy raises.
        return False
    return not getattr(config, "DISABLE_JIT", False)
