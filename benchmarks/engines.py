"""Time sparselife beside bgolly and lifelib, in one run, as users meet it.

Each measurement is a fresh process that uses only the public API: see trial.py.

Usage: python benchmarks/engines.py --lifelib PYTHON [--update] [--patterns FOLDER]
   or: python benchmarks/engines.py --first-call, for those rows alone
"""

import argparse
import compileall
import gzip
import json
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
import trial
from engine_plot import PAGE, draw

import sparselife as sl

REPEATS = 3
# Stands before and after the tables in the docs.
MARK = "<!-- benchmarks/engines.py -->\n"
WITHOUT_NUMBA = {"SPARSELIFE_FAST": "0"}
SIDE = 2048


@dataclass(frozen=True)
class Work:
    name: str
    path: Path
    times: int
    times_without_numba: int
    algorithms: tuple[str, ...] = ()
    """Golly's, of which the faster counts. With none, only the engines are compared."""
    is_life: bool = True


def works(folder: Path, patterns: Path) -> list[Work]:
    random_rule = sl.Rule(np.random.default_rng(1).bytes(64)).with_entry(False, 0, False)
    large, wild, ash, gun = (folder / f"{name}.rle" for name in ("large", "wild", "ash", "gun"))
    sl.soup(SIDE, SIDE, 0.375, seed=1).save(large)
    sl.soup(1024, 1024, seed=1).replace(rule=random_rule).save(wild)
    sl.soup(512, 512, seed=1).save(ash)
    sl.library[trial.GUN].save(gun)
    galaxy, life = folder / "galaxy.mc", patterns / "Life"
    galaxy.write_bytes(gzip.decompress((patterns / "HashLife/metapixel-galaxy.mc.gz").read_bytes()))
    machine = life / "Signal-Circuitry/Turing-Machine-3-state.rle"
    return [
        Work("2048² soup at 37.5%", large, 1024, 1024, ("QuickLife",)),
        Work("1024² soup, a random rule", wild, 256, 256, ("QuickLife",), is_life=False),
        Work("512² soup", ash, 20_000, 4000, ("QuickLife", "HashLife")),
        Work("metapixel-galaxy", galaxy, 2**16, 2**8, ("HashLife",)),
        Work("Turing-Machine-3-state", machine, 2**20, 2**12, ("HashLife",)),
        Work("Gosper's breeder", life / "Breeders/breeder.lif", 10**6, 10**6),
        Work("Gosper's gun", gun, 10**12, 10**12),
        Work("puffer-train", life / "Puffers/puffer-train.rle", 20_000, 5000),
        Work("twinprimes", life / "Miscellaneous/twinprimes.rle", 30_000, 3000),
        Work("lidka-predecessor", life / "Methuselahs/lidka-predecessor.rle", 30_000, 10_000),
    ]


def best_time(work: Callable[[], object], calls: int = 1) -> float:
    return min(timeit.repeat(work, number=calls, repeat=REPEATS, timer=time.perf_counter)) / calls


def print_ratio(work: str, ours: float, theirs: float) -> None:
    print(f"| {work} | {ours:.3f} s | {theirs:.3f} s | {ours / theirs:.1f}× |", flush=True)


def measure(
    function: str, *arguments: object, env: dict[str, str] | None = None, python: str = ""
) -> Any:
    """The result of one of trial.py's functions."""
    command = [
        python or sys.executable,
        trial.__file__,
        function,
        json.dumps(arguments, default=str),
    ]
    output = subprocess.check_output(command, env=os.environ | (env or {}), text=True)
    return json.loads(output.splitlines()[-1])


def golly_command(work: Work, algorithm: str) -> list[str]:
    times = str(work.times)
    return ["bgolly", "-a", algorithm, "-b", "-m", times, "-i", times, str(work.path)]


def time_golly(work: Work, algorithm: str) -> tuple[float, int]:
    """Its seconds, with loading and counting left out, and the final population."""
    output = subprocess.check_output(golly_command(work, algorithm), text=True)
    # Before and after, it stamps the time on the generation and then on the population.
    _, start, end, counted = (line.split() for line in output.splitlines() if line[:1].isdigit())
    return float(end[0]) - float(start[0]), int(counted[-1].replace(",", ""))


def peak_of(command: list[str]) -> float:
    # The figure that the system gives at a child's exit would include this process's own peak.
    peak = 0.0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as child:
        while child.poll() is None:
            time.sleep(0.005)
            peak = trial.megabytes(str(child.pid), "VmHWM") or peak
    return peak


def require_equal(work: Work, *populations: int) -> None:
    if len(set(populations)) > 1:
        sys.exit(f"{work.name}: the populations differ: {populations}.")


def row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def heading(*cells: str) -> str:
    return f"\n{row(*cells)}\n|{' --- |' * len(cells)}"


def result(work: str, figures: str, value: float, unit: str = "×") -> str:
    number = f"{value:.0f}" if value >= 100 else f"{value:.2f}"
    return row(work, figures, number + unit)


@dataclass(frozen=True)
class Times:
    """In seconds."""

    golly: float
    lifelib: float | None
    first: float
    later: float
    second: float


def compare_with_peers(work: Work, lifelib: str) -> Times:
    golly, population = min(time_golly(work, name) for name in work.algorithms * REPEATS)
    processes = [measure("evolve", work.path, work.times, ["auto"] * 3, 0) for _ in range(REPEATS)]
    require_equal(work, population, *(count for calls in processes for _, count in calls))
    first, second, third = (
        min(call[0] for call in calls) for calls in zip(*processes, strict=True)
    )
    theirs = None
    if work.is_life:
        theirs, count = measure("lifelib", work.path, work.times, python=lifelib)
        require_equal(work, population, count)
    return Times(golly, theirs, first, min(second, third), second)


def compare_engines(work: Work, times: int, env: dict[str, str]) -> tuple[list[str], float]:
    """The cells of a row, and auto's time as a multiple of the best engine's."""
    auto, *fixed = measure("warm", work.path, times, ["auto", "tiles", "hashlife"], env=env)
    require_equal(work, auto[1], *(count for seconds, count in fixed if seconds))
    finished = zip(fixed, ("tiles", "hashlife"), strict=True)
    best, name = min(((call[0], name) for call, name in finished if call[0]), default=(0, ""))
    ratio = auto[0] / (best or auto[0])
    rival = f"{name} {best:.3f} s" if name else "both slower"
    count = f"10^{len(str(times)) - 1}" if times >= 10**9 else f"{times:,}"
    return [count, f"{auto[0]:.3f} s", rival, f"{ratio:.2f}×"], ratio


def report(table: list[Work], lifelib: str, cache: str) -> Iterator[str]:
    """The lines of the tables, in Markdown."""
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    yield (
        f"{os.cpu_count()} cores of {processor[1] if processor else platform.machine()}, "
        f"Python {platform.python_version()}, numpy {version('numpy')}, Numba {version('numba')}; "
        f"load average {os.getloadavg()[0]:.1f} at the start."
    )
    os.environ["NUMBA_CACHE_DIR"] = cache
    soup = table[0]
    measure("warm", soup.path, 1, [])  # Fills the cache.

    yield heading("work", "generations", "bgolly", "lifelib", "first call", "later calls")
    results = []
    for work in table:
        if work.algorithms:
            results.append(times := compare_with_peers(work, lifelib))
            figures = times.golly, times.lifelib, times.first, times.later
            yield row(work.name, f"{work.times:,}", *(f"{s:.3f} s" if s else "" for s in figures))

    columns = "auto", "best engine", "ratio"
    yield heading("work", "generations, with Numba", *columns, "generations, without", *columns)
    ratios, bare_ratios = [], []
    for work in table:
        cells, ratio = compare_engines(work, work.times, {})
        bare_cells, bare_ratio = compare_engines(work, work.times_without_numba, WITHOUT_NUMBA)
        ratios.append(ratio)
        bare_ratios.append(bare_ratio)
        yield row(work.name, *cells, *bare_cells)

    yield heading("work", "measured", "result")
    yield from peer_results(table, results)
    for install, found in (("with Numba", ratios), ("without", bare_ratios)):
        figures_text = f"median {np.median(found):.2f}×"
        yield result(f"auto ÷ the best engine, {install}", figures_text, max(found))
    yield from other_results(soup)


def first_call_results(soup: Work) -> Iterator[str]:
    """A process's first call, with the file read just before it, and with that reading counted."""
    ours, theirs = [], []
    for _ in range(2 * REPEATS):
        reading, evolving, count = measure("first_call", soup.path, soup.times)
        began = time.perf_counter()
        golly, population = time_golly(soup, "QuickLife")
        theirs.append((golly, time.perf_counter() - began))
        ours.append((evolving, reading + evolving))
        require_equal(soup, population, count)
    works = "2048² soup, first call", "the same, with reading its file"
    for work, own, golly in zip(works, np.min(ours, axis=0), np.min(theirs, axis=0), strict=True):
        yield result(work, f"{own:.3f} s; bgolly {golly:.3f} s", own / golly)


def peer_results(table: list[Work], results: list[Times]) -> Iterator[str]:
    def versus(work: str, ours: float, peer: str, theirs: float | None) -> str:
        assert theirs
        return result(work, f"{ours:.3f} s; {peer} {theirs:.3f} s", ours / theirs)

    soup, wild, ash, galaxy, machine = results
    yield from first_call_results(table[0])
    yield versus("2048² soup, second call", soup.second, "bgolly", soup.golly)
    yield versus("a random rule, later calls", wild.later, "bgolly", wild.golly)
    yield versus("512² soup, later calls", ash.later, "bgolly", ash.golly)
    for work, times in ((table[3], galaxy), (table[4], machine)):
        yield versus(f"{work.name}, later calls", times.later, "lifelib", times.lifelib)
    for work, times in ((table[0], soup), (table[1], wild)):
        [(ours, _)] = measure("evolve", work.path, work.times, ["auto"], 9, env=WITHOUT_NUMBA)
        yield versus(f"{work.name}, without Numba", ours, "bgolly", times.golly)


def other_results(soup: Work) -> Iterator[str]:
    for install, env in (("with Numba", {}), ("without", WITHOUT_NUMBA)):
        calls = [measure("populations", env=env) for _ in range(REPEATS)]
        step, counting = map(min, zip(*calls, strict=True))
        work = f"`populations()` after the gun's `step(10**6)`, {install}"
        yield result(work, f"{counting:.3f} s; the step {step:.3f} s", counting / step)
    seconds = min(measure("far_gun") for _ in range(REPEATS))
    yield result("`evolve(gun, 10**12)`, first call", "Numba is not loaded", seconds, " s")
    widget, engine, plain = measure("gun_steps")
    figures = f"{widget:.0f} µs, of which `evolve` {engine:.0f}; the tally {plain:.0f} µs"
    yield result("one `life.step()` of the gun", figures, widget / plain)
    peak = measure("parse_memory", "20000000o!")
    yield result('peak memory of `parse("20000000o!")`', "the whole process", peak, " MB")

    theirs = peak_of(golly_command(soup, "QuickLife"))
    for install, env in (("with Numba", {}), ("without", WITHOUT_NUMBA)):
        loaded, seconds, peak = measure("soup_costs", SIDE, soup.times, env=env)
        figures = f"{peak:.1f} MB; bgolly {theirs:.1f} MB"
        yield result(f"peak memory of the 2048² soup, {install}", figures, peak / theirs)
        if not env:
            figures = f"{loaded + peak:.0f} MB"
            yield result(
                "the same, counting the compiler itself", figures, (loaded + peak) / theirs
            )
        _, longer, higher = measure("soup_costs", round(SIDE * 10**0.5), soup.times, env=env)
        figures = f"{longer / seconds:.1f}× the time, {higher / peak:.1f}× the memory"
        most = max(longer / seconds, higher / peak)
        yield result(f"ten times that soup, {install}", figures, most)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time sparselife beside bgolly and lifelib.")
    which = parser.add_mutually_exclusive_group(required=True)
    which.add_argument("--lifelib", help="a Python that has python-lifelib")
    which.add_argument("--first-call", action="store_true", help="print only the first call's rows")
    parser.add_argument(
        "--update", action="store_true", help=f"put the tables in {PAGE.name}, and redraw its plot"
    )
    parser.add_argument("--patterns", type=Path, default=Path("/usr/share/golly/Patterns"))
    options = parser.parse_args()
    if shutil.which("bgolly") is None or not options.patterns.is_dir():
        sys.exit(f"This needs bgolly and {options.patterns} (Debian package: golly).")
    if find_spec("numba") is None:
        sys.exit('This needs Numba: pip install ".[fast]"')

    compileall.compile_dir(sl.__path__[0], quiet=1)  # As installing with pip does.
    tables = ""
    with tempfile.TemporaryDirectory() as folder:
        table = works(Path(folder), options.patterns)
        if options.first_call:
            print(*first_call_results(table[0]), sep="\n")
            return
        for line in report(table, options.lifelib, folder):
            print(line, flush=True)
            tables += f"{line}\n"
    if options.update:
        before, _, after = PAGE.read_text("utf-8").split(MARK)
        PAGE.write_text(f"{before}{MARK}\n{tables}\n{MARK}{after}", "utf-8")
        draw(tables)


if __name__ == "__main__":
    main()
