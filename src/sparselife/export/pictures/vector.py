"""Shapes as SVG."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sparselife.core.errors import LimitError
from sparselife.export.pictures import shapes
from sparselife.export.pictures.shapes import Bitmap, Box, Digits, Group, Lines, Rectangles, Text
from sparselife.figures import svg
from sparselife.figures.figure import Graphic
from sparselife.figures.svg import Markup, element

# About 20 MB, which a browser still opens.
MAX_RECTANGLES = 1_000_000
_RECTANGLES_A_DIGIT = 6


def document(picture: Group, theme: str, title: str, max_rectangles: int | None = None) -> str:
    writer = _Writer(theme, max_rectangles or MAX_RECTANGLES)
    content = writer.elements(Rectangles([picture.box], "paper"), *picture.shapes)
    return Graphic(svg.joined(element("title", title), *content), *picture.box[2:], title).svg()


@dataclass
class _Writer:
    theme: str
    limit: int
    count: int = 0

    def elements(self, *members: shapes.Shape) -> Iterator[Markup]:
        colours = shapes.colours(self.theme)
        for shape in members:
            match shape:
                case Group((x, y, width, height), inner, overflows):
                    content = svg.joined(*self.elements(*inner))
                    if overflows:  # An inner svg clips.
                        content = element("svg", content, width=width, height=height)
                    yield svg.moved(content, x, y)
                case Bitmap(values, names, scale, is_tint):
                    runs = _runs(values)
                    self._count(len(runs))
                    opacity = shapes.TINT_OPACITY if is_tint else None
                    by_value = defaultdict(list)
                    for *box, value in runs.tolist():
                        by_value[value].append(box)
                    for value, boxes in sorted(by_value.items()):
                        fill = shapes.colour_of(names[value - 1], self.theme)
                        yield _path(boxes, fill, fill_opacity=opacity, transform=f"scale({scale})")
                case Rectangles(boxes, colour, radius=0) if boxes:
                    yield _path(list(boxes), shapes.colour_of(colour, self.theme))
                case Rectangles(boxes, colour, radius):
                    for x, y, width, height in boxes:
                        size = {"width": width, "height": height, "rx": radius}
                        yield element("rect", x=x, y=y, fill=colours[colour], **size)
                case Lines(corners, _, lines, line_width, colour):
                    self._count(len(corners) * len(lines))
                    path = "".join(
                        f"M{x + x0:g} {y + y0:g}L{x + x1:g} {y + y1:g}"
                        for x, y in corners.tolist()
                        for x0, y0, x1, y1 in lines
                    )
                    yield element("path", d=path, stroke=colours[colour], stroke_width=line_width)
                case Digits(corners, side, text, size, colour):
                    self._count(len(corners) * _RECTANGLES_A_DIGIT)
                    for x, y in (corners + side / 2).tolist():
                        yield svg.text(text, x, y, size, colour, anchor="middle", theme=self.theme)
                case Text(text, left, middle, size, anchor, colour, length):
                    yield svg.text(
                        text,
                        left,
                        middle,
                        size,
                        colour,
                        anchor=anchor,
                        theme=self.theme,
                        length=length,
                    )

    def _count(self, rectangles: int) -> None:
        self.count += rectangles
        if self.count > self.limit:
            raise LimitError(
                f"An SVG holds at most {self.limit:,} rectangles, and this one needs more. "
                "Save it as .png, or choose a smaller window or zoom."
            )


def _path(boxes: list[Box], fill: str, **attributes: str | float | None) -> Markup:
    path = "".join(f"M{x} {y}h{width}v{height}h-{width}z" for x, y, width, height in boxes)
    return element("path", d=path, fill=fill, shape_rendering="crispEdges", **attributes)


def _runs(values: NDArray[np.unsignedinteger]) -> NDArray[np.intp]:
    """(x, y, width, height, value) for each run of one nonzero value. Equal rows are merged."""
    tops = np.flatnonzero(np.r_[True, (values[1:] != values[:-1]).any(axis=1)])
    heights = np.diff(tops, append=len(values))
    flat = np.pad(values[tops], ((0, 0), (1, 1))).ravel()
    changes = np.flatnonzero(flat[1:] != flat[:-1]) + 1
    nonzero = np.flatnonzero(flat[changes])
    starts, ends = changes[nonzero], changes[nonzero + 1]
    row, x = np.divmod(starts - 1, values.shape[1] + 2)
    return np.column_stack((x, tops[row], ends - starts, heights[row], flat[starts]))
