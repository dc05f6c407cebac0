"""The font of PNGs and GIFs. It ships with the package, so they look the same on every system."""

from __future__ import annotations

from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from sparselife.figures import svg

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont


def has_pillow() -> bool:
    """Under Pyodide it is optional."""
    return find_spec("PIL") is not None


@cache
def font(size: int) -> FreeTypeFont:
    from PIL import ImageFont

    return ImageFont.truetype(Path(__file__).with_name("DejaVuSans.ttf"), size)


def text_width(text: str, size: int) -> float:
    """In pixels. An East Asian character counts as a square, as an SVG's viewer will draw it."""
    if not has_pillow():
        return svg.text_width(text, size)
    narrow = "".join(character for character in text if not svg.is_wide(character))
    return font(size).getlength(narrow) + size * (len(text) - len(narrow))
