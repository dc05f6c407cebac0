"""`Life`: the board's traits and commands."""

from __future__ import annotations

import difflib
import os
from functools import partial
from typing import Any, NoReturn

import traitlets

from sparselife.board.board import Board
from sparselife.board.camera import USUAL_WIDTH, extent, fitted
from sparselife.board.limits import EMPTY_ZOOM, HEIGHT_RANGE, SPEED_RANGE, ZOOM_RANGE
from sparselife.board.streaming import Sight, is_copied
from sparselife.core import checks
from sparselife.core.pattern import Cells, Pattern
from sparselife.core.rule import Rule, RuleLike
from sparselife.export.embed import Embed, publishing, stand_ins
from sparselife.export.saving import save
from sparselife.export.snapshot import Snapshot
from sparselife.teaching.trace import STAGES
from sparselife.widget.analysing import Analysing
from sparselife.widget.marking import Marking
from sparselife.widget.remembering import Remembering
from sparselife.widget.selecting import Selecting
from sparselife.widget.synced import LOCK, command
from sparselife.widget.traits import (
    Derived,
    Shared,
    board_size,
    flag,
    number,
    one_of,
    point,
    refusing,
    whole_number,
)


class Life(Remembering, Selecting, Marking, Analysing):
    """An endless Life plane in a notebook, changed by code and by clicks.

    `cells` is a `Pattern`, pairs of integers, a file, pattern text or a library name. `rule` is
    the pattern's own if left out. Any trait can be a keyword.
    """

    cells: Derived[Pattern] = Derived(
        lambda life: life._board.pattern,
        Pattern,
        lambda life, cells: life._set_cells(cells),
        help="The cells as a Pattern. Assigning them leaves the rule and the generation alone.",
    )
    rule: Derived[Rule] = Derived(
        lambda life: life._board.pattern.rule,
        Rule,
        lambda life, rule: life._set_rule(rule),
        help="The Rule. Takes a Rule, its text or its 64 bytes.",
    )
    rule_text: Derived[str] = Derived(
        lambda life: str(life._board.pattern.rule),
        lambda text: str(Rule(text)),
        lambda life, text: life._set_rule(Rule(text)),
        help="The rule's canonical text, for linking to a Text or a Dropdown.",
    )
    generation: Derived[int] = Derived(
        lambda life: life._board.pattern.generation,
        checks.generation_number,
        lambda life, generation: life._relabel(generation),
        help="The generation's number. Assigning it relabels the cells and does not evolve them.",
    )
    population: Derived[int] = Derived(
        lambda life: life._board.pattern.population, help="How many cells there are. Read-only."
    )

    speed = Shared(number(*SPEED_RANGE), 10.0, help="Generations a second, while it plays.")
    center = Shared(point, (0.0, 0.0), help="The plane's (x, y) in the middle of the board.")
    zoom = Shared(number(*ZOOM_RANGE), EMPTY_ZOOM, help="The side of a cell, in CSS pixels.")
    height = Shared(whole_number(*HEIGHT_RANGE), 400, help="The board's height in CSS pixels.")
    theme = Shared(
        one_of("auto", "light", "dark"),
        "auto",
        help='The colours: "light", "dark", or "auto" to follow the notebook or the browser.',
    )
    panel = Shared(
        one_of(None, "explain", "rule", "patterns", "chart"),
        None,
        help='The open panel: "explain", "rule", "patterns" or "chart"; or None.',
    )
    stage = Shared(
        one_of(*STAGES),
        "population",
        help='The explainer\'s stage: "population", "expand", "tally", "select" or "next".',
    )
    bits = Shared(flag, False, help="Whether the explainer shows neighbour bytes, and not counts.")
    follow = Shared(flag, False, help="Whether the view keeps a moving pattern in the middle.")
    changes = Shared(flag, False, help="Whether cells are coloured by born and dying.")

    # Only a page knows the board's width. `_fit` numbers a request to fit (0 for none), and the
    # page that answers it sends that number as `_fitted`, beside its centre and zoom.
    _fit = traitlets.Int(0).tag(sync=True)
    _fitted = Shared(partial(checks.natural, what="a fit's number"), 0).tag(saved=False)
    # The board's size in CSS pixels, which a page tells once a pattern is too large to copy.
    _size = Shared(board_size, (float(USUAL_WIDTH), 400.0)).tag(saved=False)

    _board_traits = ("cells", "rule", "rule_text", "generation", "population")

    def __init__(self, cells: Cells = (), rule: RuleLike | None = None, **traits: Any) -> None:
        self._refuse_unknown(traits)
        if "rule_text" in traits:
            if rule is not None:
                raise TypeError("Give Life a rule or a rule_text, not both.")
            rule = traits.pop("rule_text")
        pattern = Pattern(cells, rule=rule)
        if "generation" in traits:
            generation = Life.generation.validate(self, traits.pop("generation"))
            pattern = pattern.replace(generation=generation)
        height = Life.height.validate(self, traits.get("height", Life.height.default_value))
        center, zoom = fitted(extent(pattern), USUAL_WIDTH, height)
        self._fits = 0 if "center" in traits or "zoom" in traits else 1
        view = {"center": center, "zoom": zoom, "_fit": self._fits}
        super().__init__(Board.of(pattern), **(view | traits))

    def __setattr__(self, name: str, value: Any) -> None:
        if name in ("center", "zoom") and self.comm is not None:
            self._aim(name, value)
        else:
            super().__setattr__(name, value)

    def __repr__(self) -> str:
        return f"<Life: {self._exported().summary}>"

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
        return stand_ins(self._exported()) | data, metadata

    def step(self, n: int = 1) -> None:
        """Go on `n` generations."""
        n = checks.natural(n, "n")
        self._change(lambda history: history.step(n))

    @command
    def reset(self) -> None:
        """Go back to the pattern as it was last set or edited. The rule stays."""
        self._commit(self._board.reset(), replaces=True)

    @command
    def paint(self, cells: Cells, alive: bool = True) -> None:
        """Make `cells` alive, or dead."""
        painted, alive = Pattern(cells), checks.bit(alive, "alive")
        self._commit(self._board.painted(painted, alive))

    @command
    def toggle(self, x: int, y: int) -> None:
        """Make a dead cell alive, or a live one dead."""
        cell = Pattern([(checks.integer(x, "x"), checks.integer(y, "y"))])
        self.paint(cell, not self.cells.is_alive(x, y))

    @command
    def clear(self) -> None:
        """Empty the plane and go to generation 0. The rule stays."""
        self._commit(self._board.cleared(), replaces=True)

    @command
    def load(self, cells: Cells) -> None:
        """Start again as `Life(cells)` does: take the pattern's rule and generation, and fit."""
        pattern = Pattern(cells)
        try:
            self._restart(Board.of(pattern))
        finally:  # An observer's error does not undo the load.
            self.fit()

    @command
    def fit(self) -> None:
        """Set `center` and `zoom` to show every cell."""
        self.center, self.zoom = fitted(extent(self.cells), USUAL_WIDTH, self.height)
        self._fits += 1
        self._fit = self._fits

    def embed(self) -> Embed:
        """The board as it stands, as an output that works with no kernel and no network."""
        return Embed(self._exported())

    def save(self, path: str | os.PathLike[str], **options: Any) -> None:
        """Write a page that needs no kernel (.html), a picture or a pattern file.

        A picture (.svg, .png, .gif) takes the options of `Pattern.save`. Its window, zoom, speed
        and theme are the board's unless they are given.
        """
        save(self._exported(), path, options)

    def _exported(self) -> Snapshot:
        with LOCK:
            view = {name: getattr(self, name) for name in sorted(self.trait_names(saved=True))}
            return Snapshot(self._board, view, fit=bool(self._fit))

    def _set_cells(self, cells: Pattern) -> None:
        with refusing("cells"):
            board = self._board.with_cells(cells)
        self._commit(board, replaces=True)

    @command
    def _aim(self, name: str, value: Any) -> None:
        super().__setattr__(name, value)
        self._fit = 0  # Even an unchanged value overrules a fit that no page has answered.

    def _sight(self) -> Sight:
        return Sight(self.center, self.zoom, self._size)

    @traitlets.observe("center", "zoom", "_size")
    def _stream_the_view(self, change: object) -> None:
        if not is_copied(self.cells):
            self.send_state("_frame")

    def _set_rule(self, rule: Rule) -> None:
        if rule != self.rule:
            with refusing("rule"):
                board = self._board.with_rule(rule)
            self._commit(board)

    def _relabel(self, generation: int) -> None:
        if generation != self.generation:
            self._restart(self._board.relabelled(generation))

    def _restart(self, board: Board) -> None:
        self._change(lambda history: history.restart(board), replaces=True)

    def _accepted_view(self, view: dict[str, Any]) -> dict[str, Any]:
        if view.get("_fitted", self._fit) != self._fit:
            # The view has been set since that fit was asked for.
            view |= {"center": self.center, "zoom": self.zoom}
        elif view.keys() & {"_fitted", "center", "zoom"}:
            self._fit = 0
        return super()._accepted_view(view)

    @classmethod
    def _refuse_unknown(cls, traits: dict[str, Any]) -> None:
        known = [name for name in cls.class_trait_names() if not name.startswith("_")]
        for name in traits:
            if name == "population":
                raise TypeError("population is read-only: it follows the cells.")
            if name not in known:
                near = difflib.get_close_matches(name, known, n=1)
                hint = f" Did you mean {near[0]!r}?" if near else ""
                raise TypeError(f"Life has no trait {name!r}.{hint}")


def explain(cells: Cells, rule: RuleLike | None = None, **traits: Any) -> Life:
    """A `Life` that opens on the explainer. Any trait can be a keyword: `stage="tally"`."""
    return Life(cells, rule, **{"panel": "explain", **traits})
