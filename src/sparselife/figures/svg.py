"""SVG and HTML elements, with all text escaped, in the board's colours."""

import html
import re
import unicodedata

from sparselife.board.palette import PALETTE

FONT = "system-ui, -apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif"

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Markup(str):
    """Text that is already escaped. Any other string is escaped when it goes into an element."""


def element(tag: str, *children: str, **attributes: str | float | None) -> Markup:
    """`stroke_width=2` is written stroke-width="2", and `class_` as class."""
    written = "".join(
        f' {name.rstrip("_").replace("_", "-")}="{_value(value)}"'
        for name, value in attributes.items()
        if value is not None
    )
    return Markup(f"<{tag}{written}>{joined(*children)}</{tag}>")


def joined(*parts: str) -> Markup:
    return Markup("".join(part if isinstance(part, Markup) else escaped(part) for part in parts))


def shape(
    tag: str,
    *children: str,
    fill: str | None = None,
    stroke: str | None = None,
    theme: str = "light",
    **attributes: str | float | None,
) -> Markup:
    """An element whose fill and stroke are names from the palette.

    The theme's colours are written as attributes, which every viewer supports. The classes let a
    page's style sheet put others in their place.
    """
    classes = [f"{use}-{name}" for use, name in (("fill", fill), ("stroke", stroke)) if name]
    return element(
        tag,
        *children,
        fill=PALETTE[theme][fill] if fill else "none",
        stroke=PALETTE[theme][stroke] if stroke else None,
        class_=" ".join(classes),
        **attributes,
    )


def text(
    words: str,
    x: float,
    y: float,
    size: float,
    colour: str = "text",
    *,
    anchor: str = "start",
    bold: bool = False,
    theme: str = "light",
    length: float | None = None,
) -> Markup:
    """One line, whose middle is at the height y. It is made `length` long in any font."""
    return shape(
        "text",
        words,
        fill=colour,
        theme=theme,
        x=x,
        y=y + 0.35 * size,  # Not every viewer supports dominant-baseline.
        font_size=size,
        text_anchor=anchor,
        font_weight=600 if bold else None,
        textLength=length,
        lengthAdjust="spacingAndGlyphs" if length else None,
    )


def text_width(words: str, size: float) -> float:
    """An overestimate for most text, since the viewer chooses the font."""
    return size * sum(map(_letter_width, words))


def is_wide(letter: str) -> bool:
    return unicodedata.east_asian_width(letter) in "WF"


def _letter_width(letter: str) -> float:
    if is_wide(letter):
        return 1
    return 0.36 if letter in " ,.:;()-fijlrt" else 0.64


def moved(content: Markup, x: float, y: float) -> Markup:
    return element("g", content, transform=f"translate({_value(x)} {_value(y)})")


def _value(value: str | float) -> str:
    return escaped(value) if isinstance(value, str) else f"{round(value, 2):g}"


def escaped(words: str) -> str:
    """Safe in an element or an attribute. Characters that XML forbids become U+FFFD."""
    return html.escape(_NOT_IN_XML.sub("\ufffd", words))
