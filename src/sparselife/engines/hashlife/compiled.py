"""The kernel under Numba. Importing this compiles it, or loads it from Numba's cache."""

from collections.abc import Callable
from inspect import getmembers, isfunction
from typing import Any

import numba
from numba.extending import register_jitable

from sparselife.engines.hashlife import kernel

# The kernel allocates nothing, so it can do without reference counts.
for _, _function in getmembers(kernel, isfunction):
    register_jitable(_nrt=False, forceinline=True)(_function)


def _compiled(function: Callable[..., Any], *arguments: Any) -> Any:
    options: dict[str, Any] = {"nogil": True, "_nrt": False}
    try:
        return numba.njit(arguments, cache=True, **options)(function)
    except RuntimeError:  # There is no folder that a cache can be written in.
        return numba.njit(arguments, **options)(function)


_numbers, _table, _integer = numba.int32[::1], numba.uint8[::1], numba.int64

join_all = _compiled(kernel.join_all, *[_numbers] * 5)
link = _compiled(kernel.link, _numbers, _numbers, _integer, _integer)
resume = _compiled(kernel.resume, *[_numbers] * 4, _table, _table, *[_integer] * 4)
