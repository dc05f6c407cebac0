"""Cells given as a dictionary or a DataFrame."""

from collections import Counter

import numpy as np
import pytest

import sparselife as sl


class Frame:
    """What pandas and Polars have in common: `columns`, and a column by its name."""

    def __init__(self, **columns):
        self._columns = columns

    @property
    def columns(self):
        return list(self._columns)

    def __getitem__(self, name):
        return self._columns[name]


def test_false_is_dead_and_a_count_of_zero_is_not():
    cells = {(0, 0): True, (1, 0): False, (2, 0): np.False_, (3, 0): np.True_, (4, 0): 0}
    assert sl.Pattern(cells) == {(0, 0), (3, 0), (4, 0)}
    assert sl.Pattern(Counter({(0, 0): 0, (1, 0): 3})) == {(0, 0), (1, 0)}


def test_a_frame_is_read_by_the_names_of_its_columns():
    assert sl.Pattern(Frame(age=[0.5, 2], y=[5, 6], x=[1, 2])) == {(1, 5), (2, 6)}
    assert sl.Pattern(Frame(x=[], y=[])) == set()


def test_a_frame_that_holds_no_cells_is_refused():
    with pytest.raises(TypeError, match=r"one column 'x' and one 'y', not \['row', 'column'\]"):
        sl.Pattern(Frame(row=[1], column=[2]))
    with pytest.raises(TypeError, match="holds integers, not float64"):
        sl.Pattern(Frame(x=[1.5], y=[2]))
