from collections import Counter

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

import sparselife as sl
from sparselife.core.pattern import convert_storage
from sparselife.engines.density import block_counts
from sparselife.engines.hashlife.quadtree import Quadtree
from sparselife.engines.tiles import Tiles

near = st.integers(-150, 150)
coordinate = near | near | st.sampled_from([-(2**52), 2**52, 2**52 - 1, 10**9])


@given(
    cells=st.sets(st.tuples(coordinate, coordinate), max_size=60),
    corner=st.tuples(st.integers(-20, 1), st.integers(-20, 1)),
    size=st.tuples(st.integers(0, 40), st.integers(0, 40)),
    shift=st.integers(0, 8) | st.integers(0, 53),
    form=st.sampled_from([lambda listed: listed, Tiles.of, Quadtree.of]),
)
def test_each_block_counts_its_members(cells, corner, size, shift, form):
    (left, bottom), (columns, rows) = corner, size
    pattern = sl.Pattern(cells)
    convert_storage(pattern, form)
    tally = Counter((x >> shift, y >> shift) for x, y in cells)
    counts = block_counts(pattern, left, bottom, columns, rows, shift)
    assert (counts.shape, counts.dtype) == ((rows, columns), np.float32)
    assert counts.tolist() == [
        [tally[left + i, bottom + j] for i in range(columns)] for j in range(rows)
    ]
