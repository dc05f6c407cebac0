"""What a reopened notebook shows of a board: a picture, and the cells as RLE.

A widget's own output is lost with its kernel, so this is a second output, which is updated as the
board changes. While the board is live, `js/hosts/saved-output.ts` hides it.
"""

import secrets
import sys
from collections.abc import Callable
from html import escape

from IPython.core.getipython import get_ipython
from IPython.display import display, update_display

from sparselife.core.pattern import Pattern
from sparselife.export.previews import board_picture, data_url
from sparselife.export.snapshot import Snapshot
from sparselife.widget.throttle import Throttle

MAX_RLE_LENGTH = 50_000
# More cells than this are not even written out to be measured.
_MAX_RLE_CELLS = 100_000
_UPDATE_SECONDS = 0.25
_COPY_FIRST = "That replaces the picture, so first copy any drawing that you want to keep."

# The delay spares a flash of the picture while a live board starts. The last rule hides
# JupyterLab's "model not found", which is the next output.
_STYLE = (
    "@keyframes sparselife-wait { from, to { visibility: hidden } }"
    "@media screen { .sparselife-saved { animation: sparselife-wait 1s } }"
    ".jp-OutputArea-child:has(.sparselife-saved) + "
    ":has(> .jp-OutputArea-output):not(:has(> .jp-OutputArea-output > *)) { display: none }"
)


def has_saved_outputs() -> bool:
    """Whether this is a Jupyter kernel, whose notebook keeps outputs and can update them."""
    return hasattr(get_ipython(), "kernel") and "marimo" not in type(sys.stdout).__module__


class SavedOutput:
    def __init__(
        self, snapshot: Callable[[], Snapshot], send: Callable[[object], None], *, is_kept: bool
    ) -> None:
        self.id = secrets.token_hex(8)
        self._snapshot, self._send_to_pages = snapshot, send
        self._advice = "It opens from its saved file." if is_kept else _COPY_FIRST
        self._is_displayed = self._page_wants_it = False
        self._shown: Snapshot | None = None
        self._updates = Throttle(self._update, _UPDATE_SECONDS, delayed=True)

    def show(self) -> None:
        self._is_displayed, self._shown = True, self._snapshot()
        display(self._bundle(self._shown), raw=True, display_id=self.id)  # type: ignore[no-untyped-call]

    def refresh(self) -> None:
        if self._is_displayed:
            self._updates.request()

    def update_through_page(self) -> None:
        """A page that was reloaded has to write the output itself."""
        self._page_wants_it, self._shown = True, None
        self.refresh()

    def erase(self) -> None:
        if self._is_displayed:
            self._is_displayed = False
            self._send({"text/plain": ""})

    def _update(self) -> None:
        snapshot = self._snapshot()
        if self._is_displayed and snapshot != self._shown and not snapshot.view["playing"]:
            self._shown = snapshot
            self._send(self._bundle(snapshot))

    def _send(self, bundle: dict[str, str]) -> None:
        update_display(bundle, raw=True, display_id=self.id)  # type: ignore[no-untyped-call]
        if self._page_wants_it:
            self._send_to_pages({"savedOutput": bundle})

    def _bundle(self, snapshot: Snapshot) -> dict[str, str]:
        picture, board = board_picture(snapshot), snapshot.board
        text = f"<Life: {snapshot.summary}>"
        cells = _rle_section("Copy these cells as RLE", board.pattern)
        if board.start is not board.pattern:
            title = f"Copy the pattern as drawn, at generation {board.start.generation:,}"
            cells += _rle_section(title, board.start)
        html = (
            f'<div class="sparselife-saved sparselife-saved-{self.id} tex2jax_ignore '
            f'mathjax_ignore"><style>{_STYLE}</style>'
            f'<img src="{data_url(picture)}" alt="{escape(text)}" style="max-width:100%">'
            "<p>A picture of the board as it last stood. <b>Run the cell</b> for a live one. "
            f"{self._advice}</p>{cells}</div>"
        )
        return {"text/plain": text, "text/html": html, **picture}


def _rle_section(title: str, pattern: Pattern) -> str:
    is_small = pattern.population <= _MAX_RLE_CELLS
    rle = pattern.to_text() if is_small else ""
    if not is_small or len(rle) > MAX_RLE_LENGTH:
        return (
            f"<p>The {pattern.population:,} cells of generation {pattern.generation:,} are too "
            "many to store in the notebook. To store them, use <code>life.save()</code>.</p>"
        )
    style = "max-height:16em; overflow:auto; user-select:all"
    return f'<details><summary>{title}</summary><pre style="{style}">{escape(rle)}</pre></details>'
