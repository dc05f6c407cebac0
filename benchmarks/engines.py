"""Time every engine beside bgolly, in one run, with and without the `fast` extra.

Usage: python benchmarks/engines.py [--update] [--patterns FOLDER]
"""

import argparse
import os
import platform
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

import engine_costs
import numpy as np
from engine_plot import PAGE, draw

import sparselife as sl
from sparselife.core import progress
from sparselife.engines import fast, hashlife

REPEATS = 3
QUICK_REPEATS, QUICK_SECONDS, SLOW_SECONDS = 5, 0.5, 5.0
# `auto` is given this long. Another engine is stopped once it has clearly lost to `auto`.
LIMIT_SECONDS, LIMIT_RATIO = 120.0, 1.5
ENGINES = ("auto", "tiles", "hashlife")
# Stands before and after the tables in the docs.
MARK = "<!-- benchmarks/engines.py -->\n"


@dataclass(frozen=True)
class Work:
    name: str
    path: Path
    times: int
    rivals: tuple[str, ...]
    fast_target: float
    numpy_target: float | None


def works(folder: Path, patterns: Path) -> list[Work]:
    random_rule = sl.Rule(np.random.default_rng(1).bytes(64)).with_entry(False, 0, False)
    large, wild, ash = (folder / f"{name}.rle" for name in ("large", "wild", "ash"))
    sl.soup(2048, 2048, 0.375, seed=1).save(large)
    sl.soup(1024, 1024, seed=1).replace(rule=random_rule).save(wild)
    sl.soup(512, 512, seed=1).save(ash)
    galaxy = patterns / "HashLife/metapixel-galaxy.mc.gz"
    machine = patterns / "Life/Signal-Circuitry/Turing-Machine-3-state.rle"
    return [
        Work("Life, 2048² soup at 37.5%", large, 1024, ("QuickLife",), 0.5, 3),
        Work("a random rule, 1024² soup", wild, 256, ("QuickLife",), 1, 10),
        Work("Life, 512² soup", ash, 20_000, ("QuickLife", "HashLife"), 1, None),
        Work("metapixel-galaxy", galaxy, 65_536, ("HashLife",), 1.5, None),
        Work("Turing-Machine-3-state", machine, 2**20, ("HashLife",), 1.5, None),
    ]


def best_time(work: Callable[[], object], calls: int = 1) -> float:
    return min(timeit.repeat(work, number=calls, repeat=REPEATS, timer=time.perf_counter)) / calls


def print_ratio(work: str, ours: float, theirs: float) -> None:
    print(f"| {work} | {ours:.3f} s | {theirs:.3f} s | {ours / theirs:.1f}× |", flush=True)


def best_of(timed: Callable[[], float]) -> float:
    """The least of a few times: more of them for quick work, and one for slow."""
    times = [timed()]
    while min(times) < SLOW_SECONDS and len(times) < (
        QUICK_REPEATS if min(times) < QUICK_SECONDS else REPEATS
    ):
        times.append(timed())
    return min(times)


def golly_command(work: Work, algorithm: str) -> list[str]:
    times = str(work.times)
    return ["bgolly", "-a", algorithm, "-b", "-m", times, "-i", times, str(work.path)]


def time_golly(work: Work, algorithm: str) -> tuple[float, str, int]:
    """Its seconds, with loading and counting left out, the algorithm, and the final population."""
    populations = []

    def timed() -> float:
        output = subprocess.check_output(golly_command(work, algorithm), text=True)
        # Before and after, it stamps the time on the generation and then on the population.
        _, start, end, counted = (
            line.split() for line in output.splitlines() if line[:1].isdigit()
        )
        populations.append(int(counted[-1].replace(",", "")))
        return float(end[0]) - float(start[0])

    return best_of(timed), algorithm, populations[0]


def time_ours(work: Work, pattern: sl.Pattern, engine: str, population: int, limit: float) -> float:
    """Our seconds, or infinity if they pass the limit or the memory budget."""

    def timed() -> float:
        hashlife.clear_cache()
        signal.setitimer(signal.ITIMER_REAL, limit)
        try:
            with progress.hidden():
                began = time.perf_counter()
                result = sl.evolve(pattern, work.times, engine=engine)
                seconds = time.perf_counter() - began
        except (TimeoutError, sl.LimitError):
            return float("inf")
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
        if result.population != population:
            sys.exit(f"{work.name}, {engine}: {result.population:,} cells, not {population:,}.")
        return seconds

    return best_of(timed)


def time_out(*_: object) -> None:
    raise TimeoutError


def compare(work: Work) -> Iterator[str]:
    """The work's rows of the table."""
    theirs, rival, population = min(time_golly(work, algorithm) for algorithm in work.rivals)
    pattern = sl.read(work.path)
    for has_fast, target in ((True, work.fast_target), (False, work.numpy_target)):
        limit, seconds, texts = LIMIT_SECONDS, [], []
        for engine in ENGINES:
            with nullcontext() if has_fast else fast.turned_off():
                seconds.append(time_ours(work, pattern, engine, population, limit))
            texts.append(f"{seconds[-1]:.3f} s" if seconds[-1] <= limit else f"> {limit:.1f} s")
            limit = min(LIMIT_SECONDS, max(1, LIMIT_RATIO * seconds[0]))
        first = [f"{work.name}, {work.times:,} generations", f"{rival} {theirs:.3f} s"]
        cells = [*(first if has_fast else ["", ""]), "`fast`" if has_fast else "numpy", *texts]
        to_best, to_golly = seconds[0] / min(seconds), seconds[0] / theirs
        cells += [f"{to_best:.1f}×" + ("" if to_best <= 2 else ", **missed**"), f"{to_golly:.2f}×"]
        cells += [f"≤ {target}×, {engine_costs.verdict(to_golly <= target)}" if target else ""]
        yield f"| {' | '.join(cells)} |"


def report(patterns: Path) -> Iterator[str]:
    """The lines of both tables, in Markdown."""
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    yield (
        f"{os.cpu_count()} cores of {processor[1] if processor else platform.machine()}, "
        f"Python {platform.python_version()}, numpy {version('numpy')}, Numba {version('numba')}; "
        f"load average {os.getloadavg()[0]:.1f} at the start.\n"
    )
    engine_costs.warm_up()
    heads = ["work", "bgolly", "with", *ENGINES, "auto ÷ best", "auto ÷ bgolly", "target"]
    yield f"| {' | '.join(heads)} |\n|{' --- |' * len(heads)}"
    with tempfile.TemporaryDirectory() as folder:
        table = works(Path(folder), patterns)
        for work in table:
            yield from compare(work)
        yield from engine_costs.report(golly_command(table[0], "QuickLife"))


def main() -> None:
    parser = argparse.ArgumentParser(description="Time every engine beside bgolly.")
    parser.add_argument(
        "--update", action="store_true", help=f"put the tables in {PAGE.name}, and redraw its plot"
    )
    parser.add_argument("--patterns", type=Path, default=Path("/usr/share/golly/Patterns"))
    options = parser.parse_args()
    if shutil.which("bgolly") is None or not options.patterns.is_dir():
        sys.exit(f"This needs bgolly and {options.patterns} (Debian package: golly).")
    if not fast.is_available():
        sys.exit('This needs Numba: pip install ".[fast]"')
    signal.signal(signal.SIGALRM, time_out)

    tables = ""
    for line in report(options.patterns):
        print(line, flush=True)
        tables += f"{line}\n"
    if options.update:
        before, _, after = PAGE.read_text("utf-8").split(MARK)
        PAGE.write_text(f"{before}{MARK}\n{tables}\n{MARK}{after}", "utf-8")
        draw(tables)


if __name__ == "__main__":
    main()
