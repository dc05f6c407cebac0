"""Coordinates as numpy.savetxt writes them by default, in scientific notation."""

import io

import numpy as np
import pytest

import sparselife as sl

CELLS = sl.library["glider"].moved(-1, 0) | {(1234567, -10)}


def saved(array, **options):
    text = io.StringIO()
    np.savetxt(text, array, **options)
    return text.getvalue()


@pytest.mark.parametrize("delimiter", [",", " "])
def test_coordinates_read_as_they_do_in_integers(delimiter):
    cells, header = np.asarray(CELLS), f"x{delimiter}y"
    assert sl.parse(saved(cells, delimiter=delimiter, header=header, comments="")) == CELLS
    assert sl.parse(saved(cells, delimiter=delimiter)) == CELLS.flipped("y")


@pytest.mark.parametrize("number", ["1.5e+00", "1.23457E+11", "1.0e-01"])
def test_a_fraction_or_a_rounded_number_is_refused(number):
    with pytest.raises(ValueError, match="Line 3"):
        sl.parse(f"x,y\n1,2\n{number},4\n")


def test_a_dense_array_two_cells_wide_is_no_list_of_coordinates():
    rows = [[1, 0], [1, 1], [0, 1]]
    assert sl.parse(saved(rows)) == sl.Pattern.from_dense(rows)
