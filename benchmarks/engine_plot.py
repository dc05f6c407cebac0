"""The plot of engines.py's first table: each time as a multiple of bgolly's.

Usage: python benchmarks/engine_plot.py [FILE]   (engines.py's output; by default, the docs' copy)
"""

import sys
from collections.abc import Iterator
from pathlib import Path

PAGE = Path(__file__).resolve().parents[1] / "docs" / "speed.md"
PLOT = PAGE.parent / "images" / "engines.png"
INK = "#1F2933"
# The name, colour and marker of each column after bgolly's.
SERIES = [
    ("lifelib", "#7B8794", "D"),
    ("sparselife, first call", "#D55E00", "s"),
    ("sparselife, later calls", "#0072B2", "o"),
]


def ratios_in(markdown: str) -> Iterator[tuple[str, list[float | None]]]:
    for line in markdown.splitlines():
        match [cell.strip().removesuffix(" s") for cell in line.split("|")[1:-1]]:
            case [work, generations, golly, *times] if len(times) == 3 and golly[0].isdigit():
                ratios = [float(time) / float(golly) if time else None for time in times]
                yield f"{work}\n{generations} generations", ratios


def draw(markdown: str) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 4.4), dpi=150, layout="constrained")
    axes = figure.subplots()
    labels, rows = zip(*ratios_in(markdown), strict=True)
    for row, ratios in enumerate(rows):
        for index, (name, colour, marker) in enumerate(SERIES):
            if (ratio := ratios[index]) is None:
                continue
            y = row + 0.24 * (index - 1)
            axes.plot([1, ratio], [y, y], color=colour, linewidth=1.5)
            axes.plot(ratio, y, marker, color=colour, label=None if row else name)
            axes.annotate(
                f"{ratio:.2g}×" if ratio < 10 else f"{ratio:.0f}×",
                (ratio, y),
                xytext=(-8 if ratio < 1 else 8, 0),
                textcoords="offset points",
                ha="right" if ratio < 1 else "left",
                va="center",
                color=colour,
            )

    axes.axvline(1, color=INK, linewidth=1)
    axes.set_xscale("log")
    axes.minorticks_off()
    axes.set_xticks([0.1, 1, 10], ["0.1×", "bgolly", "10×"])
    axes.margins(x=0.16)
    axes.set_yticks(range(len(labels)), labels)
    axes.invert_yaxis()
    axes.tick_params(axis="y", length=0)
    axes.spines[["top", "right", "left"]].set_visible(False)
    axes.set_xlabel("time as a multiple of bgolly’s (left is faster)")
    figure.legend(frameon=False, loc="outside upper right", ncols=3)
    figure.savefig(PLOT)


if __name__ == "__main__":
    draw(Path(sys.argv[1] if sys.argv[1:] else PAGE).read_text("utf-8"))
