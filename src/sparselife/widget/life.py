"""`Life`: the board's traits and commands."""

from __future__ import annotations

import difflib
import itertools
import os
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import Any, NoReturn, TypeVar, cast

import anywidget
import numpy as np
import traitlets
from numpy.typing import NDArray

from sparselife.board import selection as selections
from sparselife.board.board import Board
from sparselife.board.camera import USUAL_WIDTH, extent, fitted
from sparselife.board.history import History
from sparselife.board.marks import Marks
from sparselife.board.selection import Piece
from sparselife.board.shading import Shading
from sparselife.board.tour import checked_stops
from sparselife.board.view import BOARD_SIZE, FIT_NUMBER, SETTINGS
from sparselife.core import checks
from sparselife.core.pattern import Cells, Pattern, has_position
from sparselife.core.rule import Rule, RuleLike
from sparselife.core.storage import Bounds, Cell
from sparselife.export.pages.embed import Embed, publishing, stand_ins
from sparselife.export.saving import PAGE_EXTENSIONS, save
from sparselife.widget.connection import Connection
from sparselife.widget.keep import KeepFile
from sparselife.widget.locks import shared_lock, unlocked
from sparselife.widget.saved_output import has_saved_outputs
from sparselife.widget.stepper import StepFunction, checked_function
from sparselife.widget.traits import Checked, Derived, Synced, as_trait_error, to_json

_Method = TypeVar("_Method", bound=Callable[..., None])
_fit_numbers = itertools.count(1)


def _command(method: _Method) -> _Method:
    """Makes all that a method changes one message to the pages, and one step to undo."""

    @wraps(method)
    def run(self: Life, /, *arguments: Any, **keywords: Any) -> None:
        self._connection.commands.run(lambda: method(self, *arguments, **keywords))

    return cast(_Method, run)


class Life(anywidget.AnyWidget):
    """An endless Life plane in a notebook, changed by code and by clicks.

    `cells` is a `Pattern`, pairs of integers, a file, pattern text or a library name. `rule` is
    the pattern's own if left out. Any trait can be a keyword.

    `keep` is an .rle or .mc file. The board opens from it if it exists, whatever `cells` and
    `rule` say, and saves there after each edit.
    """

    cells: Derived[Pattern] = Derived(
        lambda life: life._connection.board.pattern,
        Pattern,
        lambda life, cells: life._set_cells(cells),
        help="The cells as a Pattern. Assigning them leaves the rule and the generation alone.",
    )
    rule: Derived[Rule] = Derived(
        lambda life: life.cells.rule,
        Rule,
        lambda life, rule: life._set_rule(rule),
        help="The Rule. Takes a Rule, its text or its 64 bytes.",
    )
    rule_text: Derived[str] = Derived(
        lambda life: str(life.cells.rule),
        lambda text: str(Rule(text)),
        lambda life, text: life._set_rule(Rule(text)),
        help="The rule's canonical text, for linking to a Text or a Dropdown.",
    )
    generation: Derived[int] = Derived(
        lambda life: life.cells.generation,
        checks.generation_number,
        lambda life, generation: life._set_generation(generation),
        help="The generation's number. Assigning it relabels the cells and does not evolve them.",
    )
    time: Derived[int] = Derived(
        lambda life: life.cells.generation,
        checks.generation_number,
        lambda life, time: life._connection.set_time(time),
        help="Reads as `generation`, but assigning it travels there, as `go_to` does.",
    )
    population: Derived[int] = Derived(
        lambda life: life.cells.population, help="How many cells there are. Read-only."
    )
    stepper: Derived[StepFunction | None] = Derived(
        lambda life: life._connection.stepper and life._connection.stepper.function,
        checked_function,
        lambda life, function: life._connection.set_stepper(function),
        help="A function from a set of cells to the next, run in place of the rule; or None.",
    )
    tour: Derived[list[dict[str, Any]]] = Derived(
        lambda life: life._connection.touring.stops,
        checked_stops,
        lambda life, stops: life._connection.touring.set_stops(stops),
        help="A list of stops, each a dict of a caption and any of cells, rule, time, center, "
        "zoom, panel, stage, playing and speed. Assigning it goes to the first.",
    )
    tour_stop: Derived[int | None] = Derived(
        lambda life: life._connection.touring.index,
        write=lambda life, index: life._connection.touring.go_to(index),
        help="The index of the tour's stop on show, or None with no tour.",
    )
    prediction = Checked[frozenset[Cell] | None](
        lambda cells: cells,
        read_only=True,
        help="The cells marked in the explainer's Predict for this generation, or None. Read-only.",
    )

    playing = Synced[bool](
        SETTINGS["playing"], help="Whether it plays. It advances only while a view is shown."
    )
    speed = Synced[float](SETTINGS["speed"], help="Generations a second, while it plays.")
    center = Synced[tuple[float, float]](
        SETTINGS["center"], help="The plane's (x, y) in the middle of the board."
    )
    zoom = Synced[float](SETTINGS["zoom"], help="The side of a cell, in CSS pixels.")
    height = Synced[int](SETTINGS["height"], help="The board's height in CSS pixels.")
    theme = Synced[str](
        SETTINGS["theme"],
        help='The colours: "light", "dark", or "auto" to follow the notebook or the browser.',
    )
    panel = Synced[str | None](
        SETTINGS["panel"],
        help='The open panel: "explain", "rule", "patterns" or "chart"; or None.',
    )
    stage = Synced[str](
        SETTINGS["stage"],
        help='The explainer\'s stage: "population", "expand", "tally", "select" or "next".',
    )
    bits = Synced[bool](
        SETTINGS["bits"], help="Whether the explainer shows neighbour bytes, and not counts."
    )
    selection = Synced[Bounds | None](
        SETTINGS["selection"],
        help="The selected rectangle, as (x_min, y_min, x_max, y_max) inclusive; or None.",
    )
    follow = Synced[bool](
        SETTINGS["follow"],
        help="Whether the view keeps a moving pattern in the middle. It zooms out as the pattern "
        "grows, unless code set the zoom.",
    )
    islands = Synced[bool](
        SETTINGS["islands"], help="Whether each far-apart group of cells has a pane of its own."
    )
    changes = Synced[bool](
        SETTINGS["changes"], help="Whether cells are coloured by born and dying."
    )
    editable = Synced[bool](
        SETTINGS["editable"],
        from_page=False,
        help="If False, a page can play the board but not change it.",
    )
    controls = Synced[tuple[str, ...] | None](
        SETTINGS["controls"],
        from_page=False,
        help='What is shown, of "play", "step", "back", "reset", "speed", "edit", "view", '
        '"panels", "menu", "axes" and "status". None is all, and () is bare cells.',
    )
    _clickable = Synced[bool](SETTINGS["_clickable"], from_page=False)
    # Whether code chose the zoom, which Follow then leaves alone. A fit or a page's zoom ends that.
    _fixed_zoom = Synced[bool](SETTINGS["_fixed_zoom"])
    _shading = Synced[Shading](SETTINGS["_shading"], from_page=False)
    _marks = Synced[Marks](SETTINGS["_marks"], from_page=False)

    # As text: anywidget would watch a path for each widget, and so keep every one for ever.
    _esm = (Path(__file__).parent / "static" / "widget.js").read_text("utf-8")
    _frame = Derived(lambda life: life._connection.frame()).tag(sync=True)
    _tour = Derived(lambda life: life._connection.touring.to_json()).tag(sync=True, to_json=to_json)
    _outbox = traitlets.Any().tag(sync=True, echo_update=False)
    _prediction = traitlets.Any().tag(sync=True, echo_update=False)
    # Only a page knows the board's width. `_fit` numbers a request to fit (0 for none), and the
    # page that answers it sends that number as `_fitted`, beside its centre and zoom.
    _fit = traitlets.Int(0).tag(sync=True)
    _fitted = Synced[int](FIT_NUMBER)
    # The board's size in CSS pixels, which a page reports once a pattern is too large to copy.
    _size = Synced[tuple[float, float]](BOARD_SIZE)
    # Counts a host's requests for the whole state, which tells a page of a reload or reconnection.
    _restored = Derived(lambda life: next(life._connection.state_requests)).tag(sync=True)
    _saved_output = Derived(lambda life: life._connection.saved_output.id).tag(sync=True)

    def __init__(
        self,
        cells: Cells = (),
        rule: RuleLike | None = None,
        *,
        keep: str | os.PathLike[str] | None = None,
        **traits: Any,
    ) -> None:
        self._refuse_unknown(traits)
        if "rule_text" in traits:
            if rule is not None:
                raise TypeError("Give Life a rule or a rule_text, not both.")
            rule = traits.pop("rule_text")
        pattern = Pattern(cells, rule=rule)
        if "generation" in traits:
            generation = Life.generation.validate(self, traits.pop("generation"))
            pattern = pattern.replace(generation=generation)
        function = Life.stepper.validate(self, traits.pop("stepper", None))
        time = Life.time.validate(self, traits.pop("time")) if "time" in traits else None
        tour, stop = (
            Life.tour.validate(self, traits.pop("tour", None)),
            traits.pop("tour_stop", None),
        )
        file = None if keep is None else KeepFile(keep, pattern)
        pattern = file.pattern if file else pattern
        self._connection = Connection(self, Board.of(pattern), super().send_state, file, function)
        if time is not None:
            # What a `keep` file holds wins over the arguments.
            self._connection.open_at(max(time, pattern.generation) if file else time)
        self._moved_piece: Piece | None = None

        height = Life.height.validate(self, traits.get("height", Life.height.default_value))
        center, zoom = fitted(extent(self.cells), USUAL_WIDTH, height)
        fit = 0 if "center" in traits or "zoom" in traits else next(_fit_numbers)
        traits["_fixed_zoom"] = "zoom" in traits
        super().__init__(**{"center": center, "zoom": zoom, "_fit": fit, **traits})
        self.on_msg(lambda _, message, buffers: self._connection.answer(message))
        if tour or stop is not None:
            self.tour, self.tour_stop = tour, stop or 0

    # Time

    def step(self, n: int = 1) -> None:
        """Go on `n` generations."""
        self._connection.step(checks.natural(n, "n"))

    def back(self, n: int = 1) -> None:
        """Go back `n` generations, across edits and changes of rule."""
        n = checks.natural(n, "n")
        self._connection.go_to(lambda board: board.generation - n)

    def go_to(self, generation: int) -> None:
        """Go to a generation on the timeline, with the edits made on the way, or past its end."""
        generation = checks.generation_number(generation)
        self._connection.go_to(lambda _: generation)

    def reset(self) -> None:
        """Go back to the pattern as it was last set or edited. The rule stays."""
        self._connection.edit(Board.reset, replaces=True)

    def undo(self) -> None:
        """Pause, and take back the last change, from code or from a page, if there is one."""
        self._connection.reverse(History.undo)

    def redo(self) -> None:
        """Pause, and make the last change that was undone again, if there is one."""
        self._connection.reverse(History.redo)

    def populations(self, every: int | None = None) -> NDArray[np.int64]:
        """Rows of (generation, population) over the timeline: the numbers that the chart plots.

        They are its two ends and every multiple of `every`, which by default is the least power
        of two that leaves about 2,048 rows or fewer.
        """
        every = None if every is None else checks.positive(every, "every")
        connection = self._connection
        return unlocked(lambda: connection.chart.to_array(connection.history.now, every))

    # Cells

    def paint(self, cells: Cells, alive: bool = True) -> None:
        """Make `cells` alive, or dead."""
        painted, alive = Pattern(cells), checks.bit(alive, "alive")
        self._connection.edit(lambda board: board.painted(painted, alive))

    def toggle(self, x: int, y: int) -> None:
        """Make a dead cell alive, or a live one dead."""
        cell = Pattern([(checks.integer(x, "x"), checks.integer(y, "y"))])
        self._connection.edit(lambda board: board.painted(cell, not board.pattern.is_alive(x, y)))

    def clear(self) -> None:
        """Empty the plane and go to generation 0. The rule stays."""
        self._connection.edit(Board.cleared, replaces=True)

    def load(self, cells: Cells) -> None:
        """Start again as `Life(cells)` does: take the pattern's rule and generation, and fit."""
        self._load(Board.of(Pattern(cells)))

    # The selection

    @property
    def selected(self) -> Pattern:
        """The cells in the selection, where they lie. Empty if nothing is selected."""
        with shared_lock():
            pattern, bounds = self.cells, self.selection
        return pattern.cropped(bounds) if bounds else pattern & ()

    def move_selection(self, dx: int, dy: int) -> None:
        """Move the selection and its cells `dx` to the right and `dy` up."""
        dx, dy = checks.integer(dx, "dx"), checks.integer(dy, "dy")
        self._transform_selection(lambda piece: piece.moved(dx, dy))

    def rotate_selection(self, quarter_turns: int = 1) -> None:
        """Turn the selection and its cells anticlockwise about its middle."""
        turns = checks.integer(quarter_turns, "quarter_turns")
        self._transform_selection(lambda piece: piece.rotated(turns))

    def flip_selection(self, axis: str) -> None:
        """Mirror the selected cells: "x" swaps left and right, and "y" top and bottom."""
        axis = checks.axis(axis)
        self._transform_selection(lambda piece: piece.flipped(axis))

    def clear_selection(self) -> None:
        """Give every selected cell the background's state. The rectangle stays."""
        self._connection.edit(lambda board: selections.cleared(board, self._require_selection()))

    def invert_selection(self) -> None:
        """Make the selection's live cells dead, and its dead cells alive."""
        self._connection.edit(lambda board: selections.inverted(board, self._require_selection()))

    def fill_selection(self, density: float = 0.5, seed: int | None = None) -> None:
        """Make each selected cell alive with the probability `density`, and otherwise dead."""
        density, random = checks.probability(density, "density"), checks.seeded(seed)
        bounds = self._require_selection()
        self._connection.edit(lambda board: selections.filled(board, bounds, density, random))

    def paste(self, cells: Cells, x: int, y: int) -> None:
        """Add `cells` with the top-left corner of their bounds at (x, y), and select them."""
        x, y, pasted = checks.integer(x, "x"), checks.integer(y, "y"), Pattern(cells)
        if bounds := pasted.bounds:
            self._put(Piece.lifted(pasted, bounds).moved(x - bounds[0], y - bounds[3]), None)

    # The view

    @_command
    def fit(self) -> None:
        """Set `center` and `zoom` to show every cell."""
        self.center, self.zoom = fitted(extent(self.cells), USUAL_WIDTH, self.height)
        self._fixed_zoom = False
        self._request_fit()

    @_command
    def label(self, cell: Cell, text: str) -> None:
        """Write one line of `text` at `cell`, in place of any label that is there.

        A board holds up to 200 labels, of up to 40 characters each.
        """
        self._marks = self._marks.labelled(cell, text)

    @_command
    def highlight(self, cells: Cells, colour: str = "yellow") -> None:
        """Tint and outline `cells`, live or dead, in "yellow", "blue", "green" or "red".

        A board holds up to 10,000 highlighted cells, and a cell has one colour.
        """
        self._marks = self._marks.highlighted(self._located(cells), colour)

    @_command
    def unmark(self, cells: Cells | None = None) -> None:
        """Take the labels and highlights off `cells`, or off the whole board."""
        self._marks = Marks() if cells is None else self._marks.without(self._located(cells))

    def shade(self, values: Mapping[Cell, float | str] | None) -> None:
        """Colour up to 100,000 squares, each by a number or a CSS colour. None clears them.

        Numbers go on a colour scale, with a legend. Each call replaces the last.
        """
        self._shading = Shading.of(values)

    @_command
    def on_click(self, callback: Callable[[int, int], object], remove: bool = False) -> None:
        """Call `callback(x, y)` after each click on a cell, even if the board is not editable."""
        self._connection.on_click(callback, checks.bit(remove, "remove"))

    # Publishing

    def embed(self) -> Embed:
        """The board as it stands, as an output that works with no kernel and no network."""
        self._warn_of_stepper()
        return Embed(self._connection.snapshot())

    def save(self, path: str | os.PathLike[str], **options: Any) -> None:
        """Write a page that needs no kernel (.html, or .mjs for MyST), a picture or a pattern file.

        A picture (.svg, .png, .gif) takes the options of `Pattern.save`. Its window, zoom, speed
        and theme are the board's unless they are given.
        """
        if Path(path).suffix.lower() in (*PAGE_EXTENSIONS, ".gif"):
            self._warn_of_stepper()
        save(self._connection.snapshot(), path, options)

    # What Python, IPython and ipywidgets call

    def __setattr__(self, name: str, value: Any) -> None:
        if name in SETTINGS and self.comm is not None:
            self._set_view(name, value)
        else:
            super().__setattr__(name, value)

    def __repr__(self) -> str:
        return f"<Life: {self._connection.snapshot().summary}>"

    def __reduce__(self) -> NoReturn:
        raise TypeError(
            "A Life is tied to its pages, and cannot be pickled. Pickle life.cells, which holds "
            "the rule and the generation too: sl.Life(cells) makes a board of it again."
        )

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        if publishing():
            return self.embed()._repr_mimebundle_(), {}
        live = super()._repr_mimebundle_(**options)
        if live is None:
            return None
        data, metadata = live  # Colab finds its widget manager in the metadata.
        if not has_saved_outputs():
            return stand_ins(self._connection.snapshot()) | data, metadata
        # Not `_ipython_display_`, which would take `display_id` and Output widgets from the board.
        self._connection.saved_output.show()
        return data | {"text/plain": "<Life>"}, metadata

    @contextmanager
    def hold_trait_notifications(self) -> Iterator[None]:
        """Tell observers at the end of the block. A page's edits wait until then."""
        connection = self._connection
        with connection.commands.block(), super().hold_trait_notifications():  # noqa: SIM117
            with connection.rolling_back():
                yield

    def send_state(self, key: str | Iterable[str] | None = None) -> None:
        """Send traits to the pages: all of them at once, or those named, throttled."""
        if key is None:
            with shared_lock():
                super().send_state()
        elif self.comm is not None:
            self._connection.send_soon([key] if isinstance(key, str) else key)

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """Take a page's edits and its view. Whatever else it assigns is ignored."""
        self._connection.receive(sync_data, super().set_state)

    def close(self) -> None:
        """Take the board out of the notebook, and free it."""
        # A kernel that shuts down closes its widgets too, and their pictures must stay.
        if self.comm is not None and not sys.is_finalizing():
            self._connection.saved_output.erase()
        super().close()

    @traitlets.observe("center", "zoom", "_size", "islands")
    def _follow_viewport(self, change: object) -> None:
        self._connection.follow_viewport()

    @traitlets.observe("selection")
    def _forget_moved_piece(self, change: object) -> None:
        if self._moved_piece and self._moved_piece.bounds != self.selection:
            self._moved_piece = None

    @traitlets.observe("generation")
    def _forget_prediction(self, change: object) -> None:
        if self.prediction is not None:  # Assigning is slow enough to show in `step`.
            self.set_trait("prediction", None)

    # Helpers

    def _warn_of_stepper(self) -> None:
        if stepper := self._connection.stepper:
            warnings.warn(
                f"The stepper, {stepper.name}, needs Python and cannot go with a published board. "
                f"This copy will play by the rule {self.rule}.",
                stacklevel=3,
            )

    @_command
    def _set_view(self, name: str, value: Any) -> None:
        super().__setattr__(name, value)
        if name in ("center", "zoom"):
            # Even an unchanged value overrules a fit, whether or not a page has answered it.
            self._fit = self._fitted = 0
        if name == "zoom":
            self._fixed_zoom = True

    def _request_fit(self) -> None:
        self._fit = next(_fit_numbers)

    def _set_cells(self, cells: Pattern) -> None:
        self._connection.edit(as_trait_error("cells")(lambda b: b.with_cells(cells)), replaces=True)

    def _set_rule(self, rule: Rule) -> None:
        if rule != self.rule:
            self._connection.edit(as_trait_error("rule")(lambda board: board.with_rule(rule)))

    def _set_generation(self, generation: int) -> None:
        if generation != self.generation:
            self._connection.restart(lambda board: board.relabelled(generation))

    @_command
    def _load(self, board: Board) -> None:
        try:
            self._connection.restart(lambda _: board, {"center": self.center, "zoom": self.zoom})
        finally:  # An observer's error does not undo the load.
            self.fit()

    def _require_selection(self) -> Bounds:
        if self.selection is None:
            raise ValueError("Nothing is selected. Try life.selection = life.cells.bounds first.")
        return self.selection

    @_command
    def _transform_selection(self, move: Callable[[Piece], Piece]) -> None:
        pattern = self._connection.settled_board().pattern
        source = Piece.lifted(pattern, self._require_selection(), self._moved_piece)
        self._put(move(source), source)

    @_command
    def _put(self, piece: Piece, source: Piece | None) -> None:
        before = self._connection.settled_board()
        board, piece = piece.put_on(before, source)
        try:
            self._connection.edit(lambda _: board, view={"selection": self.selection})
        finally:  # Neither an observer's error nor an interrupt parts the rectangle from its cells.
            if board is before or self._connection.board is not before:
                self._moved_piece, self.selection = piece, piece.bounds

    def _located(self, cells: Cells) -> Pattern:
        """Where `paint` would put them: a grid centres cells that have no position."""
        pattern = Pattern(cells)
        return pattern if has_position(pattern) else pattern.replace(rule=self.rule)

    @classmethod
    def _refuse_unknown(cls, traits: dict[str, Any]) -> None:
        known = ["keep", *(name for name in cls.class_trait_names() if not name.startswith("_"))]
        for name in traits:
            if name == "population":
                raise TypeError("population is read-only: it follows the cells.")
            if name == "prediction":
                raise TypeError("prediction is read-only: it follows what is marked in Predict.")
            if name not in known:
                near = difflib.get_close_matches(name, known, n=1)
                hint = f" Did you mean {near[0]!r}?" if near else ""
                raise TypeError(f"Life has no trait {name!r}.{hint}")


def explain(cells: Cells, rule: RuleLike | None = None, **traits: Any) -> Life:
    """A `Life` that opens on the explainer. Any trait can be a keyword: `stage="tally"`."""
    return Life(cells, rule, **{"panel": "explain", **traits})
