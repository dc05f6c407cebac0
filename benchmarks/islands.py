"""How long a picture of islands takes, by population and distance, beside an ordinary one."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from timeit import repeat

import sparselife as sl


def main(path: Path) -> None:
    print("| two of | apart | a picture of islands | an ordinary picture | ratio |")
    print("| --- | --- | --- | --- | --- |")
    parts = {"glider": sl.library["glider"], "soup of 1000 × 1000": sl.soup(1000, 1000, seed=1)}
    for name, part in parts.items():
        for power in (4, 12):
            cells = sl.evolve(part | part.moved(10**power, 10**power))
            times = []
            for islands in (True, False):
                save = partial(sl.Life(cells, islands=islands).save, path)
                times.append(min(repeat(save, number=1, repeat=5)))
            columns = " | ".join(f"{1000 * seconds:.0f} ms" for seconds in times)
            print(f"| {name} | 10^{power} | {columns} | {times[0] / times[1]:.1f} |")


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(folder) / "picture.png")
