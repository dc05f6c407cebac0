"""Keeping many results, as an undo history does, keeps little besides their cells."""

import gc

import numpy as np
import pytest
from support.engines import forget_memos

import sparselife as sl
from sparselife.core.pattern import storage_of
from sparselife.engines.hashlife.memo import Memo

GUN = sl.library["gosper glider gun"]


def test_results_of_many_rules_and_runs_hold_one_memo_between_them():
    def memos():
        return sum(type(thing) is Memo for thing in gc.get_objects())

    forget_memos()
    gc.collect()
    others = memos()
    kept = [
        sl.evolve("glider", 10**9 + n, rule=rule, engine=engine)
        for n, rule in enumerate(["B3/S23", "B36/S23", "B38/S23", "B3/S23"])
        for engine in ("auto", "hashlife")
    ]
    assert [result.population for result in kept] == [5] * 8
    assert memos() == others + 1


def arrays_of(storage):
    for value in vars(storage).values():
        items = value if isinstance(value, list) else [value]
        yield from (item for item in items if isinstance(item, np.ndarray))


@pytest.mark.parametrize(
    ("engine", "times"), [("tally", 1), ("tiles", 1), ("tiles", 70), ("hashlife", 4)]
)
def test_a_result_is_no_view_of_a_larger_working_array(engine, times):
    start = sl.soup(100, 100, 0.03, seed=1) | GUN
    result = sl.evolve(start, times, engine=engine)
    for pattern in (result, result.cropped((0, -9, 9, 0)), result & GUN):
        assert pattern.bounds
        arrays = list(arrays_of(storage_of(pattern)))
        assert arrays
        for array in arrays:
            assert array.base is None or array.base.nbytes <= array.nbytes
