"""A drawing is never lost: what a student does, with and without `keep`."""

import gc
import subprocess
import sys

import ipywidgets
import pytest
from support.kept import restart
from support.wire import frame_of, header, post

import sparselife as sl
from sparselife.widget.throttle import flush_all

GLIDER, PULSAR, BLOCK = (sl.library[name] for name in ("glider", "pulsar", "block"))
MARKED = b"#C mine\r\nx = 3, y = 3, rule = LifeHistory\r\nACA$BDB$3A!\r\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "answer.rle"


def draw(life, cells):
    for cell in cells:
        life.toggle(*cell)


def copies(path):
    return [copy.read_bytes() for copy in (path.parent / ".ipynb_checkpoints").glob("*/*")]


def listed(life):
    replies = []
    life.send = replies.append
    life._handle_custom_msg({"number": 1, "question": {"kind": "drawings"}}, [])
    return replies[0]["answer"]["drawings"]


def test_a_stray_click_after_play_leaves_the_drawing_in_drawings(path):
    life = sl.Life(keep=path)
    draw(life, GLIDER)
    life.step(40)
    assert life.drawings == []
    life.toggle(50, 50)
    assert life.drawings == [GLIDER]
    life = restart(path)
    assert (life.cells, life.drawings) == (sl.evolve(GLIDER, 40) | {(50, 50)}, [GLIDER])


@pytest.mark.parametrize("look", [sl.Life.back, lambda life: life.go_to(0), sl.Life.reset])
def test_looking_changes_nothing_that_is_stored(path, look):
    life = sl.Life(keep=path)
    draw(life, GLIDER)
    life.step(4)
    life.toggle(9, 9)
    flush_all()
    stored = path.read_bytes(), copies(path)
    look(life)
    life.step(30)
    life.undo()
    flush_all()
    assert (path.read_bytes(), copies(path)) == stored
    assert restart(path).cells == sl.evolve(GLIDER, 4) | {(9, 9)}


def test_edits_during_play_are_saved_as_one_drawing_of_their_own(path):
    life = sl.Life(keep=path)
    draw(life, GLIDER)
    life.playing = True
    for n in range(1, 30):
        life.paint(BLOCK.moved(-5 * n, 9))
        edited = life.cells
        life.step()
    life = restart(path)
    assert (life.cells, life.generation, life.drawings) == (edited, 28, [GLIDER])


def test_an_edit_made_before_play_stays_so_when_its_message_merges_with_play():
    life = sl.Life()
    life.set_state({"playing": True})
    paint = {"kind": "paint", "alive": True}
    post(life, paint | {"cells": [0, 0], "playing": False})
    post(life, paint | {"cells": [5, 5], "playing": True}, first=2)
    assert life.drawings == [{(0, 0)}]


def test_an_edit_at_a_stop_leaves_the_drawing_in_drawings(path):
    life = sl.Life(keep=path, tour=[{"caption": ""}, {"caption": "", "cells": "pulsar"}])
    draw(life, GLIDER)
    life.tour_stop = 1
    assert life.drawings == [GLIDER]
    life.toggle(50, 50)
    assert restart(path).drawings == [GLIDER]


def test_what_another_program_saved_is_kept_byte_for_byte(path):
    life = sl.Life(keep=path)
    draw(life, GLIDER)
    flush_all()
    path.write_bytes(MARKED)
    life.toggle(9, 9)
    flush_all()
    assert (sl.read(path), life.drawings) == (GLIDER | {(9, 9)}, [sl.parse(MARKED), GLIDER])
    assert "changed elsewhere" in header(frame_of(life))["notice"]
    restart(path).clear()
    flush_all()
    assert MARKED in copies(path)


def test_a_file_that_the_board_opened_is_kept_byte_for_byte_and_undo_restores_it(path):
    path.write_bytes(MARKED)
    life = sl.Life(keep=path)
    life.toggle(9, 9)
    flush_all()
    assert MARKED in copies(path)
    life.undo()
    flush_all()
    assert path.read_bytes() == MARKED


@pytest.mark.parametrize("reopen", [restart, lambda path: sl.Life(keep=path)])
@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_drawing_outlives_the_replacing_or_deleting_of_its_file(path, reopen, is_deleted):
    life = sl.Life(keep=path)
    draw(life, GLIDER)
    flush_all()
    path.unlink() if is_deleted else PULSAR.save(path)
    again = reopen(path)
    flush_all()
    assert (again.cells, again.drawings) == (set() if is_deleted else PULSAR, [GLIDER])
    assert path.exists() != is_deleted


def test_boards_that_share_a_file_agree(path):
    old, new = sl.Life(keep=path), sl.Life(keep=path.parent / "." / path.name)
    new.paint(PULSAR)
    old.toggle(50, 50)
    assert old.cells == new.cells == PULSAR | {(50, 50)}
    new.undo()
    flush_all()
    assert old.cells == new.cells == sl.read(path) == PULSAR
    assert old.drawings == new.drawings


def test_two_boards_that_change_at_once_lose_neither_edit(path):
    one, other = sl.Life(keep=path), sl.Life(keep=path)
    with one.hold_trait_notifications():
        one.paint(GLIDER)
        other.paint(PULSAR)
    assert (one.cells, other.cells, restart(path).drawings) == (GLIDER, GLIDER, [PULSAR])


def test_two_kernels_on_one_file_lose_nothing(path):
    boards = [sl.Life(keep=path), restart(path)]
    for life, cells in zip(boards * 2, (GLIDER, PULSAR, {(70, 0)}, {(80, 0)}), strict=True):
        life.paint(cells)
        flush_all()
    life = restart(path)
    assert life.cells == PULSAR | {(80, 0)}
    assert GLIDER | {(70, 0)} in life.drawings


def test_the_latest_twenty_are_kept_and_always_the_first(path):
    life = sl.Life(keep=path)
    for x in range(40):
        life.cells = [(x, 0)]
    expected = [{(x, 0)} for x in (*range(38, 18, -1), 0)]
    assert life.drawings == restart(path).drawings == expected
    assert len(copies(path)) == 22


def test_past_the_stated_size_the_first_and_the_newest_stay(monkeypatch):
    monkeypatch.setattr("sparselife.board.drawings.MAX_BYTES", 1)
    life = sl.Life()
    for x in range(6):
        life.cells = [(x, 0)]
    assert life.drawings == [{(4, 0)}, {(0, 0)}]


def test_erasing_everything_keeps_the_drawing_and_a_move_makes_none():
    life = sl.Life()
    life.toggle(0, 0)
    paint = {"kind": "paint", "action": 1}
    post(life, paint | {"cells": [0, 0], "alive": False}, paint | {"cells": [1, 0], "alive": True})
    post(life, paint | {"cells": [1, 0], "alive": True}, first=2)
    assert life.drawings == []
    life.toggle(1, 0)
    assert life.drawings == [{(1, 0)}]


def test_a_page_lists_them_and_brings_one_back_as_a_step_to_undo():
    life, heard = sl.Life(), []
    life.observe(lambda change: heard.append(change.new), "drawings")
    life.load(sl.Pattern([(0, 0), (10**6, 1)], rule="B36/S23", generation=7))
    before = header(frame_of(life))["drawings"]
    life.load("block")
    assert (heard, header(frame_of(life))["drawings"] != before) == ([life.drawings], True)
    latest, earlier = listed(life)
    assert (latest["latest"], latest["population"], earlier["latest"]) == (True, "4", False)
    assert (earlier["generation"], earlier["cells"]) == (7, [0, 0, 61, 0])
    post(life, {"kind": "drawing", "id": earlier["id"]})
    assert (life.population, life.generation, life.rule_text) == (2, 7, "B36/S23")
    life.undo()
    assert life.cells == BLOCK
    post(life, {"kind": "drawing", "id": 5}, first=2)
    assert (life.cells, "has changed" in header(frame_of(life))["notice"]) == (BLOCK, True)


def test_a_failed_held_block_stores_nothing(path):
    life = sl.Life(keep=path)
    with pytest.raises(ValueError, match="zoom"), life.hold_trait_notifications():  # noqa: PT012
        life.paint(GLIDER)
        life.zoom = -1
    flush_all()
    assert (path.exists(), life.drawings) == (False, [])


def test_a_damaged_copy_is_left_alone_and_the_rest_open(path):
    life = sl.Life(keep=path)
    life.cells, life.cells = GLIDER, PULSAR
    flush_all()
    damaged = next((path.parent / ".ipynb_checkpoints").iterdir()) / "5.rle"
    damaged.write_text("x = 3, y = 3\nbo$2bo$3?!")
    life = restart(path)
    life.clear()
    flush_all()
    assert (life.drawings, damaged.exists()) == ([PULSAR, GLIDER], True)


def test_linked_boards_that_share_a_file_settle(path):
    one, other = sl.Life(keep=path), sl.Life(keep=path)
    ipywidgets.link((one, "cells"), (other, "cells"))
    draw(one, GLIDER)
    assert one.cells == other.cells == restart(path).cells == GLIDER


def test_a_board_from_an_earlier_run_of_the_cell_does_not_act_on_the_new_one(path):
    slider, boards = ipywidgets.IntSlider(max=100), []
    for _ in range(2):
        boards.append(life := sl.Life("glider", keep=path))
        ipywidgets.link((life, "time"), (slider, "value"))
    boards[0].observe(lambda change: change.new > 5 and boards[0].clear(), "population")
    slider.value = 10
    life.toggle(20, 20)
    slider.value = 5
    assert life.cells == boards[0].cells == sl.evolve(GLIDER, 5)
    assert restart(path).cells == sl.evolve(GLIDER, 10) | {(20, 20)}


def test_the_newest_boards_observers_hear_of_an_older_boards_edit(path):
    old, new, heard = sl.Life(keep=path), sl.Life(keep=path), []
    new.observe(lambda change: heard.append(change.new), "population")
    old.paint(GLIDER)
    assert heard == [5]


def test_undoing_every_edit_leaves_the_file_as_the_board_opened(path):
    for cells in (GLIDER, BLOCK):
        life = sl.Life(cells, keep=path)
        life.toggle(9, 9)
        life.undo()
    assert life.cells == restart(path).cells == GLIDER


def test_a_stroke_on_a_board_that_follows_anothers_play_is_one_drawing():
    leader, follower = sl.Life("blinker"), sl.Life()
    ipywidgets.link((leader, "time"), (follower, "time"))
    follower.paint(PULSAR)
    for number in range(1, 30):
        post(leader, {"kind": "advance", "to": number, "action": 1, "play": True}, first=number)
        stroke = {"kind": "paint", "cells": [50 + number, 0], "alive": True, "action": 1}
        post(follower, stroke, first=number, page="its own")
    assert follower.drawings == [PULSAR]


def test_a_tour_still_opens_after_a_drawing_at_a_later_stop(path):
    tour = [{"caption": "", "time": 0}, {"caption": "", "time": 30}]
    life = sl.Life("glider", keep=path, tour=tour, tour_stop=1)
    life.toggle(20, 20)
    assert restart(path, tour=tour).cells == life.cells
    assert restart(path, tour=[{"caption": "", "cells": "acorn"}]).generation == 0


@pytest.mark.filterwarnings("ignore:.*only markings")
@pytest.mark.parametrize("is_opened", [False, True])
def test_a_file_of_markings_alone_is_kept_too(path, is_opened):
    life = sl.Life(keep=path)
    path.write_bytes(plan := b"#C my plan\nx = 3, y = 1, rule = LifeHistory\n3D!")
    (restart(path) if is_opened else life).toggle(0, 0)
    restart(path).clear()
    restart(path).toggle(1, 1)
    flush_all()
    assert (copies(path).count(plan), len(copies(path))) == (1, 3)


def test_a_closed_board_no_longer_follows_the_file(path):
    old, new = sl.Life(keep=path), sl.Life(keep=path)
    old.close()
    gc.collect()
    new.paint(GLIDER)
    assert old.cells == set()


# From some call on, every call that would change the disk fails, clean-ups too, as after a kill.
KILLED = """
import itertools, os, pathlib, sys
import sparselife as sl
from sparselife.widget.throttle import flush_all

class Killed(BaseException): pass

def run(folder, last):
    life = sl.Life(keep=folder / "answer.rle")
    life.paint("glider"); life.step(4); flush_all()
    calls.clear(); calls.append(last)
    try:
        life.toggle(9, 9); flush_all()
    except Killed:
        return True
    finally:
        calls.clear()

def watch(event, arguments):
    if calls and event in ("open", "os.rename", "os.remove", "os.mkdir", "os.chmod"):
        calls[0] -= 1
        if calls[0] < 0:
            raise Killed

calls = []
sys.addaudithook(watch)
for last in itertools.count():
    (folder := pathlib.Path(sys.argv[1], str(last))).mkdir()
    if not run(folder, last):
        os._exit(0)
"""


def test_a_process_that_dies_at_any_point_of_a_save_leaves_the_old_file_or_the_new(tmp_path):
    subprocess.run([sys.executable, "-c", KILLED, tmp_path], check=True)
    new, outcomes = sl.evolve(GLIDER, 4) | {(9, 9)}, set()
    for folder in tmp_path.iterdir():
        life = sl.Life(keep=folder / "answer.rle")
        assert life.cells == GLIDER or (life.cells, life.drawings) == (new, [GLIDER])
        outcomes.add(life.population)
    assert outcomes == {5, 6}
