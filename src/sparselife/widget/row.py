"""`row`: boards side by side, live in a notebook or published as one output."""

from __future__ import annotations

import os
import reprlib
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from IPython.display import display
from ipywidgets import HTML, Box  # type: ignore[import-untyped]

from sparselife.board.time_link import TimeLink
from sparselife.board.transaction import lock
from sparselife.core import checks
from sparselife.core.errors import LimitError
from sparselife.core.words import amount
from sparselife.export.pages.embed import Embed, publishing, stand_ins
from sparselife.export.row import RowSnapshot
from sparselife.export.saving import save_row
from sparselife.export.snapshot import Snapshot
from sparselife.figures.svg import element
from sparselife.widget.life import Life
from sparselife.widget.saved_output import has_saved_outputs

MAX_BOARDS = 100
MAX_CAPTION_LENGTH = 300

_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_linked_rows: list[Row] = []


class Row(Box):  # type: ignore[misc]
    """Boards side by side, which wrap where there is no room. `sl.row` makes one.

    Make it the last line of a cell to show it. It is a widget, so it can go in a `VBox` too.

    Examples
    --------
    >>> sl.row(sl.Life("glider"), sl.Life("pulsar"), captions=["Moves", "Stays"])
    <Row of 2 boards: Moves, Stays>
    """

    def __init__(self, boards: tuple[Life, ...], captions: tuple[str, ...], linked: bool) -> None:
        self._boards, self._captions = boards, captions
        self._link = TimeLink(board._session for board in boards) if linked else None
        # A cell that is run again must not leave its boards linked by the row that it made before.
        for earlier in [each for each in _linked_rows if set(each.boards) <= set(boards)]:
            earlier._unlink()
        if linked:
            _linked_rows.append(self)
        snapshot = self._snapshot()
        places = [_place(*each) for each in zip(boards, captions, strict=True)]
        style = HTML(f"<style>{snapshot.style()}</style>", layout={"display": "none"})
        super().__init__([style, _box("grid", *places)], _dom_classes=snapshot.classes)

    @property
    def boards(self) -> tuple[Life, ...]:
        """The boards, in order."""
        return self._boards

    @property
    def captions(self) -> tuple[str, ...]:
        """A caption for each board, which is empty where there is none."""
        return self._captions

    @property
    def linked(self) -> bool:
        """Whether the boards share their time."""
        return self._link is not None

    def embed(self) -> Embed:
        """The row as it stands, as one output that works with no kernel and no network.

        It holds one copy of the code, and one picture for a host that runs no scripts. Linked
        boards stay linked.

        Returns
        -------
        Embed
            Make it the last line of a cell to show it.

        Raises
        ------
        LimitError
            If a pattern is too large for a page.

        Examples
        --------
        >>> sl.row(sl.Life("glider"), sl.Life("pulsar")).embed().html.count("<iframe")
        1
        """
        return Embed(self._snapshot())

    def save(self, path: str | os.PathLike[str]) -> None:
        """Save the row as one page or one picture.

        Parameters
        ----------
        path : path
            Its extension chooses what is written: a page that needs no kernel (.html, or .mjs for
            MyST), or a picture of the boards as they stand (.svg, .png, .pdf).

        Raises
        ------
        ValueError
            If the extension is none of those.
        LimitError
            If a pattern is too large for a page.

        Examples
        --------
        >>> both = sl.row(sl.Life("acorn"), sl.Life("acorn", "HighLife"), linked=True)
        >>> both.save("both.html")
        >>> both.save("both.svg")
        """
        save_row(self._snapshot(), path)

    def close(self) -> None:
        """Take the row out of the notebook, and end its link. Its boards stay open.

        Examples
        --------
        >>> both = sl.row(sl.Life("glider"), sl.Life("pulsar"), linked=True)
        >>> both.close()
        >>> both.linked
        False
        """
        if getattr(self, "comm", None) is not None:
            self._unlink()
        super().close()

    def __repr__(self) -> str:
        return f"<Row of {self._snapshot().summary}>"

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        if publishing():
            return self.embed()._repr_mimebundle_()
        # In a kernel, each board has just put out its own picture.
        data = {"text/plain": repr(self)} if has_saved_outputs() else stand_ins(self._snapshot())
        if self.comm is None:
            return data
        view = {"version_major": 2, "version_minor": 0, "model_id": self.model_id}
        return {**data, _WIDGET_VIEW: view}

    if hasattr(Box, "_ipython_display_"):  # In ipywidgets 7, a widget displays itself.

        def _ipython_display_(self, **options: Any) -> None:
            display(self._repr_mimebundle_(), raw=True)  # type: ignore[no-untyped-call]

    def _display_(self) -> object:
        """What marimo shows, since it has none of ipywidgets' boxes."""
        import marimo

        figures = [
            marimo.vstack([marimo.plain_text(caption), board] if caption else [board])
            for board, caption in zip(self._boards, self._captions, strict=True)
        ]
        return marimo.hstack(figures, wrap=True, widths="equal", align="end")

    def _snapshot(self) -> RowSnapshot:
        with lock():
            boards = tuple(Snapshot.of(board._session) for board in self._boards)
        return RowSnapshot(boards, self._captions, self.linked)

    def _unlink(self) -> None:
        if self._link:
            self._link.close()
            self._link = None
            _linked_rows.remove(self)
            self.remove_class("sparselife-row-linked")


def row(*boards: Life, captions: Iterable[str] | None = None, linked: bool = False) -> Row:
    """Put boards side by side. They wrap onto more lines where there is no room, as on a phone.

    Parameters
    ----------
    *boards : Life
        From 1 to 100 boards.
    captions : list of str, optional
        Plain text of up to 300 characters to show above each board.
    linked : bool
        Whether the boards share their time and their speed, under one toolbar. They start at the
        latest of their generations, and at the first board's speed. A board whose timeline begins
        later than the others waits at its first generation. The link lasts until the row is
        closed, or a later row holds all of its boards.

    Returns
    -------
    Row
        Make it the last line of a cell to show it.

    Raises
    ------
    TypeError
        If a board is not a `Life`, or a caption is not text.
    ValueError
        If there is no board, or not one caption for each.
    LimitError
        If there are too many boards, or a caption is too long.

    Examples
    --------
    >>> life, high = sl.Life("r-pentomino"), sl.Life("r-pentomino", "HighLife")
    >>> both = sl.row(life, high, captions=["Life", "HighLife"], linked=True)
    >>> life.step(20)
    >>> high.generation, high.population
    (20, 0)
    """
    _check_boards(boards)
    return Row(boards, _checked_captions(captions, len(boards)), checks.bit(linked, "linked"))


def _check_boards(boards: tuple[object, ...]) -> None:
    if not boards:
        raise ValueError("A row needs at least one board, as in sl.row(one, other).")
    if len(boards) > MAX_BOARDS:
        raise LimitError(f"A row holds at most {MAX_BOARDS} boards, and this has {len(boards):,}.")
    for number, board in enumerate(boards, 1):
        if not isinstance(board, Life):
            is_list = isinstance(board, list | tuple) and any(isinstance(b, Life) for b in board)
            advice = "For a list, write sl.row(*boards)" if is_list else "Make one with sl.Life()"
            raise TypeError(
                f"A row holds boards, and its argument {number} is {reprlib.repr(board)}. {advice}."
            )


def _checked_captions(captions: object, count: int) -> tuple[str, ...]:
    if captions is None:
        return ("",) * count
    if isinstance(captions, str | Mapping | set) or not isinstance(captions, Iterable):
        raise TypeError(
            f"captions is a list with a text for each board, not {reprlib.repr(captions)}."
        )
    texts = tuple(checks.string(each, "a caption") for each in islice(captions, 10 * MAX_BOARDS))
    if len(texts) != count:
        raise ValueError(
            f"The row has {amount(count, 'board')} and {amount(len(texts), 'caption')}. "
            'Give each board one, or "" for none.'
        )
    if (longest := max(map(len, texts))) > MAX_CAPTION_LENGTH:
        raise LimitError(
            f"A caption may have {MAX_CAPTION_LENGTH} characters, and one has {longest:,}."
        )
    return texts


def _place(board: Life, caption: str) -> Box:
    board._saved.caption = caption
    # Not a Label, which would typeset what lies between two dollar signs.
    words = element("p", caption, class_="tex2jax_ignore mathjax_ignore") if caption else ""
    label = HTML(words, _dom_classes=["sparselife-row-caption"])
    return _box("place", _box("figure", label, board))


def _box(part: str, *children: object) -> Box:
    return Box(children, _dom_classes=[f"sparselife-row-{part}"])
