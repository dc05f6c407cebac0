"""A pattern as a list of shapes, in the order that they are drawn."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from sparselife.board.colouring import Steps
from sparselife.core.grid import Grid
from sparselife.core.pattern import Pattern
from sparselife.export.pictures import changes, goal, shading
from sparselife.export.pictures.density import dotted, shades
from sparselife.export.pictures.layout import Layout
from sparselife.export.pictures.panes import PaneRow
from sparselife.export.pictures.shapes import SHADES, Bitmap, Group, Rectangles, Shape
from sparselife.export.pictures.window import Window

_DASH_PERIOD, _DASH_LENGTH = 10, 6


def strip(patterns: Iterable[Pattern], count: int, layout: Layout) -> Group:
    """`count` frames side by side."""
    size, corners = layout.strip(count)
    placed = zip(patterns, corners, strict=True)
    return Group((0, 0, *size), (frame(pattern, layout, corner) for pattern, corner in placed))


def frame(pattern: Pattern, layout: Layout, corner: tuple[int, int] = (0, 0)) -> Group:
    """One generation: the board, its axis numbers and its caption."""
    (x, y), (width, height) = layout.board_corner, layout.window.size
    steps = layout.colourer.steps(pattern) if layout.colourer else None
    shapes: list[Shape] = [*layout.axis_numbers(), *layout.caption(pattern, steps is not None)]
    if layout.panes:
        panes = list(_panes(pattern, steps, layout, layout.panes))
        shapes.append(Group((x, y, width, height), panes))
        return Group((*corner, *layout.size), shapes)
    if layout.has_caption and not layout.window.has_grid_lines:
        shapes.append(Rectangles([(x - 1, y - 1, width + 2, height + 2)], "grid"))
    board = _board(pattern, steps, layout)
    shapes.append(Group((x, y, width, height), board, bool(layout.marks.labels)))
    return Group((*corner, *layout.size), shapes)


def _panes(pattern: Pattern, steps: Steps | None, layout: Layout, row: PaneRow) -> Iterator[Shape]:
    row.follow(pattern)
    yield from row.captions()
    for pane in row.panes:
        (x, y, across, down), (width, height) = pane.box, pane.window.size
        box = x + (across - width) // 2, y + (down - height) // 2, width, height
        board = _board(pattern, steps, replace(layout, window=pane.window, panes=None))
        yield Group(box, board, bool(layout.marks.labels))
        sides = [(x, y, across, 1), (x, y + down - 1, across, 1)]
        yield Rectangles([*sides, (x, y, 1, down), (x + across - 1, y, 1, down)], "axis")


def _board(pattern: Pattern, steps: Steps | None, layout: Layout) -> Iterator[Shape]:
    window, is_live = layout.window, layout.shows_live_background(pattern)
    background, *colours = SHADES[::-1] if is_live else SHADES
    yield Rectangles([(0, 0, *window.size)], background)
    members = dotted(shades(pattern, window), window)
    if layout.colourer and steps:
        yield from layout.colourer.shapes(steps, pattern, window, is_live)
    else:
        yield Bitmap(members, colours, window.side)
    # Under the tally a plain fill would hide the digit, and read as a dead square.
    if layout.puzzle and not (steps and steps.is_member is not None):
        yield from goal.answer_shapes(layout.puzzle, pattern, window)
    if layout.shading:
        yield from shading.shapes(layout.shading, layout.shaded_squares, members, window, is_live)
    if layout.shows_changes:
        yield from changes.shapes(pattern, window, layout.run)
    if window.has_grid_lines:
        yield from _grid_lines(window, " on live" if is_live else "")
    if pattern.rule.grid:
        yield from _grid_edge(pattern.rule.grid, window)
    if layout.puzzle and layout.puzzle.goal.area:
        yield from goal.area_shapes(layout.puzzle.goal.area, window)
    yield from layout.mark_shapes


def _grid_lines(window: Window, variant: str) -> Iterator[Shape]:
    width, height = window.size
    origin_x, origin_y = -window.left * window.side, (window.top + 1) * window.side
    for colour, xs, ys in (
        ("grid", range(0, width, window.side), range(0, height, window.side)),
        ("axis", [origin_x] * (0 <= origin_x < width), [origin_y] * (0 <= origin_y < height)),
    ):
        lines = [(x, 0, 1, height) for x in xs] + [(0, y, width, 1) for y in ys]
        yield Rectangles(lines, colour + variant)


def _grid_edge(grid: Grid, window: Window) -> Iterator[Shape]:
    """Shading outside a bounded grid, and a line round it: solid for a wall, otherwise dashed."""
    width, height = window.size
    x_min, y_min, x_max, y_max = grid.bounds
    (left, top), (right, bottom) = window.pixel_of((x_min, y_max)), window.pixel_of((x_max, y_min))
    # The line lies on a grid line or, with none, just outside the cells.
    left, top = left - (not window.has_grid_lines), top - (not window.has_grid_lines)
    right, bottom = right + window.side + 1, bottom + window.side + 1
    outside = [(0, 0, left, height), (right, 0, width, height)]
    outside += [(0, 0, width, top), (0, bottom, width, height)]
    period, length = (width + height,) * 2 if grid.kind == "plane" else (_DASH_PERIOD, _DASH_LENGTH)
    line = []
    for x in range(max(left, 0), min(right, width), period):
        line += [(x, y, min(x + length, right), y + 1) for y in (top, bottom - 1)]
    for y in range(max(top, 0), min(bottom, height), period):
        line += [(x, y, x + 1, min(y + length, bottom)) for x in (left, right - 1)]
    yield Rectangles(window.clipped(outside), "outside")
    yield Rectangles(window.clipped(line), "quiet")
