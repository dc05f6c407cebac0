"""The plot of engines.py's table: each time as a multiple of bgolly's.

Usage: python benchmarks/engine_plot.py [FILE]   (engines.py's output; by default, the docs' copy)
"""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

PAGE = Path(__file__).resolve().parents[1] / "docs" / "speed.md"
PLOT = PAGE.parent / "images" / "engines.png"
INK, BLUE, ORANGE = "#1F2933", "#0072B2", "#D55E00"


@dataclass(frozen=True)
class Result:
    label: str
    has_fast: bool
    ratio: float


def results_in(markdown: str) -> Iterator[Result]:
    label = ""
    for line in markdown.splitlines():
        match [cell.strip() for cell in line.split("|")[1:-1]]:
            case [work, rival, "`fast`" | "numpy" as extra, *_, ratio, _]:
                if work:
                    label = f"{work.rpartition(', ')[0]}\nagainst {rival.split()[0]}"
                yield Result(label, extra == "`fast`", float(ratio.rstrip("×")))


def draw(markdown: str) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 3.9), dpi=150, layout="constrained")
    axes = figure.subplots()
    results = list(results_in(markdown))
    labels = list(dict.fromkeys(result.label for result in results))
    for result in results:
        row = labels.index(result.label)
        row_y, colour = (row - 0.18, BLUE) if result.has_fast else (row + 0.18, ORANGE)
        ratio, name = result.ratio, "with fast" if result.has_fast else "numpy only"
        axes.plot([1, ratio], [row_y] * 2, color=colour, linewidth=1.5)
        axes.plot(ratio, row_y, "o" if result.has_fast else "s", color=colour, label=name)
        axes.annotate(
            f"{ratio:.2g}×" if ratio < 10 else f"{ratio:.0f}×",
            (ratio, row_y),
            xytext=(-8 if ratio < 1 else 8, 0),
            textcoords="offset points",
            ha="right" if ratio < 1 else "left",
            va="center",
            color=colour,
        )

    axes.axvline(1, color=INK, linewidth=1)
    axes.set_xscale("log")
    axes.set_xticks([0.1, 1, 10, 100], ["0.1×", "bgolly", "10×", "100×"])
    axes.margins(x=0.16)
    axes.set_yticks(range(len(labels)), labels)
    axes.invert_yaxis()
    axes.tick_params(axis="y", length=0)
    axes.spines[["top", "right", "left"]].set_visible(False)
    axes.set_xlabel('time of engine="auto" as a multiple of bgolly’s (left is faster)')
    handles, names = axes.get_legend_handles_labels()
    axes.legend(handles[:2], names[:2], frameon=False, loc="upper right")
    figure.savefig(PLOT)


if __name__ == "__main__":
    draw(Path(sys.argv[1] if sys.argv[1:] else PAGE).read_text("utf-8"))
