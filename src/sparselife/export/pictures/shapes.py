"""The shapes that every picture is made of. Lengths are in pixels, and y points down."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sparselife.board.marks import STYLE
from sparselife.board.palette import PALETTE, blend
from sparselife.board.shading import fill_colour

Size = tuple[int, int]
Box = tuple[int, int, int, int]
"""Left, top, width and height."""
Pixels = NDArray[np.uint8]

SHADES = ["paper", *(f"shade {n}" for n in range(1, 15)), "live"]
"""The names of the colours from an empty square to a full one."""
TINT_OPACITY: float = STYLE["highlight"]["wash"]


class Bitmap(NamedTuple):
    """Squares of `scale` pixels a side. Value n is `colours[n - 1]`, and 0 is transparent."""

    values: NDArray[np.unsignedinteger]
    colours: Sequence[str]
    scale: int = 1
    is_tint: bool = False
    """Whether it is drawn at TINT_OPACITY. Only a highlight's colours can be."""


class Rectangles(NamedTuple):
    boxes: Sequence[Box]
    colour: str
    radius: int = 0


class Lines(NamedTuple):
    """The same straight lines in many squares."""

    corners: NDArray[np.intp]
    """The top-left (x, y) of each square."""
    side: int
    lines: Sequence[tuple[float, float, float, float]]
    """From (x, y) to (x, y), within a square."""
    line_width: int
    colour: str


class Text(NamedTuple):
    text: str
    x: float
    y: float
    """The height of its middle."""
    size: int
    anchor: Literal["start", "middle", "end"]
    colour: Literal["quiet", "text"] = "quiet"
    width: float | None = None
    """What an SVG's viewer must fit it to, whatever its font."""


class Group(NamedTuple):
    """Shapes that are measured from the corner of `box`."""

    box: Box
    shapes: Iterable["Shape"]
    overflows: bool = False
    """Whether some may reach outside the box, and so must be clipped."""


Shape = Bitmap | Rectangles | Lines | Text | Group


@cache
def colours(theme: str) -> dict[str, str]:
    """Each colour that a shape can name, as #RRGGBB: the shades first, then the rest."""
    base = PALETTE[theme]
    shades = {
        name: blend(base["paper"], base["live"], n / (len(SHADES) - 1))
        for n, name in enumerate(SHADES)
    }
    lines = {f"{name} on live": blend(base["live"], base[name], 0.3) for name in ("grid", "axis")}
    return shades | base | lines | {"outside": blend(base["paper"], base["quiet"], 0.16)}


def under(fill: str, ink: str) -> str:
    """The name of a shading's `fill` with a cell on it that is too small to draw apart."""
    return f"{fill} under {ink}"


def colour_of(name: str, theme: str) -> str:
    """One of `colours`, or a shading's fill, as #RRGGBB."""
    fill, _, ink = name.partition(" under ")
    colour = colours(theme).get(fill) or fill_colour(fill, theme)
    return (
        blend(colour, PALETTE[theme][ink], STYLE["shading"]["smallCellOpacity"]) if ink else colour
    )
