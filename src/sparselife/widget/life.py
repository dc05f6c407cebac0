"""`Life`: the board's traits, and what IPython and ipywidgets call. Its session does the work."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

import anywidget
import traitlets

from sparselife.board.goal import Goal, checked_goal
from sparselife.board.tour import checked_stops
from sparselife.board.transaction import lock
from sparselife.board.view import SETTINGS, Settings
from sparselife.core import checks
from sparselife.core.pattern import Cells, Pattern
from sparselife.core.rule import Rule, RuleLike
from sparselife.core.storage import Cell
from sparselife.engines import fast
from sparselife.export.pages.embed import Embed, publishing, stand_ins
from sparselife.export.saving import save
from sparselife.export.snapshot import Snapshot
from sparselife.widget import boxes
from sparselife.widget.cell_commands import CellCommands
from sparselife.widget.connection import Connection
from sparselife.widget.keep import Keeper
from sparselife.widget.observers import Observers
from sparselife.widget.opening import opened, refuse_unknown
from sparselife.widget.saved_output import SavedOutput, has_saved_outputs
from sparselife.widget.step_function import StepFunction, checked_function
from sparselife.widget.stepper_commands import StepperCommands
from sparselife.widget.time_commands import TimeCommands
from sparselife.widget.trait_writers import TraitWriters
from sparselife.widget.traits import Derived, to_json, view_trait
from sparselife.widget.view_commands import ViewCommands


class Life(
    anywidget.AnyWidget,
    Settings,
    TraitWriters,
    TimeCommands,
    CellCommands,
    ViewCommands,
    StepperCommands,
):
    """A Life board in a notebook, which both code and clicks can change.

    To show the board, make it the last line of a cell. Each of its traits can be read, observed
    and linked, and all but the read-only ones can be assigned. Any thread may change a board.

    Parameters
    ----------
    cells : Pattern, pairs of int, path or str
        The live cells: a pattern, (x, y) pairs, a file, pattern text or a name in `sl.library`.
    rule : Rule or str, optional
        By default, the pattern's own rule.
    keep : path, optional
        An .rle or .mc file that the board saves to after each edit. If the file exists, the board
        opens from it, whatever `cells` and `rule` say. Earlier drawings are kept beside the file,
        in `.ipynb_checkpoints`.
    **traits
        Any trait, such as `speed=30` or `editable=False`. With `time=500` the board opens at
        generation 500, and Reset goes to 0.

    Raises
    ------
    ValueError
        If a value is bad, or the `keep` file cannot be read. That file is left as it is.
    TypeError
        If a keyword is not a trait.

    Examples
    --------
    >>> life = sl.Life("glider", speed=30)
    >>> life.step(4)
    >>> life
    <Life: 5 cells at generation 4, rule B3/S23>
    """

    cells: Derived[Pattern] = Derived(
        lambda life: life._session.board.pattern,
        Pattern,
        lambda life, cells: life._set_cells(cells),
        help="The cells as a Pattern. Assigning them leaves the rule and the generation alone.",
    )
    rule: Derived[Rule] = Derived(
        lambda life: life.cells.rule,
        Rule,
        lambda life, rule: life._set_rule(rule),
        help="The Rule. You can assign a Rule, its text or its 64 bytes.",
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
        lambda life, time: life._set_time(time),
        help="Reads as `generation`, but assigning it travels there, as `go_to` does.",
    )
    population: Derived[int] = Derived(
        lambda life: life.cells.population,
        help="How many cells are alive; on a live background, how many are dead. Read-only.",
    )
    drawings: Derived[list[Pattern]] = Derived(
        lambda life: life._session.earlier_drawings,
        help="""The earlier drawings as Patterns, newest first. Read-only.

        A drawing is the board as a run of edits left it. A run ends when time moves or the board
        is replaced. The latest 20 drawings are kept, and always the first, within 64 MB. The
        list leaves out the drawing that you are working on, until the board leaves it behind, as
        it does at a tour's stop.

        Examples
        --------
        >>> life = sl.Life()
        >>> life.paint("glider")
        >>> life.step(50)
        >>> life.toggle(0, 0)
        >>> life.load(life.drawings[0])
        >>> life.generation, life.population
        (0, 5)
        """,
    )
    stepper: Derived[StepFunction | None] = Derived(
        lambda life: life._session.stepper and life._session.stepper.function,
        checked_function,
        lambda life, function: life._set_stepper(function),
        help="A function from a set of cells to the next, run in place of the rule; or None. It "
        "gets 2 seconds and up to 100,000 cells a generation. The board marks up to 2,000 extra "
        "and 2,000 missing cells. An error in it pauses the board, and `step` raises that error. "
        "For a function of a grid, use `set_stepper`.",
    )
    tour: Derived[list[dict[str, Any]]] = Derived(
        lambda life: life._session.tour.given if life._session.tour else [],
        checked_stops,
        lambda life, stops: life._set_tour(stops),
        help="A list of stops, each a dict of a caption and any of cells, rule, time, goal, "
        "center, zoom, panel, stage, playing and speed. Assigning it goes to the first.",
    )
    tour_stop: Derived[int | None] = Derived(
        lambda life: life._session.tour and life._session.tour.shown,
        write=lambda life, index: life._set_tour_stop(index),
        help="The index of the tour's stop on show, or None with no tour.",
    )
    goal: Derived[Goal | None] = Derived(
        lambda life: life._session.puzzle and life._session.puzzle.goal,
        checked_goal,
        lambda life, goal: life._set_goal(goal),
        help="A Goal for the reader, or None. The cells and the rule on the board when it is set "
        "are the given ones, and the timeline begins there. A change that the goal does not allow "
        "is refused, from code too. In a tour, it is the goal of the stop on show.",
    )
    solved: Derived[bool] = Derived(
        lambda life: life._session.is_solved,
        help="Whether the answer on the board meets the goal, by the rule and whether or not Check "
        "has been pressed. Play does not change it. It is False with no goal. Read-only.",
    )
    prediction: Derived[frozenset[Cell] | None] = Derived(
        lambda life: life._session.prediction,
        help="The cells marked in the explainer's Predict for this generation, as a frozenset. It "
        "is None until Predict is pressed, and at a generation with no marks. Read-only.",
    )
    vars().update({name: view_trait(name) for name in SETTINGS})

    # As text: anywidget would watch a path for each widget, and so keep every one for ever.
    _esm = (Path(__file__).parent / "static" / "widget.js").read_text("utf-8")
    _frame = Derived(lambda life: life._connection.frame()).tag(sync=True)
    _framing = Derived(lambda life: life._connection.framing()).tag(sync=True)
    _tour = Derived(lambda life: life._session.tour).tag(sync=True, to_json=to_json)
    # Counts a host's requests for the whole state, which tells a page of a reload or reconnection.
    _restored = Derived(lambda life: next(life._connection.state_requests)).tag(sync=True)
    _saved_output = Derived(lambda life: life._saved.id).tag(sync=True)
    # Only pages write these. Some hosts pass on no trait that the widget has not declared.
    _outbox, _prediction, _size = (traitlets.Any().tag(sync=True) for _ in range(3))
    _observers: Observers | None = None
    # Judging an answer may be slow, so it is done at each edit only if something observes it.
    _is_solved_observed = False

    def __init__(
        self,
        cells: Cells = (),
        rule: RuleLike | None = None,
        *,
        keep: str | os.PathLike[str] | None = None,
        **traits: Any,
    ) -> None:
        refuse_unknown(traits, self.class_trait_names())
        if "rule_text" in traits and rule is not None:
            raise TypeError("Give Life a rule or a rule_text, not both.")
        own = {
            name: trait.validate(self, traits.pop(name))
            for name in list(traits)
            if isinstance(trait := getattr(Life, name, None), Derived)
        }
        original = Pattern(cells, rule=own.get("rule_text", rule))
        if "generation" in own:
            original = original.replace(generation=own["generation"])
        self._keeper = None if keep is None else Keeper.of(keep)
        kept = self._keeper.pattern if self._keeper else None
        self._session = session = opened(original, kept, own)
        if self._keeper:
            self._keeper.add(session, session.board.start if kept is None else kept)
        if own.get("tour") or own.get("tour_stop") is not None:
            self.tour, self.tour_stop = own.get("tour"), own.get("tour_stop") or 0
        self._connection = Connection(session, super().send_state, original if keep else None)
        self._saved = SavedOutput(session, self.send)
        if publishing() and has_saved_outputs():
            # nbconvert stores each widget's state in its page, and a published board needs none.
            self._esm = "export default {}"
        super().__init__(**traits)
        self._observers = Observers(self, session)
        self._observers.watch(_OBSERVABLE)
        self._watch_solved()
        session.listeners.append(self._observers.tell_all)
        self.on_msg(lambda _, message, buffers: self._answer(message))
        if has_saved_outputs():
            boxes.on_displayed_in_box(self, Life._show_in_box)

    def embed(self) -> Embed:
        """The board as it stands, as an output that works with no kernel and no network.

        Use it for slides and course sites. A `stepper` needs Python, so the copy plays by the
        rule, and tells its reader so. An answer to the `goal` that was drawn by hand is left out,
        unless the board has a `keep` file.

        Returns
        -------
        Embed
            Make it the last line of a cell to show it.

        Raises
        ------
        LimitError
            If the pattern is too large for a page.

        Examples
        --------
        >>> sl.Life("glider").embed().html.count("<iframe")
        1
        """
        return Embed(Snapshot.of(self._session))

    def save(self, path: str | os.PathLike[str], **options: Any) -> None:
        """Save the board as a page, a picture or a pattern file.

        Parameters
        ----------
        path : path
            Its extension chooses what is written: a page that needs no kernel (.html, or .mjs for
            MyST), a picture (.svg, .png, .gif, .pdf), or a pattern file such as .rle. A page
            holds what `embed` does.
        **options
            For a picture, the options of `Pattern.save`. Its window, zoom, speed and theme are
            the board's unless you give them. Its later generations come from the board's
            `stepper`, if there is one.

        Raises
        ------
        ValueError
            If the extension is unknown, or its format cannot hold the rule.
        LimitError
            If the pattern is too large for a page, or the picture would be too large.

        Examples
        --------
        >>> life = sl.Life("glider")
        >>> life.save("glider.html")
        >>> life.save("glider.svg")
        >>> life.save("glider.rle")
        >>> sl.read("glider.rle") == life.cells
        True
        """
        save(Snapshot.of(self._session), path, options)

    # What Python, IPython and ipywidgets call

    def __repr__(self) -> str:
        return f"<Life: {Snapshot.of(self._session).summary}>"

    def __reduce__(self) -> NoReturn:
        raise TypeError(
            "A Life is tied to its pages, and cannot be pickled. Pickle life.cells, which holds "
            "the rule and the generation too: sl.Life(cells) makes a board of it again."
        )

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        if publishing():
            return self.embed()._repr_mimebundle_(), {}
        live = None if self.comm is None else super()._repr_mimebundle_(**options)
        if live is None:
            return None
        fast.expect(self.cells.population)  # The kernel is idle until someone presses Play.
        self._esm = Life._esm
        data, metadata = live  # Colab finds its widget manager in the metadata.
        if not has_saved_outputs():
            return stand_ins(Snapshot.of(self._session)) | data, metadata
        self._saved.show()
        return data | {"text/plain": "<Life>"}, metadata

    # IPython prefers this to `_repr_mimebundle_`, and ipywidgets 7 defines it.
    _ipython_display_ = None

    @contextmanager
    def hold_trait_notifications(self) -> Iterator[None]:
        """Make one change of many. Observers hear of it, and other threads write, at the end."""
        with self._session.writing(traitlets.TraitError), super().hold_trait_notifications():
            yield

    def observe(self, handler: Any, names: Any = traitlets.All, type: Any = "change") -> None:
        """Call `handler` at each change of these traits, as for any widget."""
        listed = [names] if names is traitlets.All or isinstance(names, str) else list(names)
        super().observe(handler, listed, type)
        self._is_solved_observed |= not listed or not {"solved", traitlets.All}.isdisjoint(listed)
        self._watch_solved()

    def _watch_solved(self) -> None:
        if self._is_solved_observed and self._observers:
            self._observers.watch(["solved"])

    def send_state(self, key: str | Iterable[str] | None = None) -> None:
        """Send traits to the pages: all of them at once, or those named, throttled."""
        if key is None:
            with lock():
                super().send_state()
        elif self.comm is not None:
            self._connection.send_soon([key] if isinstance(key, str) else key)

    def set_state(self, sync_data: dict[str, Any]) -> None:
        """Take a page's view and its edits. Whatever else it assigns is ignored."""
        self._connection.receive(sync_data, super().set_state)

    def close(self) -> None:
        """Take the board out of the notebook, and free it."""
        # A kernel that shuts down closes its widgets too, and their pictures must stay.
        if self.comm is not None and not sys.is_finalizing():
            self._saved.erase()
            if self._keeper:
                self._keeper.remove(self._session)
        super().close()

    def _answer(self, message: object) -> None:
        if message == {"wantsSavedOutput": True}:
            self._saved.update_through_page()
        elif reply := self._connection.answer(message):
            self.send(reply)

    def _show_in_box(self) -> None:
        self._esm = Life._esm
        if self.comm is not None and not publishing():
            self._saved.show()


_OBSERVABLE = [
    name
    for name, trait in vars(Life).items()
    if isinstance(trait, Derived) and name[0] != "_" and name != "solved"
]


def explain(cells: Cells, rule: RuleLike | None = None, **traits: Any) -> Life:
    """A board that opens on the explainer, which computes a generation beside its Python.

    Parameters
    ----------
    cells : Pattern, pairs of int, path or str
        The live cells, as for `Life`.
    rule : Rule or str, optional
        By default, the pattern's own rule.
    **traits
        Any trait of `Life`, such as `stage="tally"` or `bits=True`.

    Returns
    -------
    Life
        Make it the last line of a cell to show it.

    Examples
    --------
    >>> sl.explain("L", stage="tally").panel
    'explain'
    """
    return Life(cells, rule, **{"panel": "explain", **traits})
