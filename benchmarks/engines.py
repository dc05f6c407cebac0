"""Time the tile engine beside bgolly, in one run.

Usage: python benchmarks/engines.py
"""

import shutil
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np

import sparselife as sl
from sparselife.core import tally

REPEATS = 3


def best_time(work: Callable[[], object], calls: int = 1) -> float:
    return min(timeit.repeat(work, number=calls, repeat=REPEATS, timer=time.perf_counter)) / calls


def golly_stepping(path: Path, times: int) -> tuple[float, int]:
    """QuickLife's seconds, with loading left out, and its final population."""
    command = ["bgolly", "-b", "-m", str(times), "-i", str(times), str(path)]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    stamped = [line.split() for line in output.splitlines() if line[:1].isdigit()]
    return float(stamped[-1][0]) - float(stamped[0][0]), int(stamped[-1][-1].replace(",", ""))


def compare_stepping(work: str, pattern: sl.Pattern, times: int, path: Path) -> None:
    pattern.save(path)
    theirs, population = min(golly_stepping(path, times) for _ in range(REPEATS))
    if sl.evolve(pattern, times).population != population:
        sys.exit(f"{work}: the population differs from bgolly's.")
    print_ratio(
        f"{work}, {times:,} generations", best_time(lambda: sl.evolve(pattern, times)), theirs
    )


def print_ratio(work: str, ours: float, theirs: float) -> None:
    print(f"| {work} | {ours:.3f} s | {theirs:.3f} s | {ours / theirs:.1f}× |", flush=True)


def print_latencies() -> None:
    gun = sl.evolve("gosper glider gun", 30)
    board = sl.evolve(sl.soup(2048, 2048, 0.375, seed=1))
    size = f"{board.population:,} cells"
    calls: dict[str, Callable[[], object]] = {
        "one step of the gun, tiles": partial(sl.evolve, gun),
        "one step of the gun, the plain tally": partial(tally.step, set(gun)),
        f"adding one cell to {size}": lambda: board | {(0, 0)},
        f"cropping {size} to 800 × 400": lambda: board.cropped((0, 0, 799, 399)),
    }
    print("\n| call | time |\n| --- | --- |")
    for name, call in calls.items():
        print(f"| {name} | {1000 * best_time(call, calls=200):.2f} ms |")


def main() -> None:
    if shutil.which("bgolly") is None:
        sys.exit("bgolly is not installed (Debian package: golly).")
    random_rule = sl.Rule(np.random.default_rng(1).bytes(64)).with_entry(False, 0, False)
    glider = sl.library["glider"].moved(5, -5)
    print("| work | sparselife | bgolly | ratio |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "pattern.rle")
        for work, pattern, times in [
            ("Life, 2048² soup at 37.5%", sl.soup(2048, 2048, 0.375, seed=1), 1024),
            (
                "a random rule, 1024² soup",
                sl.soup(1024, 1024, seed=1).replace(rule=random_rule),
                256,
            ),
            ("Life, 512² soup", sl.soup(512, 512, seed=1), 20_000),
            ("two gliders", glider | glider.rotated(2), 100_000),
        ]:
            compare_stepping(work, pattern, times, path)
    print_latencies()


if __name__ == "__main__":
    main()
