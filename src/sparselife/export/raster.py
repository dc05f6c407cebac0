"""PNG and GIF. Both are drawn straight into one small palette, so they are sharp and compact."""

from __future__ import annotations

import io
from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import TYPE_CHECKING

import numpy as np

from sparselife.core.pattern import Pattern
from sparselife.export.changes import Fate, fates
from sparselife.export.density import FULL, Shades, shades
from sparselife.export.layout import Label, Layout, blended, colour_of, mixed, rgb
from sparselife.export.lettering import lettering
from sparselife.export.overlay import LABEL_COLOUR, TINTS, Tag
from sparselife.export.window import Box

if TYPE_CHECKING:
    from PIL import Image

# The palette runs from paper at 0 to live at FULL. Then come these, by name and by whether lit.
_COLOURS = [
    *product(("grid", "axis"), (False, True)),
    *product(("outside", "quiet", "paper", "born", "dying", LABEL_COLOUR), [False]),
]
_INDEX = {colour: index for index, colour in enumerate(_COLOURS, FULL + 1)}
# All of that comes again under each of a highlight's tints.
_UNTINTED = FULL + 1 + len(_COLOURS)
_TEXT_SHADE = 12


def png(patterns: Iterable[Pattern], count: int, layout: Layout) -> bytes:
    """One generation, or several side by side."""
    (width, height), corners = layout.strip(count)
    sheet = np.zeros((height, width), np.uint8)
    for pattern, (x, y) in zip(patterns, corners, strict=True):
        pixels = _pixels(pattern, layout)
        sheet[y : y + pixels.shape[0], x : x + pixels.shape[1]] = pixels
    file = io.BytesIO()
    _image(sheet, layout.theme).save(file, "PNG")
    return file.getvalue()


def gif(patterns: Iterable[Pattern], layout: Layout, speed: float) -> bytes:
    """One frame a pattern, in an endless loop."""
    frames = (_image(_pixels(pattern, layout), layout.theme) for pattern in patterns)
    file = io.BytesIO()
    duration = 10 * round(100 / speed)  # A GIF counts hundredths of a second.
    next(frames).save(file, "GIF", save_all=True, append_images=frames, duration=duration, loop=0)
    return file.getvalue()


def _pixels(pattern: Pattern, layout: Layout) -> Shades:
    (left, top), (width, height) = layout.corner, layout.board_size
    pixels = np.zeros(layout.size[::-1], np.uint8)
    for label in (*layout.axis_labels(), *layout.caption_labels(pattern)):
        _write(pixels, label, _TEXT_SHADE)
    if layout.frame:
        x, y, across, down = layout.frame
        pixels[y : y + down, x : x + across] = _INDEX["grid", False]

    side, lit = layout.window.side, layout.is_lit(pattern)
    ink = shades(pattern, layout.window)
    cells = (FULL - ink if lit else ink).repeat(side, axis=1).repeat(side, axis=0)
    board = pixels[top : top + height, left : left + width]
    board[: cells.shape[0], : cells.shape[1]] = cells
    for colour, xs, ys in layout.lines():
        board[:, xs] = board[ys, :] = _INDEX[colour, lit]
    for fate in fates(pattern, layout):
        _draw_fate(board, fate)
    for colour, (x, y, across, down) in layout.surround(pattern):
        board[y : y + down, x : x + across] = _INDEX[colour, False]
    if layout.marks.highlights:
        board += layout.overlay.tints * _UNTINTED
    _draw_tags(board, layout.overlay.tags)
    return pixels


def _draw_fate(board: Shades, fate: Fate) -> None:
    square = np.where(fate.inked(), _INDEX[fate.ink, False], _INDEX[fate.fill, False])
    x, y = fate.corners.T[:, :, None, None]
    steps = np.arange(fate.side)
    board[y + steps[:, None], x + steps] = square


def _draw_tags(board: Shades, tags: list[Tag]) -> None:
    ink = _INDEX[LABEL_COLOUR, False]
    for tag in tags:
        for box in tag.pointer:
            _fill_rounded(board, box, ink)
    for words, size, plate, _ in tags:
        if plate:
            x, y, across, down = plate
            _fill_rounded(board, plate, ink)
            _fill_rounded(board, (x + 1, y + 1, across - 2, down - 2), 0)
            inside = board[y + 1 : y + down - 1, x + 2 : x + across - 2]
            _write(inside, Label(words, across / 2 - 2, down / 2 - 1, size, "middle"), FULL)


def _fill_rounded(pixels: Shades, box: Box, index: int) -> None:
    """All of `box` but the pixel at each corner, or all of a line."""
    x, y, across, down = box
    cut = int(min(across, down) > 2)
    for dx, dy in ((cut, 0), (0, cut)):
        pixels[max(y + dy, 0) : y + down - dy, max(x + dx, 0) : x + across - dx] = index


def _write(pixels: Shades, label: Label, shade: int) -> None:
    cover, dx, dy = lettering(label.words, label.size, label.anchor)
    x, y = max(0, round(label.x) + dx), max(0, round(label.y) + dy)
    room = pixels[y : y + cover.shape[0], x : x + cover.shape[1]]
    ink = np.rint(cover[: room.shape[0], : room.shape[1]] * shade).astype(np.uint8)
    np.maximum(room, ink, out=room)


def _image(pixels: Shades, theme: str) -> Image.Image:
    from PIL import Image

    image = Image.fromarray(pixels)
    image.putpalette(_palette(theme))
    return image


@cache
def _palette(theme: str) -> bytes:
    ramp = [mixed(theme, "paper", "live", shade / FULL) for shade in range(FULL + 1)]
    plain = [*ramp, *(colour_of(theme, name, lit) for name, lit in _COLOURS)]
    tinted = [blended(under, rgb(theme, name), part) for name, part in TINTS for under in plain]
    return b"".join([*plain, *tinted])
