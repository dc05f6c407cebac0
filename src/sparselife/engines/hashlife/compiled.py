"""The kernel under Numba. Importing this compiles it, or loads it from Numba's cache."""

from inspect import getmembers, isfunction

import numba
from numba.extending import register_jitable

from sparselife.engines.fast import compiled, without_reference_counts
from sparselife.engines.hashlife import kernel

_OPTIONS = without_reference_counts()  # The kernel allocates nothing.

for _, _function in getmembers(kernel, isfunction):
    register_jitable(forceinline=True, **_OPTIONS)(_function)

_ids, _table, _int = numba.int32[::1], numba.uint8[::1], numba.int64

join_all = compiled(kernel.join_all, (_ids,) * 5, **_OPTIONS)
link = compiled(kernel.link, (_ids, _ids, _int, _int), **_OPTIONS)
resume = compiled(kernel.resume, (_ids,) * 4 + (_table,) * 2 + (_int,) * 4, **_OPTIONS)
