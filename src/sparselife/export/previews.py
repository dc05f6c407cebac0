"""The pictures that a notebook shows without being asked: of a Pattern, and in place of a board."""

import base64
import zlib
from contextlib import suppress
from dataclasses import replace

from sparselife.board.controls import shows
from sparselife.core import progress
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.export.pictures import raster, scene, vector
from sparselife.export.pictures.colouring import Colourer
from sparselife.export.pictures.font import has_pillow
from sparselife.export.pictures.layout import Layout
from sparselife.export.pictures.render import PANES_WIDTH, board_theme, board_window
from sparselife.export.pictures.window import Window, bounds_to_show, with_margin
from sparselife.export.snapshot import Snapshot, population_in_words, title_of
from sparselife.figures.svg import escaped

_SIZE, _MAX_ZOOM = (640, 320), 24
_LONGEST_NAME = 80
MAX_CHARACTERS = 200_000
_MAX_RECTANGLES = MAX_CHARACTERS // len("M1 1h1v1h-1z")
_FEW_SQUARES = 1000
_LOOKBACK_SECONDS = 3.0
# As in `js/ui/draw/theme.ts`.
_DARK_HOSTS = (
    '[data-jp-theme-light="false"], .vscode-dark, .vscode-high-contrast:not('
    '.vscode-high-contrast-light), body.dark, html.dark, [theme="dark"], [data-theme="dark"]'
)


def board_picture(snapshot: Snapshot) -> dict[str, str]:
    """The board's view by MIME type: a PNG in base64 or, with no Pillow, the text of an SVG."""
    return _small_picture(snapshot.board.pattern, board_layout(snapshot), board_theme(snapshot))[0]


def board_image(snapshot: Snapshot, alt: str) -> tuple[str, dict[str, str]]:
    """An <img> that follows the notebook's theme if the board does, and its `board_picture`."""
    pattern, layout = snapshot.board.pattern, board_layout(snapshot)
    picture, layout = _small_picture(pattern, layout, board_theme(snapshot))
    follows = snapshot.view["theme"] == "auto"
    dark = _small_picture(pattern, layout, "dark")[0] if follows else None
    return _image(picture, dark, alt), picture


def board_layout(snapshot: Snapshot) -> Layout:
    with progress.hidden(), progress.time_limit(_LOOKBACK_SECONDS):
        colourer = Colourer.of(snapshot)
    layout = Layout(
        board_window(snapshot),
        has_axes=shows(snapshot.view, "axes"),
        has_caption=shows(snapshot.view, "status")
        or bool(snapshot.shading.numbers or colourer or snapshot.puzzle),
        marks=snapshot.marks,
        shading=snapshot.shading,
        # Nobody asked for this picture, so it does not call a stepper to learn what changes.
        changes=snapshot.view["changes"] and snapshot.stepper is None,
        colourer=colourer,
        puzzle=snapshot.puzzle,
    )
    if snapshot.view["islands"] and snapshot.view["panel"] != "explain":
        layout = layout.with_panes((PANES_WIDTH, snapshot.view["height"]))
    return layout


def data_url(picture: dict[str, str]) -> str:
    """What `board_picture` returns, as the source of an <img>."""
    [(mime_type, content)] = picture.items()
    if mime_type == "image/svg+xml":
        content = base64.b64encode(content.encode()).decode()
    return f"data:{mime_type};base64,{content}"


def pattern_png(pattern: Pattern) -> bytes | None:
    picture = scene.frame(pattern, Layout(_fitted(pattern)))
    return raster.png(picture, "light") if has_pillow() else None


def pattern_html(pattern: Pattern) -> str:
    """The picture as an image, which an untrusted notebook keeps, over a caption in real text."""
    picture, layout = _small_picture(pattern, Layout(_fitted(pattern), has_caption=False), "light")
    name = pattern.name[:_LONGEST_NAME] + "…" * (len(pattern.name) > _LONGEST_NAME)
    phrases = [
        name,
        population_in_words(pattern),
        f"generation {pattern.generation:,}",
        str(pattern.rule),
        *(note.lower() for note in layout.notes),
    ]
    caption = " · ".join(filter(None, phrases))
    image = _image(picture, _small_picture(pattern, layout, "dark")[0], caption)
    return (
        f'<div class="tex2jax_ignore mathjax_ignore">{image}'
        '<div style="font-size:12px; opacity:0.75; overflow-wrap:anywhere">'
        f"{escaped(caption)}</div></div>"
    )


def _image(picture: dict[str, str], dark: dict[str, str] | None, alt: str) -> str:
    """Where styles are stripped, as in an untrusted notebook, it shows `picture` in any theme."""
    image = f'<img src="{data_url(picture)}" alt="{escaped(alt)}" style="max-width:100%"'
    if dark is None:
        return f"{image}>"
    url = data_url(dark)
    name = f"sparselife-dark-{zlib.crc32(url.encode()):x}"
    rule = f':is({_DARK_HOSTS}) .{name} {{ content: url("{url}") }}'
    return f'{image} class="{name}"><style>@media screen {{ {rule} }}</style>'


def _small_picture(pattern: Pattern, layout: Layout, theme: str) -> tuple[dict[str, str], Layout]:
    """Drawn in ever coarser squares, at one size, until it takes at most MAX_CHARACTERS."""
    while True:
        window, picture = layout.window, scene.frame(pattern, layout)
        with suppress(LimitError):
            if has_pillow():
                png = raster.png(picture, theme, layout.own_colours)
                mime_type, content = "image/png", base64.b64encode(png).decode()
            else:
                svg = vector.document(picture, theme, title_of(pattern), _MAX_RECTANGLES)
                mime_type, content = "image/svg+xml", str(svg)
            # With few squares the rest is labels, which coarser squares do not shorten.
            if len(content) <= MAX_CHARACTERS or window.columns * window.rows <= _FEW_SQUARES:
                return {mime_type: content}, layout
        if layout.panes:
            layout = layout.with_panes((window.columns * 3 // 4, max(100, window.rows * 3 // 4)))
        else:
            coarser = Window(window.bounds, 2 * window.side, 2 * window.block)
            layout = replace(layout, window=coarser)


def _fitted(pattern: Pattern) -> Window:
    return Window.within(with_margin(bounds_to_show(pattern)), _SIZE, _MAX_ZOOM)
