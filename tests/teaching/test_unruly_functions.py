"""A function that raises, returns nonsense, floods or never ends still gets a report."""

import gc
import itertools
import signal
import sys
import threading
import time
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from support import students as s

import sparselife as sl
from sparselife.checker import runner, timeout


def test_an_exception_is_shown_at_the_students_own_line():
    def helper(cells):
        return np.zeros((2, 2)).reshape(len(cells) + 5)

    report = sl.check(lambda population: helper(population))
    assert isinstance(report.error, ValueError)
    assert report.summary.startswith("step raised ValueError: cannot reshape")
    assert report.line.endswith("in helper: return np.zeros((2, 2)).reshape(len(cells) + 5)")


def test_a_line_inside_a_library_is_not_blamed():
    def step(population):
        return sl.evolve(population, -1)

    assert sl.check(step).line.endswith("in step: return sl.evolve(population, -1)")


@pytest.mark.parametrize(
    ("value", "told"),
    [
        (None, "None, which is not a collection of cells"),
        (7, "7, which is not a collection of cells"),
        ("glider", "'glider', which is not a collection of cells"),
        ((1, 2), "the item 1, which is not a pair of integers"),
        ([(0.5, 1)], "the item (0.5, 1), which"),
        ([((0, 0), 3)], "the item ((0, 0), 3), which"),
        (np.zeros((3, 3), int), "the item array([0, 0, 0]), which"),
        pytest.param(itertools.repeat((0, 0)), "more than 50,000 items", marks=pytest.mark.native),
    ],
)
def test_a_wrong_type_is_shown_at_its_return(value, told):
    def step(population):
        if len(population) > 1:
            return value
        return set()

    report = sl.check(step)
    assert f"step returned {told}" in report.summary
    assert report.line.endswith("in step: return value")
    assert len(report.counterexample) == 2


def test_a_tally_must_have_counts():
    assert "not a dictionary of counts" in sl.check(set, stage="tally").summary
    assert "count '1'" in sl.check(lambda e: dict.fromkeys(e, "1"), stage="tally").summary


def test_an_unwritten_function_is_told_what_to_do():
    def blank(population):
        """The next generation."""

    def raising(population):
        raise NotImplementedError

    for function in (blank, raising):
        report = sl.check(function)
        assert report.summary.endswith("is not written yet.")
        assert report.hint.startswith("Write its body so that it returns the (x, y) cells")


def test_printing_is_kept_short_and_out_of_the_notebook(capsys):
    def step(population):
        print("working", file=sys.stderr)
        print("x" * 100_000)
        return s.four_without_alive(population)

    report = sl.check(step)
    assert report.printed.startswith("working\nxxx")
    assert len(report.printed) < 1000
    assert capsys.readouterr() == ("", "")


def spins(population):
    while True:
        pass


def spins_printing(population):
    for number in itertools.count():
        print(number)


def spins_lazily(population):
    return (cell for cell in itertools.repeat((0, 0)) if cell in population)


def spins_catching_errors(population):
    while True:
        try:  # noqa: SIM105
            s.by_tally(population)
        except Exception:
            pass


@pytest.mark.parametrize("in_thread", [False, pytest.param(True, marks=pytest.mark.native)])
@pytest.mark.parametrize("function", [spins, spins_printing, spins_lazily, spins_catching_errors])
def test_a_function_that_never_returns_is_stopped(function, in_thread):
    if in_thread:  # There is no alarm off the main thread, as on Windows and in Pyodide.
        with ThreadPoolExecutor() as pool:
            report = pool.submit(sl.check, function, timeout=0.05).result()
    else:
        report = sl.check(function, timeout=0.05)
    assert "was stopped after 0.05 s" in report.summary
    assert "never ends" in report.hint
    assert report.line


@pytest.mark.native
@pytest.mark.posix("Windows has no alarm signal, and sl.check states this limit")
def test_a_bare_except_does_not_keep_it_going():
    def step(population):
        while True:
            try:  # noqa: SIM105
                threading.Event().wait()
            except:  # noqa: E722
                pass

    watch = sys.gettrace()
    assert "was stopped" in sl.check(step, timeout=0.05).summary
    assert sys.gettrace() is watch


@pytest.mark.native
@pytest.mark.posix("Windows has no alarm signal, and sl.check states this limit")
def test_a_wait_is_stopped_and_an_outer_alarm_is_put_back():
    def outer(*_):
        raise AssertionError

    before = signal.signal(signal.SIGALRM, outer)
    signal.alarm(1000)
    try:
        assert "was stopped" in sl.check(lambda p: threading.Event().wait(), timeout=0.05).summary
        assert signal.getsignal(signal.SIGALRM) is outer
        assert signal.alarm(0) > 0
    finally:
        signal.alarm(0)
        signal.signal(signal.SIGALRM, before)


def test_many_slow_calls_end_the_check(monkeypatch):
    class Stopwatch:
        elapsed = 1  # Each call seems to take a second.

    monkeypatch.setattr(runner, "Stopwatch", Stopwatch)
    assert "too slow: it got through 21 of" in sl.check(s.by_tally).summary


@pytest.mark.native
def test_time_spent_waiting_for_the_processor_is_not_counted():
    def expand(cell):
        if cell == (3, 7):
            time.sleep(0.3)  # As on a busy machine, the clock runs and the function does not.
        return s.around(cell)

    gc.collect()  # A full collection of the test run's objects would count as the function's time.
    sl.check(expand, stage="expand", timeout=0.2).require()


@pytest.mark.native
def test_after_a_wait_the_processor_s_clock_is_not_read_on_every_line(monkeypatch):
    """Reading it is so slow on Windows that a right answer would run out of time."""
    reads = []
    monkeypatch.setattr(timeout, "_processor_time", lambda: reads.append(None) or 0.0)
    monkeypatch.setattr(timeout, "WALL_CLOCK_FACTOR", 10**6)

    def work():
        time.sleep(0.3)
        for _ in range(1000):
            pass

    with ThreadPoolExecutor() as pool:
        pool.submit(timeout.run_captured, work, 0.2, timeout.CapturedOutput()).result()
    assert 2 <= len(reads) < 100


def test_a_report_does_not_keep_the_functions_variables():
    grids = []

    def step(population):
        grid = np.zeros(1000)
        grids.append(weakref.ref(grid))
        return [grid.cells for _ in "ab"]

    gc.disable()  # They must go at once, and not wait in a reference cycle.
    try:
        report = sl.check(step)
        assert {grid() is None for grid in grids} == {True}
    finally:
        gc.enable()
    assert isinstance(report.error, AttributeError)


def test_exit_is_a_report_but_an_interrupt_gets_through():
    def interrupted(population):
        raise KeyboardInterrupt

    assert "raised SystemExit" in sl.check(lambda population: sys.exit()).summary
    with pytest.raises(KeyboardInterrupt):
        sl.check(interrupted)
