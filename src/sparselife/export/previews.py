"""The pictures that a notebook shows without being asked: of a Pattern, and in place of a board."""

import base64
from contextlib import suppress
from dataclasses import replace

from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.export import raster, vector
from sparselife.export.layout import Layout
from sparselife.export.lettering import has_pillow
from sparselife.export.overlay import with_room_for_labels
from sparselife.export.snapshot import Snapshot, population_in_words
from sparselife.export.svg import escaped
from sparselife.export.window import Window, in_view, union, with_margin, worth_showing

_SIZE, _CLOSEST = (640, 320), 24
_LONGEST_NAME = 80
MAX_CHARACTERS = 200_000
# A rectangle in an SVG takes at least this many characters.
_RECTANGLE_CHARACTERS = 14
_FEW_SQUARES = 1000


def board_window(snapshot: Snapshot) -> Window:
    """The board's view, drawn back if it must be to bring in every mark."""
    center, zoom, height = (snapshot.view[name] for name in ("center", "zoom", "height"))
    view = in_view(center, zoom, height, snapshot.board.pattern.bounds)
    window, marked = Window.at(view, zoom), snapshot.marks.bounds
    if union(view, marked) != view:
        size = window.columns * window.side, window.rows * window.side
        window = Window.within(union(view, with_margin(marked)) or view, size, zoom)
    return with_room_for_labels(window, snapshot.marks)


def board_theme(snapshot: Snapshot) -> str:
    """A file has no host to follow, so "auto" is light."""
    return "dark" if snapshot.view["theme"] == "dark" else "light"


def board_picture(snapshot: Snapshot) -> dict[str, str]:
    """The board's view by MIME type: a PNG in base64 or, with no Pillow, the text of an SVG."""
    layout = Layout(
        board_window(snapshot),
        board_theme(snapshot),
        marks=snapshot.marks,
        changes=snapshot.view["changes"],
    )
    return _small_picture(snapshot.board.pattern, layout)[0]


def data_url(picture: dict[str, str]) -> str:
    """What `board_picture` returns, as the source of an <img>."""
    [(mime_type, content)] = picture.items()
    if mime_type == "image/svg+xml":
        content = base64.b64encode(content.encode()).decode()
    return f"data:{mime_type};base64,{content}"


def pattern_png(pattern: Pattern) -> bytes | None:
    return raster.png([pattern], 1, Layout(_whole(pattern))) if has_pillow() else None


def pattern_html(pattern: Pattern) -> str:
    """The picture as an image, which an untrusted notebook keeps, over a caption in real text."""
    picture, layout = _small_picture(pattern, Layout(_whole(pattern), caption=False))
    name = pattern.name[:_LONGEST_NAME] + "…" * (len(pattern.name) > _LONGEST_NAME)
    phrases = [
        name,
        population_in_words(pattern),
        f"generation {pattern.generation:,}",
        str(pattern.rule),
        *(note.lower() for note in layout.notes),
    ]
    caption = escaped(" · ".join(filter(None, phrases)))
    return (
        '<div class="tex2jax_ignore mathjax_ignore">'
        f'<img src="{data_url(picture)}" alt="{caption}" style="max-width:100%">'
        f'<div style="font-size:12px; opacity:0.75; overflow-wrap:anywhere">{caption}</div></div>'
    )


def _small_picture(pattern: Pattern, layout: Layout) -> tuple[dict[str, str], Layout]:
    """Drawn in ever coarser squares, at one size, until it takes at most MAX_CHARACTERS."""
    while True:
        window = layout.window
        with suppress(LimitError):
            if has_pillow():
                png = raster.png([pattern], 1, layout)
                mime_type, content = "image/png", base64.b64encode(png).decode()
            else:
                svg = vector.picture([pattern], 1, layout, MAX_CHARACTERS // _RECTANGLE_CHARACTERS)
                mime_type, content = "image/svg+xml", svg.decode()
            # What is left by then is the labels, which coarser squares do not shorten.
            if len(content) <= MAX_CHARACTERS or window.columns * window.rows <= _FEW_SQUARES:
                return {mime_type: content}, layout
        layout = replace(layout, window=Window(window.bounds, 2 * window.side, 2 * window.block))


def _whole(pattern: Pattern) -> Window:
    return Window.within(with_margin(worth_showing(pattern)), _SIZE, _CLOSEST)
