"""`on_click` and `controls`, as far as Python goes."""

import pytest
from support.wire import frame_of, header, post
from traitlets import TraitError

import sparselife as sl


def click(x, y, **more):
    return {"kind": "click", "cell": [x, y], **more}


def deliver(life, *edits):
    """Send them until they are acknowledged, as a page does."""
    for _ in edits:
        post(life, *edits)
    assert header(frame_of(life))["writers"]["page"]["applied"] == len(edits)


def test_each_click_is_heard_once_on_the_board_as_it_was_then():
    life, heard = sl.Life("glider", editable=False), []
    life.on_click(lambda x, y: heard.append((x, y, life.time)))
    deliver(life, click(1, -2), {"kind": "advance", "to": 3}, click(1, -2), click(2**52, 0))
    assert heard == [(1, -2, 0), (1, -2, 3), (2**52, 0, 3)]


def test_a_callback_is_added_once_and_can_remove_itself():
    life, heard = sl.Life(), []

    def once(x, y):
        heard.append(x)
        life.on_click(once, remove=True)

    life.on_click(once)
    life.on_click(once)
    life.on_click(print, remove=True)
    assert life._clickable
    deliver(life, click(1, 0), click(2, 0))
    assert (heard, life._clickable) == ([1], False)


def test_an_error_shows_on_the_board_and_the_other_callbacks_run():
    life = sl.Life(editable=False)
    life.on_click(lambda x, y: x / y)
    life.on_click(life.toggle)
    deliver(life, click(3, 0))
    assert "An on_click callback raised ZeroDivisionError" in header(frame_of(life))["notice"]
    assert life.cells == {(3, 0)}


def test_undo_takes_back_a_drawn_cell_with_what_its_callback_did():
    life = sl.Life()
    life.on_click(lambda x, y: life.toggle(-x, y))
    deliver(life, {"kind": "paint", "cells": [4, 1], "alive": True}, click(4, 1, action=1))
    assert life.cells == {(4, 1), (-4, 1)}
    life.undo()
    assert life.population == 0


@pytest.mark.parametrize("cell", [[0.5, 0], ["1", 2], [1], [2**53, 0], None, [True, 0]])
def test_a_click_that_is_no_cell_is_refused(cell):
    life, heard = sl.Life(), []
    life.on_click(lambda *at: heard.append(at))
    deliver(life, {"kind": "click", "cell": cell})
    assert (heard, header(frame_of(life))["notices"]) == ([], 1)


@pytest.mark.parametrize("callback", [None, "print", lambda button: None])
def test_what_cannot_take_x_and_y_is_refused_at_once(callback):
    with pytest.raises(TypeError, match="a function of x and y"):
        sl.Life().on_click(callback)


@pytest.mark.parametrize("value", ["play", ["play", "pause"], [1], True, {"play": False}])
def test_bad_controls_change_nothing(value):
    life = sl.Life(controls=["step", "play", "step"])
    with pytest.raises(TraitError, match="Cannot set controls"):
        life.controls = value
    life.set_state({"controls": []})  # A page cannot choose.
    assert life.controls == ("step", "play")


def test_an_error_is_shown_after_the_other_callbacks_have_changed_the_board():
    life, notices = sl.Life("glider"), []
    life.on_click(lambda x, y: x / y)
    life.on_click(lambda x, y: life.clear())
    life.observe(lambda _: notices.append(life._session.revisions.notice), "population")
    deliver(life, click(3, 0))
    assert notices == [""]
    assert "ZeroDivisionError" in header(frame_of(life))["notice"]
