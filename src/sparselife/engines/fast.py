"""Whether Numba, the optional `fast` extra, may be used.

Importing Numba takes a few tenths of a second, so nothing here does until `is_available` is asked.
Ask only once the work is known to be large, and import compiled modules only if it is true.
"""

import os
import sys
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


def compiled(function: _Function, types: Any = None, **options: Any) -> _Function:
    """Compile to run without the GIL: now if the types are given, or else at the first call.

    Numba caches the code beside the source, or else in the user's cache folder.
    """
    from numba import njit

    try:
        return cast(_Function, njit(types, nogil=True, cache=True, **options)(function))
    except RuntimeError:  # Neither can be written, so each process compiles for itself.
        return cast(_Function, njit(types, nogil=True, **options)(function))


def without_reference_counts() -> dict[str, Any]:
    """Numba's private option for that, which makes HashLife faster; nothing if it has gone."""
    options = getattr(sys.modules.get("numba.core.cpu"), "CPUTargetOptions", None)
    return {"_nrt": False} if hasattr(options, "_nrt") else {}


@cache
def _numba_compiles() -> bool:
    try:
        from numba import config
    except (ImportError, OSError):  # Also what a Numba too old for this numpy raises.
        return False
    return not getattr(config, "DISABLE_JIT", False)
