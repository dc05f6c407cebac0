"""A pattern as SVG: the same picture as the PNG, with a path for each shade."""

from collections.abc import Iterable, Iterator

import numpy as np

from sparselife.board.palette import PALETTE
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.core.places import Integers
from sparselife.export import svg
from sparselife.export.changes import Fate, fates
from sparselife.export.density import FULL, Shades, shades
from sparselife.export.figure import Drawing
from sparselife.export.layout import Layout, colour_of
from sparselife.export.lettering import width_of
from sparselife.export.overlay import LABEL_COLOUR, TINTS, Tag
from sparselife.export.snapshot import title_of
from sparselife.export.svg import Markup, element
from sparselife.export.window import Box

# About 20 MB, which a browser still opens.
MAX_RUNS = 1_000_000


def picture(patterns: Iterable[Pattern], count: int, layout: Layout, max_runs: int) -> bytes:
    """One generation, or several side by side."""
    (width, height), corners = layout.strip(count)
    colours, panels, runs, title = PALETTE[layout.theme], [], 0, ""
    tints = _blocks(layout.overlay.tints) if layout.marks.highlights else np.empty((0, 5), np.int64)
    for pattern, corner in zip(patterns, corners, strict=True):
        title = title_of(pattern)
        found = _runs(shades(pattern, layout.window))
        changed = fates(pattern, layout)
        runs += len(found) + len(tints)
        runs += sum(len(fate.corners) * (1 + len(fate.strokes)) for fate in changed)
        if runs > max_runs:
            raise LimitError(
                f"An SVG holds at most {max_runs:,} rectangles, and this one needs more. "
                "Save it as .png, or choose a smaller window or zoom."
            )
        squares = *_board(pattern, found, changed, layout), *_highlights(tints, layout.theme)
        panels.append(svg.moved(svg.joined(*_panel(pattern, squares, layout)), *corner))
    paper = element("rect", width=width, height=height, fill=colours["paper"])
    content = svg.joined(element("title", title), paper, *panels)
    return Drawing(content, width, height, title).svg().encode()


def _panel(pattern: Pattern, squares: Iterable[Markup], layout: Layout) -> Iterator[Markup]:
    colours = PALETTE[layout.theme]
    if layout.frame:
        x, y, width, height = layout.frame
        path = f"M{x + 0.5} {y + 0.5}h{width - 1}v{height - 1}h{1 - width}z"
        yield element("path", d=path, fill="none", stroke=colours["grid"])
    yield svg.moved(element("g", *squares, shape_rendering="crispEdges"), *layout.corner)
    if tags := layout.overlay.tags:
        (x, y), (width, height) = layout.corner, layout.board_size
        # An inner svg cuts off what would overhang the board.
        yield element("svg", *_tags(tags, layout.theme), x=x, y=y, width=width, height=height)
    for words, x_at, y_at, size, anchor in (*layout.axis_labels(), *layout.caption_labels(pattern)):
        text = words.replace("-", "−")
        yield svg.text(text, x_at, y_at, size, "quiet", anchor=anchor, theme=layout.theme)


def _board(
    pattern: Pattern, runs: Integers, changed: list[Fate], layout: Layout
) -> Iterator[Markup]:
    colours, lit = PALETTE[layout.theme], layout.is_lit(pattern)
    width, height = layout.board_size
    if lit:
        yield element("rect", width=width, height=height, fill=colours["live"])
    for shade in np.unique(runs[:, 3]).tolist():
        chosen = runs[runs[:, 3] == shade, :3].tolist()
        yield element(
            "path",
            d="".join(f"M{x} {y}h{length}v1h-{length}z" for x, y, length in chosen),
            transform=f"scale({layout.window.side})",
            fill=colours["paper" if lit else "live"],
            fill_opacity=shade / FULL if shade < FULL else None,
        )
    for name, xs, ys in layout.lines():
        path = [f"M{x} 0h1v{height}h-1z" for x in xs] + [f"M0 {y}h{width}v1H0z" for y in ys]
        if path:
            colour = colour_of(layout.theme, name, lit)
            yield element("path", d="".join(path), fill=f"#{colour.hex()}")
    for fate in changed:
        yield from _fate(fate, colours)
    for name, (x, y, across, down) in layout.surround(pattern):
        fill = f"#{colour_of(layout.theme, name).hex()}"
        yield element("rect", x=x, y=y, width=across, height=down, fill=fill)


def _fate(fate: Fate, colours: dict[str, str]) -> Iterator[Markup]:
    corners, side = fate.corners.tolist(), fate.side
    squares = "".join(f"M{x} {y}h{side}v{side}h-{side}z" for x, y in corners)
    yield element("path", d=squares, fill=colours[fate.fill])
    strokes = "".join(
        f"M{x + x0:g} {y + y0:g}L{x + x1:g} {y + y1:g}"
        for x, y in corners
        for x0, y0, x1, y1 in fate.strokes
    )
    ink = colours[fate.ink]
    yield element("path", d=strokes, stroke=ink, stroke_width=fate.width, shape_rendering="auto")


def _highlights(blocks: Integers, theme: str) -> Iterator[Markup]:
    for tint, (colour, opacity) in enumerate(TINTS, 1):
        if chosen := blocks[blocks[:, 4] == tint, :4].tolist():
            path = "".join(f"M{x} {y}h{across}v{down}h-{across}z" for x, y, across, down in chosen)
            yield element("path", d=path, fill=PALETTE[theme][colour], fill_opacity=opacity)


def _tags(tags: list[Tag], theme: str) -> Iterator[Markup]:
    def rounded(box: Box, colour: str, inset: int = 0) -> Markup:
        x, y, across, down = box
        size = {"width": across - 2 * inset, "height": down - 2 * inset}
        fill = PALETTE[theme][colour]
        return element("rect", x=x + inset, y=y + inset, rx=3 - inset, fill=fill, **size)

    for tag in tags:
        yield from (rounded(box, LABEL_COLOUR) for box in tag.pointer)
    for words, size, plate, _ in tags:
        if plate:
            yield rounded(plate, LABEL_COLOUR)
            yield rounded(plate, "paper", 1)
            x, y, length = plate[0] + plate[2] / 2, plate[1] + plate[3] / 2, width_of(words, size)
            yield svg.text(words, x, y, size, anchor="middle", theme=theme, length=length)


def _blocks(pixels: Shades) -> Integers:
    """A row (x, y, width, height, value) for each run, which takes in the equal rows below it."""
    tops = np.flatnonzero(np.r_[True, (pixels[1:] != pixels[:-1]).any(axis=1)])
    heights = np.diff(tops, append=len(pixels))
    x, row, width, value = _runs(pixels[tops]).T
    return np.column_stack((x, tops[row], width, heights[row], value))


def _runs(ink: Shades) -> Integers:
    """A row (x, y, length, shade) for each level stretch of one shade, other than blank."""
    flat = np.pad(ink, ((0, 0), (1, 1))).ravel()
    changes = np.flatnonzero(flat[1:] != flat[:-1]) + 1
    inked = np.flatnonzero(flat[changes])
    starts, ends = changes[inked], changes[inked + 1]
    y, x = np.divmod(starts - 1, ink.shape[1] + 2)
    return np.column_stack((x, y, ends - starts, flat[starts]))
