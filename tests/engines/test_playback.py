"""Play: one run, taken in slices of time."""

import gc
import math
from itertools import zip_longest

import pytest
from support.engines import forget_memos, without_numba

import sparselife as sl
from sparselife.board import board as boards
from sparselife.board.board import Board
from sparselife.core.pattern import storage_of, with_storage
from sparselife.engines import playback
from sparselife.engines.hashlife import HashLifeRun
from sparselife.engines.hashlife.memo import Memo
from sparselife.engines.hashlife.quadtree import Quadtree
from sparselife.engines.tiles.engine import TileRun

GUN = sl.library["gosper glider gun"]
SOUP = sl.soup(40, 40, seed=1)


@pytest.fixture(autouse=True)
def slow_machine(monkeypatch):
    """One on which any piece of work takes the whole slice."""
    monkeypatch.setattr(playback, "_LONGEST_SLICE_SECONDS", 0)
    monkeypatch.setattr(boards, "_IDLE_SECONDS", math.inf)
    forget_memos()
    with without_numba():
        yield


def shown(board, generation, most_calls=500):
    """The board after each call, on the way to that generation."""
    for _ in range(most_calls):
        yield (board := board.played(generation, deadline=0))
        if board.generation == generation:
            return
    pytest.fail(f"Play got only to generation {board.generation}.")


def fleet_of_guns():
    """1,024 guns in a row, too far apart to meet, as a macrocell file would give them."""
    fleet = with_storage(GUN, Quadtree.of(storage_of(GUN)))
    for doubling in range(10):
        fleet |= fleet.moved(2**14 << doubling, 0)
    return fleet


def test_a_great_pattern_gets_to_hashlife_unaided(monkeypatch):
    fleet = Board.of(fleet_of_guns())
    monkeypatch.setattr(TileRun, "work", lambda _: pytest.fail("Tiles would take minutes."))
    *_, first = shown(fleet, 1)  # The page begins by asking for one generation.
    *_, last = shown(first, 8193)
    assert last.pattern.population == 1024 * sl.evolve(GUN, 8193, engine="hashlife").population


@pytest.mark.parametrize(
    ("pattern", "generation"),
    [
        (GUN, 10**6),
        (SOUP, 500),
        (SOUP.replace(rule="B03/S23"), 277),
        (SOUP.replace(rule="Life:T40,40"), 50),
        (SOUP.replace(rule="Life:K300*,60"), 70),
        (sl.Pattern("glider", rule="Life:T8,8"), 10**12),
    ],
    ids=["gun", "soup", "flashing", "small grid", "large grid", "a grid that repeats"],
)
def test_each_board_on_the_way_is_right(pattern, generation):
    on_the_way = list(dict.fromkeys(shown(Board.of(pattern), generation)))
    assert len(on_the_way) > 2
    for board in on_the_way[:: len(on_the_way) // 6 + 1] + on_the_way[-1:]:
        assert board.pattern == sl.evolve(pattern, board.generation)
        assert board.start is pattern


def test_two_boards_in_turn_each_keep_their_run(monkeypatch):
    starts, start = [], HashLifeRun.__init__
    monkeypatch.setattr(HashLifeRun, "__init__", lambda *args: starts.append(start(*args)))
    gliders = [Board.of(sl.Pattern("glider", rule=rule)) for rule in ("Life", "HighLife")]
    turns = zip_longest(*(shown(board, 2**40) for board in gliders))
    last = [[*filter(None, each)][-1] for each in zip(*turns, strict=True)]
    assert [board.pattern.population for board in last] == [5, 5]
    assert len(starts) == 2


def test_play_stops_where_it_is_last_asked_to():
    board = next(board for board in shown(Board.of(GUN), 10**6) if board.generation)
    assert board.played(board.generation + 1, math.inf).pattern == sl.evolve(board.pattern)
    assert board.played(board.generation, math.inf) is board


def test_paused_boards_do_not_each_keep_a_memo(monkeypatch):
    def memos():
        gc.collect()
        return sum(type(thing) is Memo for thing in gc.get_objects())

    monkeypatch.setattr(boards, "_IDLE_SECONDS", -1)
    others = memos()
    paused = [Board.of(GUN.moved(x, 0)).played(10**9, deadline=0) for x in range(5)]
    assert all(board.generation < 10**9 for board in paused)
    assert memos() <= others + 1
