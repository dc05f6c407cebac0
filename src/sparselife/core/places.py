"""One sortable number for a pair of integers.

Two coordinates of 53 bits do not fit an int64. They do fit the halves of a complex number, exactly,
and numpy orders those by real part first. So the *place* of (x, y) is -y + xi, sorted places are in
reading order, and adding the place of (dx, dy) moves by that much.
"""

import numpy as np
from numpy.typing import NDArray

Places = NDArray[np.complex128]
Integers = NDArray[np.int64]
# What numpy indexes with, and its default integer. Under Pyodide it has only 32 bits, so a
# coordinate, a population or a packed pair must be made int64 explicitly.
Indices = NDArray[np.intp]


def place(x: int, y: int) -> complex:
    return complex(-y, x)


def places_of(xs: Integers, ys: Integers) -> Places:
    places = np.empty(len(xs), np.complex128)
    places.real = -ys
    places.imag = xs
    return places


def pairs_at(places: Places) -> Integers:
    """The (n, 2) array of (x, y) that the places stand for."""
    pairs = np.empty((len(places), 2), np.int64)
    pairs[:, 0] = places.imag
    pairs[:, 1] = -places.real
    return pairs


def distinct(places: Places) -> Places:
    """The places in order, each once."""
    # The stable sort takes linear time on input that is a few sorted runs, as ours mostly is.
    ordered = np.sort(places, kind="stable")
    is_first = np.ones(len(ordered), np.bool_)
    is_first[1:] = ordered[1:] != ordered[:-1]
    return ordered[is_first]


def find(ordered: Places, wanted: Places) -> Indices:
    """The index of each wanted place among the ordered ones, or len(ordered) if it is absent."""
    indices = ordered.searchsorted(wanted)
    if len(ordered):
        indices[ordered.take(indices, mode="clip") != wanted] = len(ordered)
    return indices
