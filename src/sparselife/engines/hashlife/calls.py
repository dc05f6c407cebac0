"""Calls into the kernel: in Python, until that has taken about as long as loading Numba would."""

import sys
import time
from importlib import import_module
from typing import Any

import numpy as np

from sparselife.engines import fast
from sparselife.engines.hashlife import kernel

COMPILE_AFTER_SECONDS = 0.5

_COMPILED = f"{__package__}.compiled"


class KernelCaller:
    """Each series of results has its own, so unrelated small jobs never add up to compiling."""

    def __init__(self) -> None:
        self._seconds_in_python = 0.0

    @property
    def is_compiled(self) -> bool:
        is_due = _COMPILED in sys.modules or self._seconds_in_python >= COMPILE_AFTER_SECONDS
        return is_due and fast.is_available()

    @property
    def chunk_size(self) -> int:
        """How many nodes to ask one call for, so that it returns within a few milliseconds."""
        return 8192 if self.is_compiled else 256

    def __call__(self, name: str, *arguments: Any) -> Any:
        if self.is_compiled:
            return getattr(import_module(_COMPILED), name)(*arguments)
        began = time.perf_counter()
        views = (item.data if isinstance(item, np.ndarray) else item for item in arguments)
        result = getattr(kernel, name)(*views)
        self._seconds_in_python += time.perf_counter() - began
        return result
