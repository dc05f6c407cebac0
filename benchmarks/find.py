"""The processor time of Pattern.find beside lifelib's match, for docs/speed.md.

Usage: python benchmarks/find.py --lifelib PYTHON [--patterns FOLDER]. That Python has
python-lifelib. Both look for all 16 forms of the glider with no cell touching, in the same
macrocell file, and must find the same number. Each time is of one search of a file that was just
read. Reading is left out. The copies are not aligned to lifelib's squares, so they share no nodes.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import sparselife as sl

LIFELIB = """
import json, sys, time, lifelib
tree = lifelib.load_rules("b3s23").lifetree(n_layers=1)
pattern, glider = tree.load(sys.argv[1]), tree.pattern("bo$2bo$3o!")
began = time.process_time()
turns = ("identity", "rot90", "rot180", "rot270")
forms = [glider[phase](turn) for phase in range(4) for turn in turns]
count = sum(pattern.match(form, halo="3o$3o$3o!").population for form in forms)
print(json.dumps([time.process_time() - began, count]))
"""


def ours(path: Path) -> tuple[float, int]:
    pattern = sl.read(path)
    began = time.process_time()
    count = len(pattern.find("glider"))
    return time.process_time() - began, count


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lifelib", required=True, metavar="PYTHON")
    parser.add_argument("--patterns", type=Path, default=Path("/usr/share/golly/Patterns"))
    options = parser.parse_args()
    machine = sl.read(options.patterns / "Life/Signal-Circuitry/Turing-Machine-3-state.rle")

    def copies(count: int, gap: int) -> sl.Pattern:
        return sl.Pattern([machine.moved(n * gap, n * 3) for n in range(count)])

    works = {
        "Golly's Turing machine": machine,
        "10 of them, side by side": copies(10, 2001),
        "10 of them, 10¹² apart": copies(10, 10**12 + 1),
        "a 1024² soup at 1,000": sl.evolve(sl.soup(1024, 1024, seed=1), 1000),
        "the Gosper gun at 10⁶": sl.evolve("gosper glider gun", 10**6),
    }
    sl.library["glider"].find("glider")  # Imports, as lifelib's load_rules does.
    print("| pattern | cells | gliders | sparselife | lifelib |\n| --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "pattern.mc")
        for name, pattern in works.items():
            pattern.save(path)
            seconds, count = ours(path)
            output = subprocess.check_output([options.lifelib, "-c", LIFELIB, path], text=True)
            their_seconds, their_count = json.loads(output.splitlines()[-1])
            if count != their_count:
                sys.exit(f"In {name}, find gives {count:,} and lifelib {their_count:,}.")
            times = f"{seconds:.3f} s | {their_seconds:.3f} s"
            print(f"| {name} | {pattern.population:,} | {count:,} | {times} |", flush=True)


if __name__ == "__main__":
    main()
