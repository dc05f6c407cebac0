"""`Life`'s command that runs a student's function in place of the rule."""

from collections.abc import Callable, Hashable

from sparselife.board.session import Session
from sparselife.checker.forms import checked_form
from sparselife.core import checks
from sparselife.widget.step_function import checked_function, finite_grid, stepper_of

_KINDS = {"dead": "plane", "wrap": "torus"}


class StepperCommands:
    _session: Session

    def set_stepper(
        self,
        function: Callable[..., object] | None,
        *,
        form: str = "set",
        live: Hashable = None,
        dead: Hashable = None,
        edges: str | None = None,
    ) -> None:
        """Make a function the board's `stepper`, and say how it holds a grid.

        The keywords are those of `sl.check`, and the function is called and its answer is read
        in the same way. Step and Play then call it, and the board marks the cells in which it
        departs from the rule. It also shows what the function last printed, up to 2,000
        characters.

        Parameters
        ----------
        function : callable or None
            `step(grid)` or `step(grid, rows, cols)`, or with `form="set"` a function of a set
            of cells. None goes back to the rule.
        form : {"set", "lists", "strings", "array"}
            How the function holds a pattern. With any but "set" it is given the board's whole
            grid, top row first, so the board needs a finite grid of at most 100,000 cells.
        live, dead : optional
            The symbols in that grid, as for `sl.check`.
        edges : {"dead", "wrap"}, optional
            The edges that the function is meant for. The board's rule decides its edges, so
            this only makes sure that the two agree.

        Raises
        ------
        TypeError
            If `function` is not a function.
        ValueError
            If an option has an unknown value, or the board's grid does not suit the options.
        LimitError
            If the grid is too large.

        Examples
        --------
        This function moves every row up, which is not what Life does:

        >>> def step(grid):
        ...     return grid[1:] + grid[:1]
        >>> life = sl.Life([(0, 0)], "B3/S23:T5,5")
        >>> life.set_stepper(step, form="strings", live="X", dead="-")
        >>> life.step()
        >>> list(life.cells)
        [(0, 1)]
        """
        function, grid_form = checked_function(function), checked_form(form, live, dead)
        edges = checks.choice(edges, "edges", (None, *_KINDS))
        rule = self._session.board.pattern.rule
        if function and (grid_form or edges):
            grid = finite_grid(rule)
            if edges and grid.kind != _KINDS[edges]:
                wanted = f"{_KINDS[edges][0].upper()}{grid.width},{grid.height}"
                raise ValueError(
                    f"The board's grid is a {grid.kind}. For edges={edges!r}, give the board the "
                    f"rule '{rule.with_grid(None)}:{wanted}'."
                )
        self._session.set_stepper(stepper_of(function, grid_form))
