"""auto, progress, interrupts and the memory budget."""

import itertools
import math
import random
from contextlib import contextmanager

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.engines import forget_memos, without_numba
from support.examples import examples

import sparselife as sl
from sparselife.board.board import Board
from sparselife.core import progress
from sparselife.core.pattern import storage_of, with_storage
from sparselife.engines import auto, costs, evolution, fast
from sparselife.engines.hashlife import HashLifeRun
from sparselife.engines.hashlife.quadtree import Quadtree
from sparselife.engines.tiles import Tiles
from sparselife.engines.tiles.engine import TileRun

GUN = sl.library["gosper glider gun"]
ENGINES = ["auto", "tally", "tiles", "hashlife"]


@contextmanager
def counted():
    """The cost of each engine's work within this, without Numba."""
    spent = {TileRun: 0.0, HashLifeRun: 0.0}

    def counting(kind, work):
        def counting_work(run):
            before = run.cost
            work(run)
            spent[kind] += run.cost - before

        return counting_work

    forget_memos()
    with pytest.MonkeyPatch.context() as patch, without_numba():
        for kind in spent:
            patch.setattr(kind, "work", counting(kind, kind.work))
        yield spent


def as_quadtree(pattern):
    return with_storage(pattern, Quadtree.of(storage_of(pattern)))


@pytest.mark.parametrize(
    ("pattern", "times", "best"),
    [
        (GUN, 10**9, "hashlife"),
        (sl.Pattern([(0, 0)], rule="B12345678/S012345678"), 4000, "hashlife"),
        (sl.soup(100, 100, seed=1), 600, "tiles"),
        (as_quadtree(sl.soup(100, 100, seed=1)), 600, "tiles"),
    ],
    ids=["gun", "growing square", "soup", "soup as a quadtree"],
)
def test_auto_costs_little_more_than_the_best_engine(pattern, times, best):
    with counted() as fixed:
        expected = sl.evolve(pattern, times, engine=best)
    with counted() as chosen:
        result = sl.evolve(pattern, times)
    assert result == expected
    assert isinstance(storage_of(result), Tiles if best == "tiles" else Quadtree)
    assert sum(chosen.values()) < 1.5 * sum(fixed.values()) + 0.03


@pytest.mark.native
@pytest.mark.parametrize(("start", "times"), [(0, 12_000), (1500, 12_000), (1500, 1680)])
def test_compiled_tiles_hand_over_a_pattern_that_fills_space(start, times):
    assert fast.load(fast.HASHLIFE)
    square = sl.evolve([(0, 0)], start, rule="B12345678/S012345678", engine="tiles")
    later = sl.evolve(square, times)
    assert later.population == (2 * (start + times) + 1) ** 2
    assert isinstance(storage_of(later), Quadtree)


def test_auto_learns_across_calls_too_short_to_teach_it_alone():
    with counted():
        results = list(itertools.accumulate([128] * 40, sl.evolve, initial=GUN))
    kinds = [type(storage_of(result)) for result in results[1:]]
    assert (kinds[0], kinds[-2:]) == (Tiles, [Quadtree, Quadtree])
    assert results[-1] == sl.evolve(GUN, 128 * 40, engine="tiles")


@examples(25)
@given(st.sampled_from(["B3/S23", "B03/S23", "B0123478/S01234678"]), st.integers(0, 2**32))
def test_however_often_auto_changes_its_mind_the_result_is_the_same(rule, seed):
    draw = random.Random(seed)
    start, times = sl.soup(10, 10, seed=seed).replace(rule=rule), draw.randrange(64, 100)
    offsets = [0, 3, times, times + 1, 2 * times]
    expected = [sl.evolve(start, offset, engine="tiles") for offset in offsets]
    with pytest.MonkeyPatch.context() as patch, without_numba():
        patch.setattr(auto.AutoRun, "_allowance", lambda _: draw.choice([-1, 0.001, 1, 1, 1]))
        patch.setattr(costs, "tile_conversion", lambda _: draw.random())
        assert sl.evolve(sl.evolve(start, times), times) == expected[-1]
        counts = list(evolution.populations(start, offsets))
    assert counts == [pattern.population for pattern in expected]


def test_populations_along_one_run_of_hashlife():
    offsets = [30 * n for n in (2, 1000, 1001, 10**5, 10**9)]
    first = sl.evolve(GUN, 60, engine="tally").population
    assert list(evolution.populations(GUN, offsets)) == [first + (n - 60) // 6 for n in offsets]


@pytest.fixture
def budget():
    before = sl.memory_budget()
    yield sl.set_memory_budget
    sl.set_memory_budget(before)


def test_auto_takes_the_engine_that_fits_the_budget(budget):
    fleet = sl.Pattern((x + 128 * n, y) for x, y in sl.library["glider"] for n in range(300))
    soup = as_quadtree(sl.soup(16, 16, seed=1).moved(16, 32))
    expected = sl.evolve(soup, 20, engine="tiles")
    for size, pattern, misfit, later in [
        (2**20, fleet, "tiles", fleet.moved(5, -5)),
        (20_000, soup, "hashlife", expected),
    ]:
        budget(size)
        with pytest.raises(sl.LimitError, match="set_memory_budget"):
            sl.evolve(pattern, 20, engine=misfit)
        result = sl.evolve(pattern, 20)
        budget(2**30)
        assert result == later


@pytest.mark.parametrize("engine", ENGINES)
def test_every_engine_keeps_to_the_budget(budget, engine):
    budget(100_000)
    with pytest.raises(sl.LimitError, match="memory budget is 100,000 bytes"):
        sl.evolve(sl.soup(20, 20, seed=1), 5000, rule="B2/S", engine=engine)


@pytest.mark.parametrize(("size", "error"), [(0, ValueError), ("1 GB", TypeError)])
def test_a_bad_budget_changes_nothing(size, error):
    with pytest.raises(error, match="in bytes"):
        sl.set_memory_budget(size)
    assert sl.memory_budget() == 2**30


def reporting_to(monkeypatch, report):
    monkeypatch.setattr(evolution, "progress", contextmanager(lambda *_: (yield report)))


@pytest.mark.parametrize(
    ("engine", "rule", "times"),
    [
        *((engine, "B3/S23", 256 if engine == "tally" else 4096) for engine in ENGINES),
        ("auto", "B3/S23:T50,50", 10**9),
        ("auto", "B3/S23:P200,200", 1000),
    ],
)
def test_progress_comes_in_parts_that_add_up(monkeypatch, engine, rule, times):
    parts = []
    reporting_to(monkeypatch, parts.append)
    forget_memos()
    with without_numba():
        sl.evolve(GUN, times, rule=rule, engine=engine)
    assert sum(parts) == times
    assert min(parts) >= 0
    assert max(parts) < times


@pytest.mark.parametrize("engine", ENGINES)
def test_an_interrupt_spoils_nothing(monkeypatch, engine):
    def interrupt(_):
        raise KeyboardInterrupt

    start = sl.evolve("r-pentomino", 50, engine=engine)
    with monkeypatch.context() as patch:
        reporting_to(patch, interrupt)
        with pytest.raises(KeyboardInterrupt):
            sl.evolve(start, 10**6, engine=engine)
    assert sl.evolve(start, 50, engine=engine) == sl.evolve("r-pentomino", 100, engine="tally")


def test_a_long_step_shows_a_bar_but_play_does_not(monkeypatch, capsys):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    monkeypatch.setattr(progress, "_in_notebook", lambda: True)
    assert Board.of(GUN).played(4096, deadline=math.inf).generation == 4096
    assert capsys.readouterr().out == ""
    Board.of(GUN).stepped(4096)
    assert "Evolving" in capsys.readouterr().out
