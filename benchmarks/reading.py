"""Time the file readers beside bgolly, in one run, and the refusal of files past the limits.

Usage: python benchmarks/reading.py
"""

import gzip
import shutil
import subprocess
import sys
import tempfile
import tracemalloc
from pathlib import Path

from engines import best_time, measure, print_ratio

import sparselife as sl

# Each file's name, and the side of a soup that makes it about 1 or 10 MB.
SOUPS = [
    ("RLE", "soup.rle", 1150),
    ("RLE", "soup.rle", 3630),
    ("plaintext", "soup.cells", 3160),
    ("Life 1.05", "soup.lif", 3160),
    ("Life 1.06", "soup.life", 1520),
    ("macrocell", "soup.mc", 2900),
]
# In a fresh process, as bgolly is. The import is not timed.
READ_ONCE = """
import sys, timeit
from sparselife import read
print(timeit.timeit(lambda: read(sys.argv[1]).population, number=1))
"""


def compare_reading(format: str, path: Path) -> None:
    algorithm = "HashLife" if format == "macrocell" else "QuickLife"
    command = ["bgolly", "-a", algorithm, "-m", "0", str(path)]
    theirs = best_time(lambda: subprocess.run(command, capture_output=True, check=True))
    work = f"{path.stat().st_size / 1e6:.0f} MB of {format}"
    reader = [sys.executable, "-c", READ_ONCE, str(path)]
    print_ratio(work, min(float(subprocess.check_output(reader)) for _ in range(3)), theirs)


def print_refusal(description: str, content: bytes) -> None:
    def refuse() -> None:
        try:
            sl.parse(content)
        except sl.LimitError:
            return
        sys.exit(f"Not refused: {description}.")

    seconds = best_time(refuse)
    tracemalloc.start()
    refuse()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    print(f"| {description} | {1000 * seconds:.1f} ms | {peak / 1e6:.1f} MB |")


def main() -> None:
    if shutil.which("bgolly") is None:
        sys.exit("bgolly is not installed (Debian package: golly).")
    print("| file | sparselife | bgolly | ratio |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        for format, name, side in SOUPS:
            sl.soup(side, side, seed=1).save(Path(folder, name))
            compare_reading(format, Path(folder, name))
    print(f"\nparse('20000000o!') peaks at {measure('parse_memory', '20000000o!'):.0f} MB.")
    print("\n| refused | time | memory |\n| --- | --- | --- |")
    print_refusal("a run of 10^12 cells", b"1000000000000o!")
    print_refusal("gzip that unpacks to 10 GB", gzip.compress(b"b" * 10**7) * 1000)


if __name__ == "__main__":
    main()
