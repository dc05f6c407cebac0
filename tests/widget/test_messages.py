"""What `Life` takes from a page, and what it sends back."""

import sys
import threading
import time

import pytest
from support.lab import poll
from support.wire import Wire, frame_of, framing_of, header, page_framing, post

import sparselife as sl
from sparselife.board.view import SETTINGS
from sparselife.widget.throttle import Throttle, flush_all

GLIDER = sl.library["glider"]
LOAD = {"kind": "load", "cells": [], "rule": "Life", "generation": 0, "background": False}


def paint(*flat, alive=True):
    return {"kind": "paint", "cells": list(flat), "alive": alive}


def advance(to):
    return {"kind": "advance", "to": to}


def status(life):
    return header(frame_of(life))


def applied(life):
    return status(life)["writers"]["page"]["applied"]


@pytest.fixture
def unhurried(monkeypatch):
    """However slow the machine, a message is dealt with in one slice."""
    monkeypatch.setattr("sparselife.board.outbox.SLICE_SECONDS", 60)


@pytest.mark.usefixtures("unhurried")
class TestEdits:
    def test_repeated_and_merged_messages_apply_each_edit_once(self):
        life = sl.Life()
        post(life, paint(1, 1))
        life.toggle(1, 1)
        post(life, paint(1, 1))
        post(life, paint(1, 1), paint(2, 2), paint(3, 3), paint(2, 2, alive=False))
        post(life, paint(1, 1), paint(2, 2))
        assert (life.cells, applied(life)) == ({(3, 3)}, 4)

    def test_a_loaded_pattern_keeps_its_words_and_a_frame_carries_them_within_a_limit(self):
        life, info = sl.Life(), {"name": "Étoile", "author": "A", "comments": ["one", "", "two"]}
        post(life, LOAD | {"info": info}, paint(1, 1) | {"loading": True}, advance(1))
        assert (life.cells.name, life.cells.comments) == ("Étoile", ("one", "", "two"))
        assert status(life)["info"] == info
        life.cells = sl.Pattern(comments=["x" * 99] * 10_000)
        assert len(frame_of(life)) < 40_000

    def test_two_pages_that_advance_do_not_add_up(self):
        life = sl.Life(GLIDER)
        post(life, advance(8))
        post(life, advance(6), advance(9), page="another")
        assert (life.generation, life.cells) == (9, sl.evolve(GLIDER, 9))

    @pytest.mark.parametrize(
        "replace",
        [
            sl.Life.reset,
            sl.Life.clear,
            lambda life: life.load("block"),
            lambda life: setattr(life, "cells", "block"),
            lambda life: setattr(life, "generation", 1),
            lambda life: post(life, {"kind": "reset"}, page="another"),
        ],
    )
    def test_a_stale_advance_is_acknowledged_and_skipped_but_a_paint_applies(self, replace):
        life = sl.Life(GLIDER)
        post(life, advance(4))
        replace(life)
        cells, generation = life.cells, life.generation
        post(life, advance(9), paint(30, 30), first=2, seen=1)
        assert (life.cells, life.generation, applied(life)) == (cells | {(30, 30)}, generation, 3)
        post(life, advance(9), first=4, seen=status(life)["revision"])
        assert life.generation == 9

    def test_many_reloads_do_not_grow_the_frame_or_revive_a_stale_advance(self):
        life = sl.Life(GLIDER)
        post(life, {"kind": "reset"}, page="the first")
        for reload in range(200):
            post(life, paint(reload, 50), page=f"page {reload}")
        post(life, advance(5))
        assert life.generation == 0
        assert len(status(life)["writers"]) <= 64

    @pytest.mark.parametrize(
        "edit",
        [
            {},
            {"kind": ["paint"]},
            {"kind": "load", "path": "glider.rle"},
            paint(1, 2, 3),
            paint(1.5, 2),
            paint(True, 2),
            paint("1", "2"),
            paint([1, 2], [3, 4]),
            paint(2**52 + 1, 0),
            paint(1, 2, alive=1),
            paint(*range(20_000)),
            paint(1, 2) | {"cells": "glider"},
            paint(1, 2) | {"seen": None},
            paint(1, 2) | {"view": {"editable": False}},
            paint(1, 2) | {"view": {"zoom": "near"}},
            LOAD | {"info": {"name": "n" * 501, "author": "", "comments": []}},
            LOAD | {"info": {"name": "", "author": "", "comments": [7]}},
            advance(-1),
            advance("9"),
            advance(2**53),
            {"kind": "rule", "text": "B9/S23"},
            {"kind": "rule", "text": "B3/S23" + " " * 10_000},
            {"kind": "rule", "text": 7},
        ],
    )
    def test_a_malformed_edit_is_refused_and_its_neighbours_apply(self, edit):
        life = sl.Life()
        post(life, paint(7, 7), edit, paint(8, 8))
        assert (life.cells, life.generation, life.rule_text) == ({(7, 7), (8, 8)}, 0, "B3/S23")
        assert applied(life) == 3
        assert status(life)["notice"].startswith("Python refused an edit")

    def test_play_past_a_limit_pauses_and_says_so(self):
        life = sl.Life(sl.library["glider"].moved(2**52 - 5, 0), playing=True)
        for _ in range(5):
            post(life, advance(100))
        assert not life.playing
        assert life.population == 5
        assert "2^52" in status(life)["notice"]

    def test_an_observers_error_is_shown_on_the_board(self):
        life = sl.Life()
        life.observe(lambda _: 1 / 0, ["cells", "speed"])
        post(life, paint(1, 1))
        life.set_state({"speed": 3})
        assert (life.cells, life.speed, status(life)["notices"]) == ({(1, 1)}, 3, 2)
        assert "ZeroDivisionError" in status(life)["notice"]


@pytest.mark.parametrize(
    "outbox",
    [
        None,
        "clear",
        {"page": "page", "edits": []},
        {"page": "python", "attempt": 1, "edits": [{"number": 1, "seen": 0, "kind": "clear"}]},
        {"page": "p" * 100, "attempt": 1, "edits": []},
        {"page": "page", "attempt": -1, "edits": []},
        {"page": "page", "attempt": 1, "edits": ["clear"]},
        {"page": "page", "attempt": 1, "edits": [{"seen": 0, "kind": "clear"}]},
        {"page": "page", "attempt": 1, "edits": [{"number": 1, "kind": "clear"}] * 10_000},
    ],
)
def test_a_malformed_message_is_refused_whole(outbox):
    life = sl.Life(GLIDER)
    life.set_state({"_outbox": outbox})
    assert life.cells == GLIDER
    assert status(life)["notice"].startswith("Python refused a message")


def test_a_long_advance_goes_in_slices_and_holds_back_later_edits(monkeypatch):
    monkeypatch.setattr("sparselife.board.outbox.SLICE_SECONDS", -1)
    monkeypatch.setattr("sparselife.engines.playback._LONGEST_SLICE_SECONDS", 0)
    life = sl.Life(GLIDER, rule="Life:T100,100")
    start, heard = life.cells, []
    life.observe(lambda change: heard.append(change.new), "generation")
    for _ in range(4):
        post(life, advance(4), paint(30, 30))
        assert (30, 30) not in life.cells
    post(life, advance(4), paint(30, 30))
    assert (heard, life.cells) == ([1, 2, 3, 4], sl.evolve(start, 4) | {(30, 30)})


@pytest.fixture
def echoing(monkeypatch):
    """ipywidgets 7 echoes a page's writes only when it is told to."""
    monkeypatch.setattr("ipywidgets.widgets.widget.JUPYTER_WIDGETS_ECHO", True)


@pytest.mark.usefixtures("echoing")
def test_a_page_can_assign_only_the_view():
    life = sl.Life(GLIDER)
    wire = Wire(life)
    script, frame = life._esm, frame_of(life)
    others = {"cells": "block", "rule": "B2/S", "generation": 3, "_esm": "", "_frame": b""}
    life.set_state(others | {"_dom_classes": ["x"], "unknown": 1, "speed": 7})
    assert (life._esm, frame_of(life), life._dom_classes, life.speed) == (script, frame, (), 7)
    assert wire.echoes == [{"speed": 7}]


@pytest.mark.usefixtures("echoing")
def test_a_bad_view_value_is_sent_back_mended_and_the_rest_applies():
    life = sl.Life(GLIDER)
    wire = Wire(life)
    life.set_state({"speed": -5} | page_framing(life, center=[3, 4]))
    assert (life.speed, life.center) == (10, (3, 4))
    assert wire.echoes[0]["speed"] == 10
    assert "speed" in status(life)["notice"]


def test_a_pages_fit_is_taken_unless_python_has_set_the_view_since():
    life = sl.Life(GLIDER)
    assert framing_of(life)["fit"]
    life.set_state(page_framing(life, zoom=11))
    assert (life.zoom, framing_of(life)["fit"]) == (11, False)
    life.fit()
    asked = framing_of(life)
    life.zoom = 5
    life.set_state(page_framing(life, asked, zoom=12))
    assert life.zoom == 5


def test_setting_the_view_to_what_it_already_is_also_overrules_a_fit():
    life = sl.Life(GLIDER)
    asked, zoom = framing_of(life), life.zoom
    life.zoom = zoom
    life.set_state(page_framing(life, asked, zoom=12))
    assert life.zoom == zoom


@pytest.mark.parametrize("order", ["before", "merged", "after"])
def test_a_pan_that_was_made_before_an_undo_does_not_overrule_it(order):
    life = sl.Life(GLIDER, center=(1, 2), zoom=20)
    post(life, LOAD | {"view": {"center": [1, 2], "zoom": 20}})
    pan = page_framing(life, center=[900, 900])
    edits = [{"number": 2, "seen": 1, "kind": "undo"}]
    undo = {"_outbox": {"page": "page", "attempt": 2, "edits": edits}}
    for state in {"before": [pan, undo], "merged": [undo | pan], "after": [undo, pan]}[order]:
        life.set_state(state)
    assert (life.cells, life.center) == (GLIDER, (1, 2))


@pytest.mark.parametrize("framing", [None, [], {"number": 1}, {"number": 1, "zoom": "near"}])
def test_a_malformed_framing_changes_nothing(framing):
    life = sl.Life(GLIDER)
    before = framing_of(life)
    life.set_state({"_framing": framing})
    assert (framing_of(life), status(life)["notices"]) == (before, 1)


def test_a_pages_own_view_is_not_sent_back_to_it_and_a_pan_sends_no_cells():
    life = sl.Life(GLIDER)
    wire = Wire(life)
    life.set_state({"speed": 3} | page_framing(life, center=[3, 4]))
    life.zoom = 9
    flush_all()
    assert [set(update) for update in wire.updates] == [{"_framing"}]


@pytest.mark.usefixtures("unhurried")
def test_observers_never_see_half_of_a_pages_move():
    life, heard = sl.Life([(0, 0)]), []
    life.observe(lambda change: heard.append(set(change.new)), "cells")
    post(life, paint(0, 0, alive=False), paint(1, 0) | {"action": 1})
    assert heard == [{(1, 0)}]


def test_a_tight_loop_sends_few_messages_and_always_the_last_state():
    life = sl.Life(GLIDER)
    wire = Wire(life)
    began = time.monotonic()
    for n in range(1, 1001):
        life.step()
        life.speed = n
    poll(lambda: wire.last("_frame") == frame_of(life) and wire.last("speed") == 1000, "the end")
    assert len(wire.updates) <= 1 + 30 * (time.monotonic() - began)


def test_the_throttle_acts_at_once_and_then_once_for_all_that_waited(monkeypatch):
    now, timers, calls = [100.0], [], []
    monkeypatch.setattr("sparselife.widget.throttle.time.monotonic", lambda: now[0])
    monkeypatch.setattr("sparselife.widget.throttle._call_later", lambda *t: timers.append(t))
    throttle = Throttle(lambda: calls.append(now[0]), 2)
    for _ in range(5):
        throttle.request()
    [(seconds, wake)] = timers
    now[0] += seconds
    wake()
    assert (calls, len(timers)) == ([100, 102], 1)


@pytest.mark.usefixtures("unhurried")
@pytest.mark.parametrize("held", [False, True])
def test_edits_on_another_thread_race_with_python_and_none_is_lost(held):
    life = sl.Life()
    heard = []
    life.observe(lambda change: heard.append(change.new), "speed")

    def click():
        for n in range(1, 301):
            # As a page does, it sends all that is not acknowledged.
            done = status(life)["writers"].get("page", {"applied": 0})["applied"]
            post(life, *(paint(x, 1) for x in range(done + 1, n + 1)), first=done + 1)
            life.set_state({"speed": 100 + n})

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        page = threading.Thread(target=click)
        page.start()
        for n in range(1, 301):
            with life.hold_trait_notifications() if held else life.hold_sync():
                life.toggle(n, 2)
        page.join()
    finally:
        sys.setswitchinterval(interval)
    assert life.cells == {(n, y) for n in range(1, 301) for y in (1, 2)}
    assert (heard, status(life)["notice"]) == (list(range(101, 401)), "")


def test_each_whole_state_differs_so_that_a_page_notices_a_reconnection():
    life = sl.Life(GLIDER)
    first, second = life.get_state(), life.get_state()
    assert [name for name in first if first[name] != second[name]] == ["_restored"]


def test_no_trait_of_ours_is_sent_as_none_which_jupyterlite_would_drop():
    life = sl.Life(GLIDER, panel="rule", selection=(0, 0, 1, 1))
    life.set_state({"panel": {"none": True}, "selection": None})
    assert (life.panel, life.selection) == (None, None)
    state = life.get_state(SETTINGS)
    assert {"panel", "selection", "_marks"} <= state.keys()
    assert None not in state.values()
