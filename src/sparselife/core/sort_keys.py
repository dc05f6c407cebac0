"""One sortable number for a pair of integers.

Two coordinates of 53 bits do not fit an int64. They do fit the halves of a complex number, exactly,
and numpy orders those by real part first. So the *sort key* of (x, y) is -y + xi, sorted keys are
in reading order, and adding the key of (dx, dy) moves by that much.
"""

import numpy as np
from numpy.typing import NDArray

SortKeys = NDArray[np.complex128]
Integers = NDArray[np.int64]
# What numpy indexes with, and its default integer. Under Pyodide it has only 32 bits, so a
# coordinate, a population or a packed pair must be made int64 explicitly.
Indices = NDArray[np.intp]


def key_of(x: int, y: int) -> complex:
    return complex(-y, x)


def keys_of(xs: Integers, ys: Integers) -> SortKeys:
    keys = np.empty(len(xs), np.complex128)
    keys.real = -ys
    keys.imag = xs
    return keys


def pairs_of(keys: SortKeys) -> Integers:
    """The (n, 2) array of (x, y) that the keys stand for."""
    pairs = np.empty((len(keys), 2), np.int64)
    pairs[:, 0] = keys.imag
    pairs[:, 1] = -keys.real
    return pairs


def distinct(keys: SortKeys) -> SortKeys:
    """The keys in order, each once."""
    # The stable sort takes linear time on input that is a few sorted runs, as ours mostly is.
    ordered = np.sort(keys, kind="stable")
    is_first = np.ones(len(ordered), np.bool_)
    is_first[1:] = ordered[1:] != ordered[:-1]
    return ordered[is_first]


def find(ordered: SortKeys, wanted: SortKeys) -> Indices:
    """The index of each wanted key among the ordered ones, or len(ordered) if it is absent."""
    indices = ordered.searchsorted(wanted)
    if len(ordered):
        indices[ordered.take(indices, mode="clip") != wanted] = len(ordered)
    return indices
