"""Puts the engines in a known state."""

import os
from unittest import mock

from sparselife.engines.hashlife import run


def without_numba():
    """Within this, the engines behave as they do without the `fast` extra."""
    return mock.patch.dict(os.environ, SPARSELIFE_FAST="0")


def forget_memos():
    """Drop what HashLife has learnt in earlier runs."""
    for cache in run._caches:
        cache.memos.clear()
