"""Boards and threads: slow work holds up nobody, and no race loses a change."""

import itertools
import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import ipywidgets
import pytest
from support.lab import TIMEOUT, poll
from support.wire import Wire, frame_of, header, post

import sparselife as sl
from sparselife.board.board import Board
from sparselife.board.transaction import lock

GLIDER = sl.library["glider"]


@pytest.fixture
def in_thread():
    """Runs a function on another thread. A deadlock fails the test, and does not hang it."""

    def start(function, *arguments):
        thread = threading.Thread(target=lambda: ends.append(function(*arguments)), daemon=True)
        ends = []
        thread.start()

        def join():
            thread.join(TIMEOUT)
            assert ends, "the thread failed, or never ended"

        return join

    return start


@pytest.fixture
def gate(monkeypatch):
    """Makes the first evolution wait: `entered` is set when it begins, and `opened` lets it on."""
    entered, opened = threading.Event(), threading.Event()

    def gated(function):
        def call(*arguments):
            if not entered.is_set():
                entered.set()
                assert opened.wait(TIMEOUT)
            return function(*arguments)

        return call

    for name in ("stepped", "played"):
        monkeypatch.setattr(Board, name, gated(getattr(Board, name)))
    yield entered, opened
    opened.set()


def step_in_a_click(life):
    life.on_click(lambda x, y: life.step(800))
    post(life, {"kind": "click", "cell": [0, 0]})


SLOW_WORK = {
    "step": lambda life: life.step(800),
    "go_to": lambda life: life.go_to(800),
    "time": lambda life: setattr(life, "time", 800),
    "tour": lambda life: setattr(
        life, "tour", [{"caption": "", "time": 800, "zoom": 7, "speed": 3}]
    ),
    "click": step_in_a_click,
    "page": lambda life: post(life, {"kind": "advance", "to": 800}),
}


@pytest.mark.parametrize("name", SLOW_WORK)
def test_evolving_holds_up_no_other_board_no_read_and_no_view(gate, in_thread, name):
    (entered, opened), life, other = gate, sl.Life(GLIDER), sl.Life(GLIDER)
    wire = Wire(life)
    join = in_thread(SLOW_WORK[name], life)
    assert entered.wait(TIMEOUT)

    def meanwhile():
        other.zoom = 10
        other.step(4)
        life.zoom = 7
        life.set_state({"speed": 3})
        assert (life.generation, life.cells, life.selected) == (0, GLIDER, set())
        assert "5 cells" in repr(life)
        assert header(frame_of(life))["past"]["last"] == 0

    in_thread(meanwhile)()
    poll(lambda: (wire.last("_framing") or {}).get("zoom") == 7, "the view to be sent")
    opened.set()
    join()
    assert (life.zoom, life.speed, life.cells) == (7, 3, sl.evolve(GLIDER, life.generation))
    assert life.generation > 0


@pytest.mark.parametrize("name", ["step", "page"])
def test_edits_that_come_during_a_step_are_made_at_once_and_the_step_includes_them(
    gate, in_thread, name
):
    (entered, opened), life = gate, sl.Life(GLIDER)
    stepping = in_thread(SLOW_WORK[name], life)
    assert entered.wait(TIMEOUT)
    block = sl.library["block"].moved(-20, 20)
    paint = {"kind": "paint", "cells": [n for cell in block for n in cell], "alive": True}
    in_thread(lambda: post(life, paint, page="another"))()
    in_thread(life.paint, block.moved(10, 10))()
    drawn = GLIDER | block | block.moved(10, 10)
    assert life.cells == drawn
    opened.set()
    stepping()
    assert life.generation > 0
    assert life.cells == sl.evolve(drawn, life.generation)
    assert header(frame_of(life))["past"]["undo"] == 3


def test_nested_holds_on_linked_boards_lose_no_edit(gate, in_thread):
    """While one thread steps inside both holds, another edits inside them in the other order."""
    (entered, opened), boards = gate, (sl.Life("block"), sl.Life())
    ipywidgets.link(*((board, "cells") for board in boards))
    block = sl.library["block"]

    def paint_and_step():
        with boards[0].hold_trait_notifications(), boards[1].hold_trait_notifications():
            boards[0].paint(block.moved(10, 0))
            boards[0].step(800)

    def paint():
        began.set()
        boards[1].paint(block.moved(20, 0))

    began, first = threading.Event(), in_thread(paint_and_step)
    assert entered.wait(TIMEOUT)
    second = in_thread(paint)
    assert began.wait(TIMEOUT)
    wait_until_others_rest()
    opened.set()
    first()
    second()
    assert boards[0].cells == boards[1].cells == block | block.moved(10, 0) | block.moved(20, 0)


def wait_until_others_rest():
    """Until every other thread has ended or is blocked, and so stays at one instruction."""
    seen = []

    def are_resting():
        frames = sys._current_frames()
        del frames[threading.get_ident()]
        seen.append({thread: (id(frame), frame.f_lasti) for thread, frame in frames.items()})
        return seen[-3:] == [seen[-1]] * 3

    poll(are_resting, "the other threads to rest")


def test_a_step_that_always_loses_its_race_still_ends(monkeypatch, in_thread):
    life, numbers = sl.Life("block"), itertools.count(1)

    def evolve(pattern, times):
        if not lock()._is_owned():
            in_thread(life.paint, sl.library["block"].moved(5 * next(numbers), 0))()
        return sl.evolve(pattern, times)

    monkeypatch.setattr("sparselife.board.board.evolve", evolve)
    in_thread(life.step, 10)()
    assert (life.generation, life.population) == (10, 4 * next(numbers))


def test_a_message_that_two_threads_get_is_applied_once(gate, in_thread):
    (entered, opened), life = gate, sl.Life(GLIDER)
    first = in_thread(post, life, {"kind": "step"})
    assert entered.wait(TIMEOUT)
    in_thread(post, life, {"kind": "step"})()
    opened.set()
    first()
    assert life.generation == 1


@pytest.fixture
def restless():
    """Threads take turns as often as they can."""
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    yield
    sys.setswitchinterval(interval)


@pytest.mark.usefixtures("restless")
@pytest.mark.parametrize("steps", [1, 100])
def test_boards_linked_both_ways_and_changed_from_two_threads_end_equal(in_thread, steps):
    boards = sl.Life("block"), sl.Life()
    for name in ("cells", "zoom"):
        ipywidgets.link((boards[0], name), (boards[1], name))

    def change(row):
        for x in range(1, 40):
            life = boards[(row + x) % 2]
            life.paint(sl.library["block"].moved(5 * x, 10 * row + 10))
            life.zoom = x + row / 2
            life.step(steps)
            with life.hold_trait_notifications():
                life.step(steps)
            with boards[row].hold_trait_notifications(), boards[1 - row].hold_trait_notifications():
                life.step()

    for join in [in_thread(change, row) for row in (0, 1)]:
        join()
    assert boards[0].cells == boards[1].cells
    assert boards[0].zoom == boards[1].zoom
    assert boards[0].population == 4 * (1 + 2 * 39)


@pytest.mark.usefixtures("restless")
def test_steps_from_many_threads_add_up():
    life = sl.Life("r-pentomino")
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(life.step, [3, 50] * 20))
    assert (life.generation, life.cells) == (1060, sl.evolve("r-pentomino", 1060))


@pytest.mark.posix("Windows cannot fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_child_forked_while_other_threads_hold_the_locks_can_use_the_boards(gate, in_thread):
    (entered, opened), life, other = gate, sl.Life(GLIDER), sl.Life()
    stepping = in_thread(life.step, 800)
    assert entered.wait(TIMEOUT)
    observing = threading.Event()
    other.observe(lambda _: (observing.set(), opened.wait(TIMEOUT)), "zoom")
    zooming = in_thread(setattr, other, "zoom", 3)
    assert observing.wait(TIMEOUT)
    if not (child := os.fork()):
        try:
            in_thread(life.step, 4)()
            os._exit(life.generation)
        finally:
            os._exit(1)
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 4
    opened.set()
    stepping()
    zooming()
