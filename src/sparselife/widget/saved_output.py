"""What a reopened notebook shows of a board: a picture, and its drawings as text to copy.

A widget's own output is lost with its kernel, so this is a second output, which is updated as the
board changes. While the board is live, `js/hosts/saved-output.ts` hides it.
"""

import secrets
import sys
from collections.abc import Callable
from contextlib import suppress
from html import escape

from IPython.core.getipython import get_ipython
from IPython.display import display, update_display

from sparselife.board.drawings import Drawing, Drawings
from sparselife.board.limits import PLAY_POPULATION
from sparselife.board.session import Session
from sparselife.board.transaction import call_when_unlocked
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.export.previews import board_image
from sparselife.export.snapshot import Snapshot, population_in_words
from sparselife.widget.throttle import Throttle

MAX_DRAWINGS_LENGTH = 5_000_000
"""Characters, for all of a board's drawings."""
# The same, for cells that nobody drew: running the cell again makes those.
_MAX_OTHER_LENGTH, _MAX_OTHER_CELLS = 50_000, 100_000
_UPDATE_SECONDS = 0.25
# An edit goes at once, or this soon after the last, since Ctrl-S may come just after it.
_EDIT_SECONDS = 0.05
# A large output is sent less often.
_CHARACTERS_A_SECOND = 1_000_000
_KEPT = "<b>Run the cell</b> for a live one. It opens from its saved file."
_NOT_KEPT = (
    "Run the cell for a live one. That replaces all of this, so <b>first copy any drawing that you "
    "want</b>. You can then paste it onto the board."
)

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
    def __init__(self, session: Session, send: Callable[[object], None]) -> None:
        self.id = secrets.token_hex(8)
        self.caption = ""
        """What a row that holds the board says of it."""
        self._session, self._send_to_pages = session, send
        self._is_displayed = self._page_wants_it = self._shown_as_kept = False
        self._shown: Snapshot | None = None
        self._shown_drawings = Drawings()
        self._texts: dict[Drawing, str] = {}
        self._edits = Throttle(self._update, _EDIT_SECONDS)
        self._updates = Throttle(self._edits.run_now, _UPDATE_SECONDS, delayed=True)
        session.listeners.append(self._refresh)

    def show(self) -> None:
        self._is_displayed, self._shown = True, Snapshot.of(self._session)
        display(self._bundle(self._shown), raw=True, display_id=self.id)  # type: ignore[no-untyped-call]
        self._send_to_pages({"storedDrawings": self._shown_drawings.version})

    def update_through_page(self) -> None:
        """A page that was reloaded has to write the output itself."""
        self._page_wants_it, self._shown = True, None
        self._refresh()

    def erase(self) -> None:
        if self._is_displayed:
            self._is_displayed = False
            self._send({"text/plain": ""})

    @property
    def _is_kept(self) -> bool:
        return self._session.save_error == ""

    @property
    def _has_new_drawings(self) -> bool:
        is_as_shown = self._session.drawings.is_stored_as(self._shown_drawings)
        return not is_as_shown or self._is_kept != self._shown_as_kept

    def _refresh(self) -> None:
        if self._is_displayed:
            is_urgent = self._has_new_drawings and not self._is_kept
            call_when_unlocked((self._edits if is_urgent else self._updates).request)

    def _update(self) -> None:
        snapshot = Snapshot.of(self._session)
        is_due = snapshot != self._shown and not snapshot.view["playing"]
        has_new_drawings = self._has_new_drawings
        if self._is_displayed and (is_due or has_new_drawings):
            self._shown = snapshot
            self._send(self._bundle(snapshot))
            if has_new_drawings:
                self._send_to_pages({"storedDrawings": self._shown_drawings.version})

    def _send(self, bundle: dict[str, str]) -> None:
        update_display(bundle, raw=True, display_id=self.id)  # type: ignore[no-untyped-call]
        if self._page_wants_it:
            self._send_to_pages({"savedOutput": bundle})

    def _bundle(self, snapshot: Snapshot) -> dict[str, str]:
        self._shown_drawings = self._session.drawings
        is_kept = self._shown_as_kept = self._is_kept
        sections = self._sections(snapshot, [] if is_kept else self._shown_drawings.listed())
        text = f"<Life: {snapshot.summary}>"
        image, picture = board_image(snapshot, text)
        caption = f"<p><b>{escape(self.caption)}</b></p>" * bool(self.caption)
        html = (
            f'<div class="sparselife-saved sparselife-saved-{self.id} tex2jax_ignore '
            f'mathjax_ignore"><style>{_STYLE}</style>{caption}{image}'
            f"<p>A picture of the board as it last stood. {_KEPT if is_kept else _NOT_KEPT}</p>"
            f"{sections}</div>"
        )
        rest = len(sections) / _CHARACTERS_A_SECOND
        self._edits.seconds = max(_EDIT_SECONDS, rest)
        self._updates.seconds = max(_UPDATE_SECONDS, rest)
        return {"text/plain": text, "text/html": html, **picture}

    def _sections(self, snapshot: Snapshot, drawings: list[Drawing]) -> str:
        self._texts = {each: self._texts.get(each) or _text(each.pattern) for each in drawings}
        texts, room = {}, MAX_DRAWINGS_LENGTH
        # If they do not all fit, the latest and the first come before the rest.
        for drawing in dict.fromkeys([*drawings[:1], *drawings[-1:], *drawings]):
            text = self._texts[drawing]
            texts[id(drawing.pattern)] = text = text if len(text) <= room else ""
            room -= len(text)

        board = snapshot.board
        sections = {id(board.pattern): ("Copy these cells", board.pattern)}
        as_drawn = f"Copy the pattern as drawn, at generation {board.start.generation:,}"
        sections.setdefault(id(board.start), (as_drawn, board.start))
        for pattern in (drawing.pattern for drawing in drawings):
            cells = population_in_words(pattern)
            title = f"Copy a drawing of {cells}, at generation {pattern.generation:,}"
            sections.setdefault(id(pattern), (title, pattern))
        ages = {id(drawing.pattern): age for age, drawing in enumerate(drawings)}
        return "".join(
            _section(
                title, pattern, texts[key] if key in texts else _short_text(pattern), ages.get(key)
            )
            for key, (title, pattern) in sections.items()
        )


def _text(pattern: Pattern) -> str:
    with suppress(LimitError):
        return pattern.to_text("rle" if pattern.population <= PLAY_POPULATION else "macrocell")
    return ""


def _short_text(pattern: Pattern) -> str:
    text = pattern.to_text() if pattern.population <= _MAX_OTHER_CELLS else ""
    return text if len(text) <= _MAX_OTHER_LENGTH else ""


def _section(title: str, pattern: Pattern, text: str, age: int | None) -> str:
    """`age` is a drawing's place in the list, by which a board that loses its kernel reads it."""
    if not text:
        return (
            f"<p>The {pattern.population:,} cells of generation {pattern.generation:,} are too "
            "many to store in the notebook. To store them, use <code>life.save()</code>.</p>"
        )
    style = (
        "max-height:16em; overflow:auto; margin:4px 0 8px 1em; padding:6px; "
        "border:1px solid #8886; user-select:all; -webkit-user-select:all"
    )
    attributes = f'style="{style}"' + ("" if age is None else f' data-age="{age}"')
    return f"<details><summary>{title}</summary><pre {attributes}>{escape(text)}</pre></details>"
