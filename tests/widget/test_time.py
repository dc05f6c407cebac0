"""`time`: a generation that travels when it is assigned, so that it can be linked."""

import random

import ipywidgets as widgets
import pytest
from support.wire import post
from traitlets import TraitError

import sparselife as sl

MUTANT = sl.Rule("B3/S23").with_entry(False, 132, True)


@pytest.fixture
def pair():
    boards = sl.Life("glider"), sl.Life("glider", rule=MUTANT)
    widgets.link(*((board, "time") for board in boards))
    return boards


def test_a_slider_scrubs_and_follows():
    life, slider = sl.Life("r-pentomino"), widgets.IntSlider(max=400)
    widgets.link((slider, "value"), (life, "time"))
    for value in random.Random(1).sample(range(400), 12):
        slider.value = value
        assert (life.generation, life.cells) == (value, sl.evolve("r-pentomino", value))
    life.reset()
    assert slider.value == 0
    life.step(500)
    assert (slider.value, life.time) == (400, 500)


def test_a_drag_of_the_slider_is_one_step_to_undo():
    life, slider = sl.Life("r-pentomino"), widgets.IntSlider(max=400)
    widgets.link((slider, "value"), (life, "time"))
    life.toggle(9, 9)
    for value in [*range(1, 60), 40]:
        slider.value = value
    life.toggle(20, 20)
    for value in range(41, 50):
        slider.value = value
    undone = []
    for _ in range(4):
        life.undo()
        undone.append((slider.value, (9, 9) in life.cells, (20, 20) in life.cells))
    assert undone == [(40, False, True), (40, False, False), (0, True, False), (0, False, False)]


def test_linked_boards_stay_in_step_whichever_moves(pair):
    rng = random.Random(2)
    for number in range(1, 60):
        life = rng.choice(pair)
        edit = {"kind": rng.choice(["advance", "seek", "back"]), "to": rng.randrange(60)}
        moves = [life.step, life.reset, life.undo, life.redo]
        if rng.random() < 0.3:
            rng.choice(moves)()
        else:
            post(life, edit, first=number, seen=10**6)
        for board in pair:
            assert (board.time, board.generation) == (life.time, life.time)
            assert board.cells == sl.evolve("glider", life.time, rule=board.rule)


def test_a_run_of_play_is_one_step_to_undo_on_the_board_that_follows(pair):
    leader, follower = pair
    follower.toggle(9, 9)
    for number in range(1, 6):
        post(leader, {"kind": "advance", "to": 3 * number, "action": 1, "play": True}, first=number)
    assert follower.time == 15
    follower.undo()
    assert (leader.time, follower.time, (9, 9) in follower.cells) == (0, 0, True)


@pytest.mark.parametrize("value", [4, -1, 7.0, "7", None, True, 2**53])
def test_a_bad_time_changes_nothing(value):
    life = sl.Life("glider", generation=5)
    with pytest.raises(TraitError, match="Cannot set time"):
        life.time = value
    assert (life.time, life.cells) == (5, sl.library["glider"])


def test_an_error_in_a_held_block_takes_the_travel_back():
    life = sl.Life("glider")
    with pytest.raises(TraitError), life.hold_trait_notifications():  # noqa: PT012
        life.time = 400
        life.zoom = -1
    assert (life.time, life.cells) == (0, sl.library["glider"])


def test_as_a_keyword_it_opens_there_with_the_way_back():
    life, heard = sl.Life("glider", time=400), []
    life.observe(lambda change: heard.append((change.old, change.new)), "time")
    assert life.cells == sl.evolve("glider", 400)
    assert life.center == sl.Life(life.cells).center
    life.undo()
    life.back(399)
    assert heard == [(400, 1)]
    assert sl.Life("glider", stepper=lambda cells: {(7, 7)}, time=2).cells == {(7, 7)}
    with pytest.raises(TraitError, match="begins at generation 5"):
        sl.Life("glider", generation=5, time=4)


def test_a_kept_file_from_a_later_generation_still_opens(tmp_path):
    sl.evolve("glider", 50).save(tmp_path / "work.rle")
    assert sl.Life("glider", keep=tmp_path / "work.rle", time=10).time == 50
