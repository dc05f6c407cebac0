"""Time search beside lifelib, and survey, in one run. Each measurement is a fresh process.

Usage: python benchmarks/soups.py --lifelib PYTHON --peer FILE.cpp. That Python has python-lifelib,
on whose headers g++ builds the peer: a census of 16 × 16 Life soups that takes their number, and
prints "rate" and its soups a second, then each apgcode and its mean, a line each.
With --grids in place of those, it prints only the rows for bounded grids.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

COMMON = ["xs4_33", "xp2_7", "xs6_696", "xq4_153", "xs7_2596", "xs5_253"]
GRIDS = ["T32,32", "T64,64", "T100,100", "P64,64", "K64*,64", "C64,64", "S64"]

TRIAL = """
import json, resource, time
import sparselife as sl
began = time.perf_counter()
result = {call}
seconds = time.perf_counter() - began
memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
print(json.dumps([seconds, memory, str(result), getattr(result, "counts", None)]))
"""
LOCATE_LIFELIB = "import lifelib; lifelib.load_rules('b3s23'); print(lifelib.__path__[0])"


def output_of(*command: object, **environment: str) -> list[str]:
    words = list(map(str, command))
    return subprocess.check_output(words, text=True, env=os.environ | environment).splitlines()


def trial(call: str, **environment: str) -> Any:
    """The seconds, the peak MiB, the summary and the counts. Loading Numba is part of the time."""
    return json.loads(output_of(sys.executable, "-c", TRIAL.format(call=call), **environment)[-1])


def lifelib(python: str, source: str, soups: int) -> dict[str, float]:
    """Its "rate", and the mean of each apgcode."""
    headers = output_of(python, "-c", LOCATE_LIFELIB)[-1]
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "soups")
        output_of("g++", "-O3", "-march=native", "-std=c++11", "-I", headers, source, "-o", program)
        lines = (line.split() for line in output_of(program, soups))
        return {words[0]: float(words[1]) for words in lines if len(words) == 2}


def grid_rows(soups: int) -> Iterator[tuple[str, str]]:
    for grid in GRIDS:
        seconds, *_ = trial(f"sl.search({soups}, rule='Life:{grid}', seed=1)")
        yield f"{soups:,} soups on `Life:{grid}`", f"{soups / seconds:,.0f} a second"


def print_rows(rows: Iterable[tuple[str, str]]) -> None:
    for row in rows:
        print(f"| {' | '.join(row)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lifelib", metavar="PYTHON")
    parser.add_argument("--peer", metavar="FILE.cpp")
    parser.add_argument("--soups", type=int, default=50_000)
    parser.add_argument("--grids", action="store_true")
    arguments = parser.parse_args()
    if not (arguments.grids or (arguments.lifelib and arguments.peer)):
        parser.error("give --lifelib and --peer, or else --grids")
    soups = arguments.soups

    trial("sl.search(100)")  # Fills Numba's cache.
    if arguments.grids:
        print_rows(grid_rows(soups // 10))
        return
    peer = lifelib(arguments.lifelib, arguments.peer, soups)
    life, memory, _, counts = trial(f"sl.search({soups}, seed=1)")
    _, less_memory, *_ = trial(f"sl.search({soups // 10}, seed=1)")
    high, *_ = trial(f"sl.search({soups}, rule='HighLife', seed=1)")
    slow, *_ = trial("sl.search(100, seed=1)", SPARSELIFE_FAST="0")
    rules = "[sl.Rule.random(seed, symmetry='counts') for seed in range(1000)]"
    survey, _, summary, _ = trial(f"sl.survey({rules}, seed=1)")

    ratio = soups / life / peer["rate"]
    means = ", ".join(f"{counts[code] / soups:.2f} ({peer[code]:.2f})" for code in COMMON)
    rows = [
        ("work", "measured"),
        ("---", "---"),
        (
            f"{soups:,} soups of Life",
            f"{soups / life:,.0f} a second, {ratio:.2f}× lifelib's {peer['rate']:,.0f} on one core",
        ),
        ("their blocks, blinkers, beehives, gliders, loaves and boats (lifelib's)", means),
        ("their peak memory", f"{memory:.0f} MiB; {less_memory:.0f} MiB for a tenth as many"),
        ("as many of HighLife", f"{high / life:.2f}× the time"),
        *grid_rows(soups // 10),
        ("100 soups of Life without Numba", f"{100 / slow:.0f} a second"),
        (f"a survey of {summary}", f"{survey:.0f} s"),
    ]
    print_rows(rows)


if __name__ == "__main__":
    main()
