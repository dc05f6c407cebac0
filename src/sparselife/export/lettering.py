"""Words as pixels. Pillow's own font has little beyond ASCII, so the system's fonts stand in."""

from __future__ import annotations

import unicodedata
from functools import cache, lru_cache
from importlib.util import find_spec
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from sparselife.export import svg

if TYPE_CHECKING:
    from PIL import ImageFont

    Font = ImageFont.FreeTypeFont | ImageFont.ImageFont

# None is Pillow's own. Pillow looks for the rest where Linux, macOS and Windows keep fonts.
_FONT_FILES = (
    None,
    "DejaVuSans.ttf",
    "NotoSans-Regular.ttf",
    "NotoSansCJK-Regular.ttc",
    "Arial Unicode.ttf",
    "segoeui.ttf",
    "msyh.ttc",
    "malgun.ttf",
    "Nirmala.ttf",
)
_IN_NO_FONT = "\uffff"
_SAMPLE_SIZE = 16
_ANCHORS = {"start": "lm", "middle": "mm", "end": "rm"}


def has_pillow() -> bool:
    """Under Pyodide it is optional."""
    return find_spec("PIL") is not None


@lru_cache(maxsize=512)
def lettering(words: str, size: int, anchor: str) -> tuple[NDArray[np.float64], int, int]:
    """How much of each pixel some words cover, and their corner's offset from the anchor."""
    from PIL import Image, ImageDraw

    font, point = _font(_best_file(words), size), _ANCHORS[anchor]
    left, top, right, bottom = map(int, font.getbbox(words, anchor=point))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), words, fill=255, font=font, anchor=point)
    return np.asarray(mask) / 255, left, top


def width_of(words: str, size: int) -> float:
    """In pixels. A wide letter that no font here has gets its room, for an SVG's reader may."""
    if not has_pillow():
        return svg.text_width(words, size)
    wide = [letter for letter in lacking(words) if unicodedata.east_asian_width(letter) in "WF"]
    others = "".join(letter for letter in words if letter not in wide)
    return float(_font(_best_file(words), size).getlength(others)) + size * len(wide)


def lacking(words: str) -> list[str]:
    """The letters that would be drawn as empty boxes."""
    return _lacking(_best_file(words), words)


@lru_cache(maxsize=512)
def _best_file(words: str) -> str | None:
    if words.isascii():
        return None
    return min(filter(_is_installed, _FONT_FILES), key=lambda file: len(_lacking(file, words)))


def _lacking(file: str | None, words: str) -> list[str]:
    return [
        letter
        for letter in words
        if not letter.isascii() and _glyph(file, letter) == _glyph(file, _IN_NO_FONT)
    ]


@lru_cache(maxsize=4096)
def _glyph(file: str | None, letter: str) -> bytes:
    return bytes(_font(file, _SAMPLE_SIZE).getmask(letter))


@cache
def _is_installed(file: str | None) -> bool:
    try:
        _font(file, _SAMPLE_SIZE)
    except OSError:
        return False
    return True


@cache
def _font(file: str | None, size: int) -> Font:
    from PIL import ImageFont

    return ImageFont.truetype(file, size) if file else ImageFont.load_default(size)
