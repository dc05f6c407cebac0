"""Boards and threads: slow work holds up only the writers of its own board."""

import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import ipywidgets
import pytest
from support.lab import TIMEOUT, poll
from support.wire import Wire, frame_of, header, post

import sparselife as sl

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

    def evolve(pattern, times):
        if not entered.is_set():
            entered.set()
            assert opened.wait(TIMEOUT)
        return sl.evolve(pattern, times)

    monkeypatch.setattr("sparselife.board.board.evolve", evolve)
    yield entered, opened
    opened.set()


def step_in_a_held_block(life):
    with life.hold_trait_notifications():
        life.step(800)


def step_in_an_observer(life):
    other = sl.Life()
    other.observe(lambda _: life.step(800), "zoom")
    other.zoom = 3


SLOW_WORK = {
    "step": lambda life: life.step(800),
    "go_to": lambda life: life.go_to(800),
    "held": step_in_a_held_block,
    "observer": step_in_an_observer,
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
    if name != "held":
        poll(lambda: wire.last("zoom") == 7, "the view to be sent")
    opened.set()
    join()
    assert (life.zoom, life.speed, life.cells) == (7, 3, sl.evolve(GLIDER, life.generation))
    assert life.generation > 0


def test_edits_that_come_during_a_step_are_made_after_it_each_as_its_own_step(gate, in_thread):
    (entered, opened), life = gate, sl.Life(GLIDER)
    stepping = in_thread(life.step, 800)
    assert entered.wait(TIMEOUT)
    in_thread(post, life, {"kind": "paint", "cells": [20, 20], "alive": True})()
    toggling = in_thread(life.toggle, 30, 30)
    assert life.cells == GLIDER
    opened.set()
    stepping()
    toggling()
    assert life.cells == sl.evolve(GLIDER, 800) | {(20, 20), (30, 30)}
    assert header(frame_of(life))["past"]["undo"] == 3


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
