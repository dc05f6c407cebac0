"""Cells given as a dictionary, a DataFrame or a sparse matrix; and as a window or a plot."""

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


class Sparse:
    """What is used of SciPy's coordinate format. It cannot be made dense."""

    shape = 2 * 10**9, 9
    ndim, dtype = 2, np.dtype(np.int8)

    def __init__(self, entries):
        self._places = np.array(list(entries), np.int32)
        self.data = np.array(list(entries.values()), self.dtype)

    def tocoo(self, copy):
        return self

    def sum_duplicates(self):
        pass

    def nonzero(self):
        return tuple(self._places[self.data != 0].T)


@pytest.mark.parametrize(
    ("alive", "dead"),
    [(True, False), (np.True_, np.False_), (1, 0), (1.0, 0.0), (255, 0), ("Alive", "Dead"), "#."],
)
def test_a_cell_that_is_marked_dead_is_dead(alive, dead):
    assert sl.Pattern({(0, 0): alive, (1, 0): dead}) == {(0, 0)}
    for name in ("alive", "is_alive", "State", "cellState", "value", "STATUS"):
        frame = Frame(x=[0, 1], y=[0, 0], age=[0, 1], **{name: [alive, dead]})
        assert sl.Pattern(frame) == {(0, 0)}
    assert sl.Pattern(Frame(x=[0, 1], y=[0, 0], is_dead=[alive, dead])) == {(1, 0)}


def test_a_count_of_zero_is_not_dead():
    assert sl.Pattern({(0, 0): 3, (1, 0): 0, (2, 0): False}) == {(0, 0), (1, 0)}
    assert sl.Pattern(Counter({(0, 0): 0, (1, 0): 1})) == {(0, 0), (1, 0)}


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"state": [1, 2]}, "'state' has '2', which says neither alive nor dead"),
        ({"alive": [1, float("nan")]}, "'alive' has 'nan'"),
        ({"alive": [1, 0], "dead": [1, 0]}, "'alive' and 'dead' disagree"),
        ({"lit": [True, False]}, "'lit' may mark some rows as dead"),
    ],
)
def test_a_column_that_may_mark_rows_dead_is_never_ignored(columns, message):
    with pytest.raises(ValueError, match=message):
        sl.Pattern(Frame(x=[0, 1], y=[0, 0], **columns))


def test_a_frame_is_read_by_the_names_of_its_columns():
    assert sl.Pattern(Frame(age=[0.5, 2], y=[5, 6], x=[1, 2])) == {(1, 5), (2, 6)}
    assert sl.Pattern(Frame(x=[], y=[])) == set()


def test_a_frame_that_holds_no_cells_is_refused():
    with pytest.raises(TypeError, match=r"one column 'x' and one 'y', not \['row', 'column'\]"):
        sl.Pattern(Frame(row=[1], column=[2]))
    with pytest.raises(TypeError, match="holds integers, not float64"):
        sl.Pattern(Frame(x=[1.5], y=[2]))


def test_a_sparse_matrix_is_read_as_a_dense_array_is():
    matrix = Sparse({(0, 1): 1, (10**9, 2): 1, (5, 5): 0})
    assert sl.Pattern.from_dense(matrix) == {(1, 0), (2, -(10**9))}
    with pytest.raises(TypeError, match="from_dense"):
        sl.Pattern(matrix)
    with pytest.raises(ValueError, match="only 1 and 0"):
        sl.Pattern.from_dense(Sparse({(0, 0): 2}))


def test_a_window_keeps_its_size_whatever_is_in_it():
    window = (-1, 0, 2, 1)
    cells = sl.Pattern([(-1, 1), (2, 0), (0, 0), (3, 0), (0, -(10**12))])
    assert cells.to_dense(window).tolist() == [[1, 0, 0, 0], [0, 1, 0, 1]]
    assert sl.Pattern().to_dense(window).tolist() == [[0] * 4] * 2
    assert cells.to_dense((2**70, 0, 2**70, 0)).tolist() == [[0]]
    with pytest.raises(ValueError, match="minimum over its maximum"):
        cells.to_dense((1, 0, 0, 0))
    with pytest.raises(sl.LimitError, match="smaller bounds"):
        cells.to_dense((0, 0, 10**6, 10**6))


@pytest.mark.native
@pytest.mark.parametrize("background", [False, True])
def test_a_plot_is_dark_on_the_live_cells(background):
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure

    canvas = FigureCanvasAgg(Figure(figsize=(2, 2)))
    ax = canvas.figure.subplots()
    glider = sl.Pattern("glider", background=background).moved(-7, 20)
    assert glider.plot(ax) is ax
    canvas.draw()
    pixels = np.asarray(canvas.buffer_rgba())[::-1, :, 0]
    for x, y in np.ndindex(5, 5):
        column, row = ax.transData.transform((x - 7.5, y + 17.5)).astype(int)
        assert (pixels[row, column] < 128) == glider.is_alive(x - 8, y + 17)
    assert not ax.yaxis_inverted()

    (glider | {(10**12, 0)}).plot(ax)
    assert ax.get_xlim()[1] > 10**12
