"""The second table of engines.py: latency, scaling and memory, which Linux's /proc gives."""

import ctypes
import os
import re
import subprocess
import tempfile
import time
import timeit
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext, suppress
from multiprocessing import get_context
from pathlib import Path
from typing import TypeVar

import sparselife as sl
from sparselife.core import progress, tally
from sparselife.engines import fast, hashlife

GUN = "gosper glider gun"
SIDE, TIMES = 2048, 1024
TEN_TIMES_SIDE = round(SIDE * 10**0.5)

_Result = TypeVar("_Result")


def verdict(is_met: bool) -> str:
    return "met" if is_met else "**missed**"


def warm_up() -> None:
    """Enough work that each engine loads its compiled loops."""
    sl.evolve(sl.soup(384, 384, seed=2), 100_000, engine="tiles")
    sl.evolve(sl.soup(128, 128, seed=2), 2048, engine="hashlife")
    hashlife.clear_cache()


def report(golly_command: list[str]) -> Iterator[str]:
    yield "\n| also | measured | target |\n| --- | --- | --- |"
    with fast.turned_off():
        seconds = min(timeit.repeat(lambda: sl.evolve(GUN, 10**12), hashlife.clear_cache, number=1))
    yield _row("`evolve(gun, 10**12)`, numpy", f"{seconds:.3f} s", "≤ 0.2 s", seconds <= 0.2)

    widget, engine, plain = _gun_steps()
    figures = f"{widget:.0f} µs, of which `evolve` {engine:.0f}; the tally {plain:.0f} µs"
    yield _row("one `life.step()` of the gun", figures, "≤ the tally", widget <= plain)

    with tempfile.TemporaryDirectory() as cache:
        for label in ("compiling", "from Numba's cache"):
            seconds = _in_fresh_process(_first_call, cache)
            yield f"| the first row as a process's first call, {label} | {seconds:.1f} s | |"

    theirs = _peak_of(golly_command)
    for has_fast, name in ((True, "`fast`"), (False, "numpy")):
        loading, seconds, peak = _in_fresh_process(_costs, SIDE, has_fast)
        _, more_seconds, higher_peak = _in_fresh_process(_costs, TEN_TIMES_SIDE, has_fast)
        ratios = more_seconds / seconds, higher_peak / peak
        figures = "{:.1f}× the time, {:.1f}× the memory".format(*ratios)
        yield _row(
            f"ten times the first row's soup, {name}", figures, "about 10×", max(ratios) <= 13
        )
        memories = {name: peak}
        if has_fast:
            memories[f"{name}, counting Numba itself"] = loading + peak
        for label, ours in memories.items():
            figures = f"{ours:.1f} MiB; bgolly {theirs:.1f} MiB"
            yield _row(
                f"peak memory on the first row, {label}", figures, "≤ 2×", ours <= 2 * theirs
            )


def _row(what: str, figures: str, target: str, is_met: bool) -> str:
    return f"| {what} | {figures} | {target}, {verdict(is_met)} |"


def _gun_steps() -> list[float]:
    """Microseconds a step through the widget, `evolve` and the tally, over the first 60."""
    life = sl.Life(GUN)
    names = {"sl": sl, "tally": tally, "life": life, "gun": life.cells}
    timers = [
        timeit.Timer("life.step()", "life.reset()", globals=names),
        timeit.Timer("cells = sl.evolve(cells)", "cells = gun", globals=names),
        timeit.Timer("cells = tally.step(cells)", "cells = set(gun)", globals=names),
    ]
    rounds = [[1e6 * timer.timeit(60) / 60 for timer in timers] for _ in range(50)]
    return [min(times) for times in zip(*rounds, strict=True)]


def _in_fresh_process(function: Callable[..., _Result], *arguments: object) -> _Result:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(_with_no_bar, function, *arguments).result()


def _with_no_bar(function: Callable[..., _Result], *arguments: object) -> _Result:
    with progress.hidden():
        return function(*arguments)


def _first_call(cache: str) -> float:
    os.environ["NUMBA_CACHE_DIR"] = cache
    soup = sl.soup(SIDE, SIDE, 0.375, seed=1)
    return timeit.timeit(lambda: sl.evolve(soup, TIMES), number=1)


def _costs(side: int, has_fast: bool) -> tuple[float, float, float]:
    """The MiB that warming up adds; then the seconds, and the further MiB, of a soup's run."""
    bare = _mebibytes("self", "VmRSS")
    if has_fast:
        warm_up()
    # Memory that is free but not given back would be used again unseen.
    with suppress(AttributeError):
        ctypes.CDLL(None).malloc_trim(0)
    Path("/proc/self/clear_refs").write_text("5")  # Forget the peak so far.
    warm = _mebibytes("self", "VmRSS")
    with nullcontext() if has_fast else fast.turned_off():
        soup = sl.soup(side, side, 0.375, seed=1)
        timer = timeit.Timer(lambda: sl.evolve(soup, TIMES))
        seconds = [timer.timeit(1)]
        peak = _mebibytes("self", "VmHWM") - warm
        seconds += timer.repeat(2 if seconds[0] < 5 else 0, 1)
    return warm - bare, min(seconds), peak


def _peak_of(command: list[str]) -> float:
    # The figure that the system gives at a child's exit would include this process's own peak.
    peak = 0.0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as child:
        while child.poll() is None:
            time.sleep(0.005)
            peak = _mebibytes(str(child.pid), "VmHWM") or peak
    return peak


def _mebibytes(process: str, field: str) -> float:
    found = re.search(rf"{field}:\s*(\d+) kB", Path("/proc", process, "status").read_text())
    return int(found[1]) / 1024 if found else 0.0
