"""An interrupt may come at any call, and must leave a board whole, free and in step."""

import sys
from inspect import CO_GENERATOR
from itertools import count

import pytest
from support.wire import Wire, frame_of, header

import sparselife as sl
from sparselife.board.transaction import lock


def interrupt(work, call, within):
    """The interrupt that stopped `work` at that call into those files; None if it ended first."""
    calls = count()

    def watch(frame, event, _):
        code = frame.f_code
        # What is raised while a generator is being closed goes nowhere.
        is_call = event == "call" and not code.co_flags & CO_GENERATOR
        if is_call and within in code.co_filename and next(calls) == call:
            raise KeyboardInterrupt

    sys.setprofile(watch)
    try:
        work()
    except KeyboardInterrupt as error:
        return error  # A notebook keeps it too, and with it every frame of its traceback.
    finally:
        sys.setprofile(None)
    return None


@pytest.mark.parametrize("within", ["widget", "board", "contextlib"])
def test_the_page_hears_of_all_that_was_done_and_of_what_comes_next(within, monkeypatch):
    monkeypatch.setattr("sparselife.widget.connection._SEND_SECONDS", 0)
    monkeypatch.setattr("sparselife.widget.throttle.time.monotonic", lambda: 1)
    life = sl.Life("glider")
    wire = Wire(life)
    for call in count():
        life.toggle(9, 9)
        before = header(wire.last("_frame"))
        assert wire.last("_frame") == frame_of(life)
        if not (error := interrupt(life.step, call, within)):
            break
        assert not lock()._is_owned(), error
        assert wire.last("_frame") == frame_of(life)
        if life.generation != before["moments"][0]["generation"]:
            assert header(frame_of(life))["revision"] > before["revision"]


def test_a_selection_does_not_move_without_its_cells():
    for call in count():
        life = sl.Life("block", selection=(0, -1, 1, 0))
        error = interrupt(lambda life=life: life.move_selection(5, 0), call, "storage")
        assert life.selection == life.cells.bounds
        if not error:
            break
    assert call > 0
    assert life.selection == (5, -1, 6, 0)
