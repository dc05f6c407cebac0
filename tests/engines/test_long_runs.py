"""auto, progress, interrupts and the memory budget."""

import itertools
import random
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.examples import examples

import sparselife as sl
from sparselife.board.board import Board
from sparselife.core import progress
from sparselife.core.pattern import storage_of, with_storage
from sparselife.engines import auto, evolution, fast, hashlife, runs
from sparselife.engines.hashlife import HashLifeRun
from sparselife.engines.hashlife.quadtree import Quadtree
from sparselife.engines.tiles import Tiles

GUN = sl.library["gosper glider gun"]
ENGINES = ["auto", "tally", "tiles", "hashlife"]


@contextmanager
def priced(tiles, hashlife, tile_call=0.0):
    """A clock on which tiles take so long a generation, and HashLife so long a piece of work."""
    clock = SimpleNamespace(now=0.0, tiles=0.0, hashlife=0.0)
    advance, work = runs.tile_engine.advance, HashLifeRun.work

    def tile_slice(pattern, times, *more, **options):
        cost = tile_call + tiles() * times
        clock.now, clock.tiles = clock.now + cost, clock.tiles + cost
        return advance(pattern, times, *more, **options)

    def hashlife_piece(run):
        cost = hashlife()
        clock.now, clock.hashlife = clock.now + cost, clock.hashlife + cost
        work(run)

    with pytest.MonkeyPatch.context() as patch, fast.turned_off():
        patch.setattr(runs.tile_engine, "advance", tile_slice)
        patch.setattr(HashLifeRun, "work", hashlife_piece)
        for module in (auto, runs):
            patch.setattr(module, "perf_counter", lambda: clock.now)
        yield clock


def as_quadtree(pattern):
    return with_storage(pattern, Quadtree.of(storage_of(pattern)))


def test_auto_leaves_tiles_when_hashlife_is_faster():
    with priced(tiles=lambda: 1e-4, hashlife=lambda: 1e-3) as clock:
        result = sl.evolve(GUN, 10**9)
    assert isinstance(storage_of(result), Quadtree)
    assert clock.tiles < clock.hashlife


def test_auto_leaves_hashlife_when_tiles_are_faster():
    with priced(tiles=lambda: 1e-6, hashlife=lambda: 0.02):
        result = sl.evolve(as_quadtree(sl.soup(40, 40, seed=1)), 2000)
    assert isinstance(storage_of(result), Tiles)


def test_trials_that_lose_take_a_small_share_of_the_time():
    with priced(tiles=lambda: 1e-3, hashlife=lambda: 0.02) as clock:
        result = sl.evolve(sl.soup(60, 60, seed=1), 4000)
    assert isinstance(storage_of(result), Tiles)
    assert 0 < clock.hashlife < clock.tiles / 5


def test_a_short_run_is_tried_on_hashlife_too():
    with priced(tiles=lambda: 1e-5, hashlife=lambda: 1e-5) as clock:
        sl.evolve(GUN, 10**4)
    assert clock.now < 0.01


def test_the_cost_of_a_call_does_not_make_tiles_look_slow():
    with priced(tiles=lambda: 1e-5, hashlife=lambda: 0, tile_call=2e-3):
        run = runs.tile_run(GUN, 10**6)
        run.seconds = 2e-3
        for _ in range(3):
            run.work()
    assert run.rate > 0.5 / 1e-5


def test_auto_learns_across_calls_too_short_to_teach_it_alone():
    with priced(tiles=lambda: 1e-4, hashlife=lambda: 1e-5):
        results = list(itertools.accumulate([64] * 30, sl.evolve, initial=GUN))
    kinds = [type(storage_of(result)) for result in results[1:]]
    assert (kinds[0], kinds[-2:]) == (Tiles, [Quadtree, Quadtree])
    assert results[-1] == sl.evolve(GUN, 64 * 30, engine="tiles")


@examples(25)
@given(st.sampled_from(["B3/S23", "B03/S23", "B0123478/S01234678"]), st.integers(0, 2**32))
def test_however_often_auto_changes_its_mind_the_result_is_the_same(rule, seed):
    draw = random.Random(seed)
    start, times = sl.soup(10, 10, seed=seed).replace(rule=rule), draw.randrange(5, 60)
    with priced(lambda: 10 ** draw.uniform(-3, 1), lambda: 10 ** draw.uniform(-3, 1)):
        result = sl.evolve(sl.evolve(start, times), times)
    assert result == sl.evolve(start, 2 * times, engine="tiles")


@pytest.fixture
def budget():
    before = sl.memory_budget()
    yield sl.set_memory_budget
    sl.set_memory_budget(before)


def test_auto_takes_the_engine_that_fits_the_budget(budget):
    fleet = sl.Pattern((x + 128 * n, y) for x, y in sl.library["glider"] for n in range(300))
    soup = as_quadtree(sl.soup(250, 250, seed=1))
    expected = sl.evolve(soup, 20, engine="tiles")
    for size, pattern, misfit, later in [
        (2**20, fleet, "tiles", fleet.moved(5, -5)),
        (150_000, soup, "hashlife", expected),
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
    hashlife.clear_cache()
    with fast.turned_off():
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
    assert Board(GUN, GUN, stride=4096).played(4096, deadline=0).pattern.generation == 4096
    assert capsys.readouterr().out == ""
    Board.of(GUN).stepped(4096)
    assert "Evolving" in capsys.readouterr().out
