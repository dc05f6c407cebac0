"""How long a picture takes, beside one generation of the same pattern in the same run."""

from collections.abc import Callable
from functools import partial
from timeit import repeat

import sparselife as sl


def best(work: Callable[[], object]) -> float:
    return min(repeat(work, number=1, repeat=5))


def main() -> None:
    glider, soup = sl.library["glider"], sl.soup(3742, 3742, seed=1)
    patterns = {
        "glider": glider,
        "two gliders 10^12 apart": glider | glider.moved(10**12, 0),
        f"soup of {soup.population:,} cells": soup,
    }
    print("| pattern | picture, as listed cells | picture, as tiles | one generation | ratio |")
    print("| --- | --- | --- | --- | --- |")
    for name, pattern in patterns.items():
        listed = best(pattern._repr_png_)
        step = best(partial(sl.evolve, pattern))  # It leaves the pattern in tiles.
        tiled = best(pattern._repr_png_)
        times = " | ".join(f"{1000 * seconds:.1f} ms" for seconds in (listed, tiled, step))
        print(f"| {name} | {times} | {tiled / step:.1f} |")


if __name__ == "__main__":
    main()
