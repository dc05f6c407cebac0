"""What can be drawn in one square. Each meaning has a shape of its own, so greyscale keeps it."""

from collections.abc import Callable
from typing import Any

from sparselife.figures import svg
from sparselife.figures.figure import Graphic
from sparselife.figures.svg import Markup, shape

Symbol = Callable[[float], Markup]
"""Draws in a square of the given side, whose top-left corner is the origin."""


def live(side: float) -> Markup:
    return _square(side, 1, fill="live")


def hole(side: float) -> Markup:
    """A dead cell on a live background."""
    return _square(side, 1, fill="paper")


def outlined(side: float) -> Markup:
    """A live cell that has something written in it."""
    return _square(side, 1.5, fill="grid", stroke="live", stroke_width=1.25)


def born(side: float) -> Markup:
    x, y, arm = 0.79 * side, 0.21 * side, 0.12 * side
    plus = f"M{x - arm:g} {y:g}h{2 * arm:g}M{x:g} {y - arm:g}v{2 * arm:g}"
    return svg.joined(
        _square(side, 1, fill="born"), shape("path", stroke="paper", stroke_width=1.4, d=plus)
    )


def dying(side: float) -> Markup:
    return svg.joined(
        _square(side, 1.75, stroke="dying", stroke_width=1.5),
        _cross(0.76 * side, 0.24 * side, 0.08 * side, "dying"),
    )


def missing(side: float) -> Markup:
    return _square(side, 2, stroke="born", stroke_width=2, stroke_dasharray="3 2.5")


def extra(side: float) -> Markup:
    return svg.joined(_square(side, 1, fill="dying"), _cross(side / 2, side / 2, side / 5, "paper"))


def stamp_frame(side: float) -> Markup:
    """Around the 3 × 3 square whose middle this is."""
    frame = _square(3 * side, 0, stroke="stamp", stroke_width=2)
    return svg.moved(frame, -side, -side)


def stamping_cell(side: float) -> Markup:
    """Around a cell whose stamp is cut by a grid's edge."""
    return _square(side, 0, stroke="stamp", stroke_width=3)


def dot(dx: int, dy: int) -> Symbol:
    """A stamp from the cell that is (dx, dy) away, on that side of the square."""
    return lambda side: shape(
        "circle",
        fill="text",
        cx=side * (0.5 + 0.23 * dx),
        cy=side * (0.5 - 0.23 * dy),
        r=side * 0.08,
    )


def number(value: int, colour: str = "text", *, bold: bool = False, max_digits: int = 1) -> Symbol:
    """Sized for `max_digits`, so that all the numbers of a panel have one size."""
    digits = str(value)
    scale = min(0.55, 1.2 / max(max_digits, len(digits)))
    return lambda side: svg.text(
        digits, side / 2, side * 0.53, side * scale, colour, anchor="middle", bold=bold
    )


def key(symbol: Symbol, meaning: str) -> Graphic:
    """One entry of a legend."""
    content = svg.joined(symbol(22), svg.text(meaning, 27, 11, 12, "quiet"))
    return Graphic(content, 30 + svg.text_width(meaning, 12), 22, f"Key: {meaning}.")


def _square(side: float, inset: float, **paint: Any) -> Markup:
    inner = side - 2 * inset
    return shape("rect", x=inset, y=inset, width=inner, height=inner, rx=1.5, **paint)


def _cross(x: float, y: float, arm: float, colour: str) -> Markup:
    span = 2 * arm
    path = f"M{x - arm:g} {y - arm:g}l{span:g} {span:g}m0 {-span:g}l{-span:g} {span:g}"
    return shape("path", stroke=colour, stroke_width=1.4, d=path)
