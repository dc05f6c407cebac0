"""PNG and GIF. Both are drawn straight into one small palette, so they are sharp and compact."""

from __future__ import annotations

import io
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product
from typing import TYPE_CHECKING

import numpy as np

from sparselife.core.pattern import Pattern
from sparselife.export.density import FULL, Shades, shades
from sparselife.export.layout import Label, Layout, colour_of, mixed

if TYPE_CHECKING:
    from PIL import Image, ImageFont

# The palette runs from paper at 0 to live at FULL. Then come these, by name and by whether lit.
_COLOURS = [*product(("grid", "axis"), (False, True)), ("outside", False), ("quiet", False)]
_INDEX = {colour: index for index, colour in enumerate(_COLOURS, FULL + 1)}
_TEXT_SHADE = 12
_ANCHORS = {"start": "lm", "middle": "mm", "end": "rm"}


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
        _write(pixels, label)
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
    for colour, (x, y, across, down) in layout.surround(pattern):
        board[y : y + down, x : x + across] = _INDEX[colour, False]
    return pixels


def _write(pixels: Shades, label: Label) -> None:
    ink, dx, dy = _lettering(label.words, label.size, label.anchor)
    x, y = max(0, round(label.x) + dx), max(0, round(label.y) + dy)
    room = pixels[y : y + ink.shape[0], x : x + ink.shape[1]]
    np.maximum(room, ink[: room.shape[0], : room.shape[1]], out=room)


@lru_cache(maxsize=512)
def _lettering(words: str, size: int, anchor: str) -> tuple[Shades, int, int]:
    """The shades of some words, and their corner's offset from the anchor."""
    from PIL import Image, ImageDraw

    font, point = _font(size), _ANCHORS[anchor]
    left, top, right, bottom = map(int, font.getbbox(words, anchor=point))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), words, fill=255, font=font, anchor=point)
    return np.rint(np.asarray(mask) * (_TEXT_SHADE / 255)).astype(np.uint8), left, top


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    from PIL import ImageFont

    return ImageFont.load_default(size)


def _image(pixels: Shades, theme: str) -> Image.Image:
    from PIL import Image

    image = Image.fromarray(pixels)
    image.putpalette(_palette(theme))
    return image


@cache
def _palette(theme: str) -> bytes:
    ramp = [mixed(theme, "paper", "live", shade / FULL) for shade in range(FULL + 1)]
    return b"".join([*ramp, *(colour_of(theme, name, lit) for name, lit in _COLOURS)])
