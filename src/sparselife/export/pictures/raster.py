"""Shapes as PNG or GIF. They are drawn as indices into one palette, which keeps files small."""

from __future__ import annotations

import io
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from sparselife.board.marks import COLOURS
from sparselife.board.palette import blend
from sparselife.export.pictures import shapes
from sparselife.export.pictures.font import font
from sparselife.export.pictures.shapes import Bitmap, Digits, Group, Lines, Rectangles, Text

if TYPE_CHECKING:
    from PIL import Image

# Text is always on paper, so the shades can smooth its edges.
_TEXT_SHADE = {"quiet": 12, "text": 15}
_DIGIT_COVERAGE = 0.3
_ANCHORS = {"start": "lm", "middle": "mm", "end": "rm"}


_Indices = NDArray[np.unsignedinteger]


class _Palette:
    """The theme's colours and a picture's own, and then all those under each highlight's tint."""

    def __init__(self, theme: str, own_colours: Sequence[str]) -> None:
        names = [*shapes.colours(theme), *own_colours]
        self.index = {name: index for index, name in enumerate(names)}
        self.tint_offset = {name: n * len(names) for n, name in enumerate(COLOURS, 1)}
        plain = [shapes.colour_of(name, theme) for name in names]
        tints = [shapes.colour_of(name, theme) for name in COLOURS]
        tinted = [blend(under, tint, shapes.TINT_OPACITY) for tint in tints for under in plain]
        self.rgb = bytes.fromhex("".join(plain + tinted).replace("#", ""))
        self.dtype = np.min_scalar_type(len(plain + tinted) - 1)


def png(picture: Group, theme: str, own_colours: Sequence[str] = ()) -> bytes:
    file = io.BytesIO()
    _image(picture, _Palette(theme, own_colours)).save(file, "PNG")
    return file.getvalue()


def gif(
    frames: Iterable[Group], theme: str, speed: float, own_colours: Sequence[str] = ()
) -> bytes:
    """An endless loop of `speed` frames a second."""
    palette = _Palette(theme, own_colours)
    images = (_image(frame, palette) for frame in frames)
    file = io.BytesIO()
    duration = 10 * round(100 / speed)  # A GIF counts hundredths of a second.
    next(images).save(file, "GIF", save_all=True, append_images=images, duration=duration, loop=0)
    return file.getvalue()


def _image(picture: Group, palette: _Palette) -> Image.Image:
    from PIL import Image

    _, _, width, height = picture.box
    pixels = np.full((height, width), palette.index["paper"], palette.dtype)
    _draw(pixels, picture, palette)
    if palette.dtype != np.uint8:
        return Image.fromarray(np.frombuffer(palette.rgb, np.uint8).reshape(-1, 3)[pixels])
    image = Image.fromarray(pixels)
    image.putpalette(palette.rgb)
    return image


def _draw(pixels: _Indices, shape: shapes.Shape, palette: _Palette) -> None:
    match shape:
        case Group(box, members):
            for member in members:
                _draw(_region(pixels, *box), member, palette)
        case Bitmap(values, colours, scale, is_tint):
            table = palette.tint_offset if is_tint else palette.index
            values = values.repeat(scale, axis=1).repeat(scale, axis=0)
            indices = np.array([0, *(table[name] for name in colours)], pixels.dtype).take(values)
            region = pixels[: values.shape[0], : values.shape[1]]
            np.copyto(region, indices + region if is_tint else indices, where=values > 0)
        case Rectangles(boxes, colour, radius):
            for x, y, width, height in boxes:
                # Rounding leaves out the pixel at each corner.
                cut = int(radius > 0 and min(width, height) > 2)
                for dx, dy in {(cut, 0), (0, cut)}:
                    region = _region(pixels, x + dx, y + dy, width - 2 * dx, height - 2 * dy)
                    region[:] = palette.index[colour]
        case Lines(corners, colour=colour):
            ys, xs = np.nonzero(_covered(shape))
            pixels[corners[:, 1:] + ys, corners[:, :1] + xs] = palette.index[colour]
        case Digits(corners, side, text, size, colour):
            # Unsmoothed, since the palette has no shades between a digit and its square.
            ys, xs = np.nonzero(_rendered(text, size, "middle")[0] >= _DIGIT_COVERAGE)
            ys, xs = (at + (side - 1 - at.min() - at.max()) // 2 for at in (ys, xs))
            pixels[corners[:, 1:] + ys, corners[:, :1] + xs] = palette.index[colour]
        case Text(text, x_anchor, y_anchor, size, anchor, colour):
            coverage, dx, dy = _rendered(text, size, anchor)
            x, y = max(0, round(x_anchor) + dx), max(0, round(y_anchor) + dy)
            region = _region(pixels, x, y, *coverage.shape[::-1])
            shades = np.rint(coverage[: region.shape[0], : region.shape[1]] * _TEXT_SHADE[colour])
            np.copyto(region, shades.astype(np.uint8), where=shades > 0)


def _region(pixels: _Indices, x: int, y: int, width: int, height: int) -> _Indices:
    return pixels[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)]


def _covered(shape: Lines) -> NDArray[np.bool_]:
    """The pixels of one square whose centres the lines cover."""
    y, x = np.mgrid[: shape.side, : shape.side] + 0.5
    covered = np.zeros(x.shape, bool)
    for x0, y0, x1, y1 in shape.lines:
        dx, dy = x1 - x0, y1 - y0
        along = ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy)
        distance = np.abs((x - x0) * dy - (y - y0) * dx) / np.hypot(dx, dy)
        covered |= (along >= 0) & (along <= 1) & (distance <= shape.line_width / 2)
    return covered


@lru_cache(maxsize=512)
def _rendered(text: str, size: int, anchor: str) -> tuple[NDArray[np.float64], int, int]:
    """How much of each pixel the text covers, and the offset of its corner from the anchor."""
    from PIL import Image, ImageDraw

    left, top, right, bottom = map(int, font(size).getbbox(text, anchor=_ANCHORS[anchor]))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, font(size), _ANCHORS[anchor])
    return np.asarray(mask) / 255, left, top
