"""HashLife against the other engines and Golly, in Python and under Numba."""

import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.engines import forget_memos, without_numba
from support.examples import examples
from support.golly import golly_run, needs_bgolly

import sparselife as sl
from sparselife.core.pattern import storage_of
from sparselife.engines import costs, hashlife
from sparselife.engines.density import block_counts
from sparselife.engines.hashlife import memo
from sparselife.engines.hashlife.quadtree import Quadtree
from sparselife.engines.tiles import tiles_of

GUN = sl.library["gosper glider gun"]
# Backgrounds that stay dead, flash, come alive for good, and keep whichever they have.
RULES = ["B3/S23", "B36/S23", "B2-a/S12", "B03/S23", "B0123478/S01234678", "B3678/S34678"]


@pytest.fixture(params=["python", pytest.param("numba", marks=pytest.mark.native)], scope="module")
def kernel(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(costs, "LOADING_NUMBA", 0)
        patch.setattr(costs, "COMPILING_A_RULE", 0)
        with without_numba() if request.param == "python" else nullcontext():
            assert bool(hashlife.HashLifeRun(GUN, 1)._memo.compiled) == (request.param == "numba")
            yield


def hashed(cells, times, **options):
    return sl.evolve(cells, times, engine="hashlife", **options)


def gun_population(generation):
    """The gun adds a glider of 5 cells every 30 generations."""
    periods, phase = divmod(generation - 60, 30)
    return sl.evolve(GUN, 60 + phase, engine="tally").population + 5 * periods


@examples(30)
@given(st.sampled_from(RULES) | st.binary(min_size=64, max_size=64), st.integers(0, 2**32))
def test_successive_runs_agree_with_tiles(kernel, rule, seed):
    draw = random.Random(seed)
    far = draw.choice([0, 0, 10**6, 2**52 - 999])
    soup = sl.soup(12, 12, seed=seed).moved(draw.randint(-40, 40) - far, draw.randint(-40, 40))
    ours = theirs = soup.replace(rule=rule, background=draw.random() < 0.5)
    for times in draw.choices([1, 2, 3, 4, 8, 13, 16, 32], k=3):
        ours, theirs = hashed(ours, times), sl.evolve(theirs, times, engine="tiles")
        assert (list(ours), ours.background) == (list(theirs), theirs.background)


@pytest.mark.parametrize("rule", RULES)
def test_one_memo_serves_either_background_and_any_step(kernel, rule):
    soup, kept = sl.soup(10, 10, seed=5).replace(rule=rule), []
    for times in (8, 1, 2, 5, 1, 8):
        for background in (False, True):
            start = soup.replace(background=background)
            kept.append(hashed(start, times))
            assert kept[-1] == sl.evolve(start, times, engine="tally")


@needs_bgolly
@pytest.mark.parametrize(("name", "times"), [("r-pentomino", 1500), ("gosper glider gun", 5003)])
def test_long_runs_agree_with_golly(kernel, name, times):
    start = sl.library[name]
    assert hashed(start, times) == golly_run(start.to_text("macrocell"), times, "HashLife")


@pytest.mark.native
def test_a_trillion_generations_need_no_numba():
    code = (
        "import sys, sparselife as sl; sys.modules['numba'] = None;"
        "print(sl.evolve('gosper glider gun', 10**12).population)"
    )
    assert int(subprocess.check_output([sys.executable, "-c", code])) == gun_population(10**12)


def test_a_result_too_large_to_list_answers_and_takes_edits():
    stream = hashed(GUN, 30 * 2**35)
    x_min, _, _, y_max = stream.bounds
    near = (x_min, y_max - 99, x_min + 99, y_max)
    assert stream.cropped(near) == sl.evolve(GUN, 900, engine="tiles").cropped(near)
    edited = (stream | {(-99, 7)}) - GUN
    assert isinstance(storage_of(edited), Quadtree)
    assert edited.population == stream.population + 1 - GUN.population
    assert stream ^ edited == GUN | {(-99, 7)}
    assert sl.parse(stream.to_text("macrocell")) == stream
    assert block_counts(stream, -1, -1, 2, 2, 53).sum() == pytest.approx(stream.population)
    assert "<img " in stream._repr_html_()
    for listing in (list, set, hash, np.asarray, sl.Pattern.to_text, lambda p: p.moved(1, 0)):
        with pytest.raises(sl.LimitError):
            listing(stream)


@pytest.mark.parametrize("times", [10**12, 10**12 + 1])
@pytest.mark.parametrize("background", [False, True])
def test_a_flashing_background_takes_long_steps(kernel, times, background):
    rule = sl.Rule.from_function(lambda alive, _: not alive)
    start = GUN.replace(rule=rule, background=background)
    assert hashed(start, times) == sl.evolve(start, times % 2, engine="tally")


def test_a_population_past_64_bits():
    # This rule fills a square that grows by a cell each way in each generation.
    square = hashed([(0, 0)], 2**40, rule="B12345678/S012345678")
    assert square.population == (2**41 + 1) ** 2
    assert square
    assert square - {(5, 5)} < square == square | {(5, 5)}
    with pytest.raises(sl.LimitError, match="population"):
        len(square)


def test_tiles_of_a_result_leave_it_a_quadtree():
    result = hashed(GUN, 1000)
    assert tiles_of(result).coordinates().tolist() == np.asarray(result).tolist()
    assert isinstance(storage_of(result), Quadtree)


def test_collection_spoils_neither_the_run_nor_earlier_results(kernel, monkeypatch):
    collections = []
    collect = memo.Memo._collect
    monkeypatch.setattr(
        memo.Memo, "_collect", lambda *args, **how: collections.append(collect(*args, **how))
    )
    expected = [sl.evolve("r-pentomino", times, engine="tiles") for times in (100, 612)]
    monkeypatch.setattr("sparselife.core.memory._budget", 80 * 1000)
    forget_memos()
    early = hashed("r-pentomino", 100)
    assert [early, hashed(early, 512)] == expected
    assert len(collections) > 3


def test_past_the_budget_comes_an_error_and_the_next_run_is_sound(kernel, monkeypatch):
    monkeypatch.setattr("sparselife.core.memory._budget", 80 * 1000)
    with pytest.raises(sl.LimitError, match="nodes of HashLife need"):
        hashed(sl.soup(20, 20, seed=1), 4096, rule="B2/S")
    assert hashed("glider", 40) == sl.library["glider"].moved(10, -10)


@pytest.mark.native
def test_threads_do_not_disturb_each_other(kernel):
    soups = [sl.soup(16, 16, seed=seed).replace(rule=RULES[seed % 2]) for seed in range(8)]
    with without_numba():
        expected = [sl.evolve(soup, 96, engine="tiles") for soup in soups]

    def in_thirds(soup):
        return hashed(hashed(hashed(soup, 32), 32), 32)

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(in_thirds, soups)) == expected


@pytest.mark.native
def test_the_memo_goes_with_the_last_result():
    code = """
import gc, sparselife as sl
from sparselife.engines.hashlife.memo import Memo
memos = lambda: sum(isinstance(thing, Memo) for thing in gc.get_objects())
result = sl.evolve('glider', 1000, engine='hashlife')
print(memos())
del result
print(memos())
"""
    assert subprocess.check_output([sys.executable, "-c", code]).split() == [b"1", b"0"]
