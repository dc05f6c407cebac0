"""Time `auto` beside the better fixed engine, over a sweep of run lengths.

Usage: python benchmarks/engine_sweep.py [--cpu] [--patterns FOLDER] [NAME ...]
Set SPARSELIFE_FAST=0 to measure without compiled code.
"""

import argparse
import gc
import math
import signal
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import trial

import sparselife as sl

REPEATS = 3
# Each length is this many times the last.
FACTOR = 1.6
# Runs that `auto` ends sooner are not reported, and a sweep ends at the first that takes longer.
SHORTEST, LONGEST = 0.05, 0.6
# A sweep also ends when tiles have been the slower engine by so much that the choice is plain.
PLAIN_LEAD = 6
MAX_TIMES = 10**6

FILES = {
    "breeder": "Life/Breeders/breeder.lif",
    "spacefiller": "Life/Breeders/spacefiller.rle",
    "puffer-train": "Life/Puffers/puffer-train.rle",
    "twinprimes": "Life/Miscellaneous/twinprimes.rle",
    "lidka-predecessor": "Life/Methuselahs/lidka-predecessor.rle",
    "ark1": "Life/Methuselahs/ark1.rle",
    "Turing-Machine-3-state": "Life/Signal-Circuitry/Turing-Machine-3-state.rle",
}
MADE: dict[str, Callable[[], sl.Pattern]] = {
    "gun": lambda: sl.Pattern(trial.GUN),
    "acorn": lambda: sl.Pattern("acorn"),
    "line": lambda: sl.Pattern((x, 0) for x in range(1000)),
    "soup": lambda: sl.soup(512, 512, seed=1),
    "ash": lambda: sl.evolve(sl.soup(2048, 2048, seed=3), 14_000, engine="tiles"),
    "square": lambda: sl.evolve([(0, 0)], 1500, rule="B12345678/S012345678", engine="tiles"),
    "B34/S34": lambda: sl.soup(32, 32, seed=1).replace(rule="B34/S34"),
}

Clock = Callable[[], float]


class Run(NamedTuple):
    times: int
    auto: float
    best: float
    engine: str

    @property
    def ratio(self) -> float:
        return self.auto / self.best


def timed(
    pattern: sl.Pattern, times: int, engine: str, clock: Clock, limit: float
) -> tuple[float, int | None]:
    """The seconds and the population; or infinity and None, past a limit on CPU time."""
    gc.collect()  # With the last result gone, HashLife's memo is empty.
    signal.setitimer(signal.ITIMER_PROF, limit)
    try:
        began = clock()
        result = sl.evolve(pattern, times, engine=engine)
        return clock() - began, result.population
    except TimeoutError:
        return math.inf, None
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def sweep(pattern: sl.Pattern, clock: Clock) -> Iterator[Run]:
    times, tiles_behind = 100, 1.0
    while times < MAX_TIMES and tiles_behind < PLAIN_LEAD:
        call = partial(timed, pattern, times, clock=clock)
        auto, population = call(engine="auto", limit=0)
        if auto > SHORTEST:
            best = {"auto": auto, "tiles": math.inf, "hashlife": math.inf}
            # The engines take turns, so that a change in the machine's load affects them alike.
            stopped: set[str] = set()
            for engine in (name for name in list(best) * REPEATS if name not in stopped):
                seconds, count = call(engine=engine, limit=0 if engine == "auto" else 2.5 * auto)
                if count not in (None, population):
                    raise SystemExit(f"The populations differ after {times:,} generations.")
                best[engine] = min(best[engine], seconds)
                if count is None:
                    stopped.add(engine)
            auto = best.pop("auto")
            engine = min(best, key=best.__getitem__)
            if auto > SHORTEST:
                yield Run(times, auto, best[engine], engine)
            if auto > LONGEST:
                return
            if tiles_behind > 1 or best["tiles"] > 2 * best["hashlife"]:
                tiles_behind *= FACTOR
        times = round(times * FACTOR)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time auto over a sweep of run lengths.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join([*FILES, *MADE]))
    parser.add_argument(
        "--cpu", action="store_true", help="use the thread's CPU time, on a busy machine"
    )
    parser.add_argument("--patterns", type=Path, default=Path("/usr/share/golly/Patterns"))
    options = parser.parse_args()
    makers = {
        name: partial(sl.read, options.patterns / path) for name, path in FILES.items()
    } | MADE
    signal.signal(signal.SIGPROF, trial.time_out)
    trial.load_engines()
    gc.freeze()  # Collecting would spend most of its time on Numba's objects.

    print("| pattern | lengths | median | worst | at | auto | best engine |\n|" + " --- |" * 7)
    for name in options.names or makers:
        runs = list(sweep(makers[name](), time.thread_time if options.cpu else time.perf_counter))
        if not runs:
            print(f"| {name} | none over {SHORTEST * 1000:.0f} ms | | | | | |", flush=True)
            continue
        worst, median = (
            max(runs, key=lambda run: run.ratio),
            statistics.median(r.ratio for r in runs),
        )
        print(
            f"| {name} | {runs[0].times:,} to {runs[-1].times:,} | {median:.2f}× "
            f"| {worst.ratio:.2f}× | {worst.times:,} | {worst.auto:.3f} s "
            f"| {worst.engine} {worst.best:.3f} s |",
            flush=True,
        )


if __name__ == "__main__":
    main()
