"""The shapes that every picture is made of. Lengths are in pixels, and y points down."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sparselife.board.lookback import COLOURING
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


class Digits(NamedTuple):
    """The same text in the middle of many squares, of any colour."""

    corners: NDArray[np.intp]
    """The top-left (x, y) of each square."""
    side: int
    text: str
    size: int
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


Shape = Bitmap | Rectangles | Lines | Digits | Text | Group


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


def scale_step(colouring: str, step: int, is_live: bool) -> str:
    """The name of one of a colouring's colours, for a background that `is_live` or not."""
    return f"{colouring} {step}" + " on live" * is_live


@cache
def _scale_colours(theme: str) -> dict[str, str]:
    """A live background is like the other theme's paper, and takes that theme's scale."""
    [other] = PALETTE.keys() - {theme}
    return {
        scale_step(name, step, is_live): colour
        for name, scale in COLOURING["scales"].items()
        for is_live in (False, True)
        for step, colour in enumerate(scale[other if is_live else theme])
    }


def colour_of(name: str, theme: str) -> str:
    """One of `colours`, a colouring's step or a shading's fill, as #RRGGBB."""
    fill, _, ink = name.partition(" under ")
    colour = colours(theme).get(fill) or _scale_colours(theme).get(fill) or fill_colour(fill, theme)
    return (
        blend(colour, PALETTE[theme][ink], STYLE["shading"]["smallCellOpacity"]) if ink else colour
    )
