"""One measurement, in a process of its own, through the public API alone. It prints JSON.

Usage: python benchmarks/trial.py FUNCTION JSON_ARGUMENTS
"""

import json
import os
import re
import signal
import sys
import time
import timeit
from importlib import import_module
from pathlib import Path
from typing import Any

GUN = "gosper glider gun"


def evolve(
    path: str, times: int, engines: list[str], repeat_under: float
) -> list[tuple[float | None, int]]:
    """The seconds and the population of a call with each engine in turn.

    A call quicker than `repeat_under` is the best of three. A fixed engine that follows `auto` is
    stopped, with None for its time, once it has clearly lost.
    """
    import sparselife as sl

    def timed(engine: str, limit: float) -> tuple[float | None, int]:
        pattern = sl.read(path)  # Afresh. With the last result gone, HashLife's memo is empty.
        signal.setitimer(signal.ITIMER_REAL, limit)
        try:
            began = time.perf_counter()
            result = sl.evolve(pattern, times, engine=engine)
            return time.perf_counter() - began, result.population
        except (TimeoutError, sl.LimitError):
            return None, 0
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)

    signal.signal(signal.SIGALRM, time_out)
    results, limit = [], 0.0
    for engine in engines:
        calls = [timed(engine, 0 if engine == "auto" else limit)]
        if (calls[0][0] or limit) < repeat_under:
            calls += [timed(engine, 0 if engine == "auto" else limit) for _ in range(2)]
        results.append(min(calls, key=lambda call: call[0] or float("inf")))
        if engine == "auto":
            limit = 1.2 * (results[-1][0] or 0)
    return results


def first_call(path: str, times: int) -> tuple[float, float, int]:
    """The seconds of reading the file, and of a process's first `evolve`; and the population."""
    import sparselife as sl

    began = time.perf_counter()
    pattern = sl.read(path)
    read = time.perf_counter()
    result = sl.evolve(pattern, times)
    return read - began, time.perf_counter() - read, result.population


def load_engines() -> None:
    """Make calls that are large enough to load whatever compiled code there is."""
    import sparselife as sl

    if os.environ.get("SPARSELIFE_FAST") != "0":
        soup = sl.soup(1024, 1024, seed=2)
        sl.evolve(soup, 2048, engine="tiles")
        sl.evolve(soup, 8, engine="hashlife")


def warm(path: str, times: int, engines: list[str]) -> list[tuple[float | None, int]]:
    """As `evolve`, once earlier calls have loaded whatever compiled code there is."""
    load_engines()
    return evolve(path, times, engines, repeat_under=1.0)


def lifelib(path: str, times: int) -> tuple[float, int]:
    """The best of three, each with a new tree. This runs in a Python that has python-lifelib."""
    session, calls = import_module("lifelib").load_rules("b3s23"), []
    for _ in range(3):
        pattern = session.lifetree(n_layers=1).load(path)
        began = time.perf_counter()
        result = pattern[times]
        calls.append((time.perf_counter() - began, result.population))
    return min(calls)


def populations() -> tuple[float, float]:
    """The seconds of the gun's step(10**6), and then of its populations()."""
    import sparselife as sl

    life = sl.Life(GUN)
    step = timeit.timeit(lambda: life.step(10**6), number=1)
    return step, timeit.timeit(life.populations, number=1)


def far_gun() -> float:
    import sparselife as sl

    return timeit.timeit(lambda: sl.evolve(GUN, 10**12), number=1)


def gun_steps() -> list[float]:
    """Microseconds a step through the widget, `evolve` and the tally, over the first 60."""
    import sparselife as sl
    from sparselife.core import tally

    life = sl.Life(GUN)
    names = {"sl": sl, "tally": tally, "life": life, "gun": life.cells}
    timers = [
        timeit.Timer("life.step()", "life.reset()", globals=names),
        timeit.Timer("cells = sl.evolve(cells)", "cells = gun", globals=names),
        timeit.Timer("cells = tally.step(cells)", "cells = set(gun)", globals=names),
    ]
    rounds = [[1e6 * timer.timeit(60) / 60 for timer in timers] for _ in range(50)]
    return [min(times) for times in zip(*rounds, strict=True)]


def parse_memory(text: str) -> float:
    """The whole process's peak, in MB."""
    import sparselife as sl

    sl.parse(text)
    return megabytes("self", "VmHWM")


def soup_costs(side: int, times: int) -> tuple[float, float, float]:
    """The MB that earlier calls leave loaded; then the seconds, and the further MB, of a soup."""
    import ctypes

    import sparselife as sl

    evolve, bare = sl.evolve, megabytes("self", "VmRSS")
    evolve(sl.soup(1024, 1024, seed=2), 2048)
    ctypes.CDLL(None).malloc_trim(0)  # Memory that is free but not given back would go unseen.
    Path("/proc/self/clear_refs").write_text("5")  # Forget the peak so far.
    before = megabytes("self", "VmRSS")
    soup = sl.soup(side, side, 0.375, seed=1)
    timer = timeit.Timer(lambda: evolve(soup, times))
    seconds = [timer.timeit(1)]
    peak = megabytes("self", "VmHWM") - before
    seconds += timer.repeat(2 if seconds[0] < 2 else 0, 1)
    return before - bare, min(seconds), peak


def megabytes(process: str, field: str) -> float:
    found = re.search(rf"{field}:\s*(\d+) kB", Path("/proc", process, "status").read_text())
    return int(found[1]) * 1024 / 1e6 if found else 0.0


def time_out(*_: Any) -> None:
    raise TimeoutError


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*json.loads(sys.argv[2]))))
