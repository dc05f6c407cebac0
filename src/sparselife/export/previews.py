"""The pictures that a notebook shows without being asked: of a Pattern, and in place of a board."""

import base64

from sparselife.core.pattern import Pattern
from sparselife.export import raster
from sparselife.export.layout import Layout
from sparselife.export.overlay import with_room_for_labels
from sparselife.export.snapshot import Snapshot, population_in_words
from sparselife.export.svg import escaped
from sparselife.export.window import Window, in_view, union, with_margin, worth_showing

_SIZE, _CLOSEST = (640, 320), 24
_LONGEST_NAME = 80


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


def board_png(snapshot: Snapshot) -> str:
    """The board's view, in base64."""
    layout = Layout(
        board_window(snapshot),
        board_theme(snapshot),
        marks=snapshot.marks,
        changes=snapshot.view["changes"],
    )
    return base64.b64encode(raster.png([snapshot.board.pattern], 1, layout)).decode()


def pattern_png(pattern: Pattern) -> bytes:
    return raster.png([pattern], 1, Layout(_whole(pattern)))


def pattern_html(pattern: Pattern) -> str:
    """The picture as an image, which an untrusted notebook keeps, over a caption in real text."""
    layout = Layout(_whole(pattern), caption=False)
    name = pattern.name[:_LONGEST_NAME] + "…" * (len(pattern.name) > _LONGEST_NAME)
    phrases = [
        name,
        population_in_words(pattern),
        f"generation {pattern.generation:,}",
        str(pattern.rule),
        *(note.lower() for note in layout.notes),
    ]
    caption = escaped(" · ".join(filter(None, phrases)))
    source = base64.b64encode(raster.png([pattern], 1, layout)).decode()
    return (
        '<div class="tex2jax_ignore mathjax_ignore">'
        f'<img src="data:image/png;base64,{source}" alt="{caption}" style="max-width:100%">'
        f'<div style="font-size:12px; opacity:0.75; overflow-wrap:anywhere">{caption}</div></div>'
    )


def _whole(pattern: Pattern) -> Window:
    return Window.within(with_margin(worth_showing(pattern)), _SIZE, _CLOSEST)
