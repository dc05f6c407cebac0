"""Goal: a task for the reader of a board, and what may be changed to meet it."""

from __future__ import annotations

import os
import reprlib
from dataclasses import dataclass, fields
from typing import Any

from sparselife.board import verdict
from sparselife.board.limits import GOAL_CELLS, GOAL_GENERATIONS, GOAL_POPULATION
from sparselife.board.verdict import Verdict, sentence
from sparselife.core import checks
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Cells, Pattern
from sparselife.core.storage import Bounds
from sparselife.core.words import amount

_KINDS = ("dies", "still life", "oscillator", "spaceship", "becomes", "grows")
_USUAL_WITHIN = 100
_ENTRIES = 512
_MAX_TEXT_LENGTH = 500


@dataclass(frozen=True, init=False, repr=False)
class Goal:
    """A task for the reader of a board, and what they may change to meet it.

    Give it to `Life` as `goal`, or to a stop of a tour. The board's cells and rule at that moment
    are the *given* ones. An *answer* is the board at that generation, with its rule. `str(goal)`
    is the sentence that the board shows.

    Parameters
    ----------
    kind : {"dies", "still life", "oscillator", "spaceship", "becomes", "grows"}
        What the answer must do. A still life, an oscillator or a spaceship must be one from the
        start. As for `identify`, a still life is no oscillator, and a finite grid has no
        spaceships.
    within : int, default 100
        How many generations it has to do that in, up to 10,000.
    period : int, optional
        The least period of an oscillator or a spaceship. By default any will do, up to `within`.
    to : Pattern, pairs of int, path, str or int
        For "becomes", what the whole pattern must be at some generation, anywhere and in any
        orientation. It may lie across the edges of a torus with no shift, but not across other
        joined edges. For "grows", the population to reach, up to 100,000.
    add, remove : int, default 0
        How many cells the answer may have that are not given, and how many given ones it may
        lack. Each is at most 5,000.
    flips : int, default 0
        How many of the rule's 512 entries may differ from the given rule's.
    area : tuple of int, optional
        Where cells may be added and removed, as (x_min, y_min, x_max, y_max) inclusive.
    population : int or (int, int), optional
        How many cells the answer must have: exactly, or at least and at most.
    text : str, optional
        Up to 500 characters to show in place of the sentence that is made from the goal.

    Raises
    ------
    ValueError
        If the goal makes no sense, as with a period for "dies".
    LimitError
        If a number is past its limit.

    Examples
    --------
    >>> goal = sl.Goal("still life", add=1)
    >>> print(goal)
    Add 1 cell so that the pattern is a still life.
    >>> life = sl.Life([(0, 0), (1, 0), (0, 1)], goal=goal)
    >>> life.toggle(1, 1)
    >>> life.solved
    True
    """

    kind: str
    """What the answer must do."""
    within: int
    """How many generations it has to do that in."""
    period: int | None
    """The least period, or None for any."""
    to: Pattern | int | None
    """The Pattern to become, or the population to grow to; otherwise None."""
    add: int
    """How many cells may be added."""
    remove: int
    """How many given cells may be removed."""
    flips: int
    """How many entries of the rule may be flipped."""
    area: Bounds | None
    """Where cells may change, or None for anywhere."""
    population: int | tuple[int, int] | None
    """How many cells the answer must have, or None for any number."""
    text: str | None
    """The author's own words for the task, or None."""

    def __init__(
        self,
        kind: str,
        *,
        within: int | None = None,
        period: int | None = None,
        to: Cells | int | None = None,
        add: int = 0,
        remove: int = 0,
        flips: int = 0,
        area: Bounds | None = None,
        population: int | tuple[int, int] | None = None,
        text: str | None = None,
    ) -> None:
        kind = checks.choice(kind, "A goal's kind", _KINDS)
        period = _checked_period(kind, period)
        if within is None:
            within = max(_USUAL_WITHIN, period or 0)
        vars(self).update(
            kind=kind,
            within=_count(within, "within", 1, GOAL_GENERATIONS),
            period=period,
            to=_checked_target(kind, to),
            add=_count(add, "add", 0, GOAL_CELLS),
            remove=_count(remove, "remove", 0, GOAL_CELLS),
            flips=_count(flips, "flips", 0, _ENTRIES),
            area=None if area is None else checks.bounds(area),
            population=_checked_population(population),
            text=None if text is None else _checked_text(text),
        )
        checks.require_in_reach(self.area or ())
        if period and period > self.within:
            raise ValueError(f"A period of {period} cannot show within {within} generations.")
        if self.area and not (self.add or self.remove):
            raise ValueError("An area says where cells may change, so give add or remove too.")

    def check(self, answer: Cells, given: Cells = ()) -> Verdict:
        """Judge an answer as a board's Check does. This is the call to put in an autograder.

        An answer fails if it changes more than the goal allows, if it is at another generation
        than `given`, or if it passes 100,000 cells before it has met the goal.

        Parameters
        ----------
        answer : Pattern, pairs of int, path or str
            All of the answer's cells, the given ones too. Bare pairs take the rule, the
            generation and the background of `given`.
        given : Pattern, pairs of int, path or str, optional
            What the board began with, and its rule. By default that is an empty board of Life.

        Returns
        -------
        Verdict
            It is true if the answer meets the goal. Its `summary` says what happened, and its
            `generation` when. Its `require()` raises an AssertionError unless it is true.

        Raises
        ------
        ValueError
            If the goal makes no sense for `given`, as with an area that is off its grid.
        LimitError
            If more than 5,000 cells are given.

        Examples
        --------
        >>> goal = sl.Goal("dies", within=50, add=1)
        >>> goal.check("blinker", given="blinker")
        Still 3 cells at generation 50.
        >>> bool(goal.check([(0, 0), (1, 0)], given=[(0, 0)]))
        True
        """
        given, pattern = Pattern(given), Pattern(answer)
        require_possible(self, given)
        if not isinstance(answer, Pattern | str | os.PathLike):
            grid = given.rule.grid
            if grid and not grid.holds(pattern.bounds):
                return Verdict(False, f"Some cells are off the grid {grid}.", given.generation)
            pattern = pattern.replace(
                rule=given.rule, generation=given.generation, background=given.background
            )
        return judge(self, given, pattern)

    def __str__(self) -> str:
        return _task(self) if self.text is None else self.text

    def __repr__(self) -> str:
        named = ((field.name, getattr(self, field.name)) for field in fields(self)[1:])
        stated = [f"{name}={value!r}" for name, value in named if value not in (None, 0)]
        return f"Goal({', '.join([repr(self.kind), *stated])})"


def checked_goal(value: object) -> Goal | None:
    if value is None or isinstance(value, Goal):
        return value
    raise TypeError(
        f"it is a Goal, such as sl.Goal('dies', add=1), or None; not {reprlib.repr(value)}."
    )


def require_possible(goal: Goal, given: Pattern) -> None:
    """Raise if the goal makes no sense for these cells and their grid."""
    if given.population > GOAL_CELLS:
        raise LimitError(
            f"A goal has at most {GOAL_CELLS:,} given cells, not {given.population:,}."
        )
    checks.generation_number(given.generation + goal.within)
    if sizes := size_range(goal):
        least, most = max(0, given.population - goal.remove), given.population + goal.add
        if sizes[0] > most or sizes[1] < least:
            raise ValueError(
                f"No answer has a population of {_range_in_words(*sizes)}: with these given cells, "
                f"add and remove, it is {_range_in_words(least, most)}."
            )
    if not (grid := given.rule.grid):
        return
    if not grid.holds(goal.area):
        raise ValueError(f"The area {goal.area} is off the grid {grid}, which is {grid.bounds}.")
    if room := grid.width * grid.height:
        if goal.kind == "spaceship":
            raise ValueError(
                f"The grid {grid} has no spaceships: a ship comes back, or hits an edge. Use the "
                "endless plane."
            )
        if (goal.to.population if isinstance(goal.to, Pattern) else goal.to or 0) > room:
            raise ValueError(f"The grid {grid} has only {amount(room, 'cell')}, too few for to.")


def refusal(goal: Goal, given: Pattern, answer: Pattern) -> str:
    """Why the goal does not allow this answer, or "". `js/board/puzzle.ts` has the twin."""
    if answer.generation != given.generation:
        return sentence("late", given=given.generation, generation=answer.generation)
    if answer.rule.grid != given.rule.grid:
        return sentence("otherGrid")
    if answer.background != given.background:
        return sentence("otherBackground")
    flips = (int.from_bytes(bytes(answer.rule)) ^ int.from_bytes(bytes(given.rule))).bit_count()
    if flips > goal.flips:
        most = amount(goal.flips, "entry", "entries")
        return sentence("tooManyFlips" if goal.flips else "noFlips", most=most, count=flips)
    # A vast pattern is refused by its size, since it cannot be compared cell by cell.
    if answer.population > GOAL_POPULATION:
        return _too_many_added(goal, answer.population - given.population)
    removed, added = given - answer, answer - given
    if removed.population > goal.remove:
        most, name = amount(goal.remove, "cell"), "tooManyRemoved" if goal.remove else "noRemoving"
        return sentence(name, most=most, count=removed.population)
    if added and not goal.add:
        return sentence("noAdding")
    if goal.area and any(part and part.cropped(goal.area) != part for part in (removed, added)):
        return sentence("outside")
    return _too_many_added(goal, added.population) if added.population > goal.add else ""


def judge(goal: Goal, given: Pattern, answer: Pattern) -> Verdict:
    if reason := refusal(goal, given, answer):
        return Verdict(False, reason, answer.generation)
    sizes = size_range(goal)
    if sizes and not sizes[0] <= answer.population <= sizes[1]:
        cells, wanted = amount(answer.population, "cell"), _range_in_words(*sizes)
        return Verdict(False, sentence("wrongSize", cells=cells, wanted=wanted), answer.generation)
    match goal.to:
        case Pattern():
            return verdict.becomes(answer, goal.to, goal.within)
        case int():
            return verdict.grows(answer, goal.to, goal.within)
    if goal.kind == "dies":
        return verdict.dies(answer, goal.within)
    return verdict.repeats(answer, goal.kind, goal.period, goal.within)


def size_range(goal: Goal) -> tuple[int, int] | None:
    """The least and the most cells that an answer may have."""
    size = goal.population
    return (size, size) if isinstance(size, int) else size


def _too_many_added(goal: Goal, count: int) -> str:
    name = "tooManyAdded" if goal.add else "noAdding"
    return sentence(name, most=amount(goal.add, "cell"), count=count)


def _range_in_words(least: int, most: int) -> str:
    return f"{least:,}" if least == most else f"{least:,} to {most:,}"


def _task(goal: Goal) -> str:
    def up_to(most: int, *noun: str) -> str:
        return "up to " * (most > 1) + amount(most, *noun)

    cells = [("add", goal.add), ("remove", goal.remove)]
    means = " and ".join(f"{verb} {up_to(most, 'cell')}" for verb, most in cells if most)
    means += " in the marked area" * bool(goal.area)
    if goal.flips:
        means += ", and " * bool(means)
        means += f"flip {up_to(goal.flips, 'entry', 'entries')} of the rule"
    opening = f"{means.capitalize()} so that" if means else "Check whether"
    sizes, verb = size_range(goal), "have" if goal.kind == "still life" else "start with"
    size = sizes and f" It must {verb} {_range_in_words(*sizes)} cell{'s' * (sizes[1] > 1)}."
    return f"{opening} the pattern {_aim(goal)}.{size or ''}"


def _aim(goal: Goal) -> str:
    in_time = f"within {amount(goal.within, 'generation')}"
    match goal.to:
        case Pattern(name=name):
            return f"becomes {f'one {name[:80]}' if name else 'the shape shown'} {in_time}"
        case int(population):
            return f"grows to {amount(population, 'cell')} {in_time}"
    if goal.kind == "dies":
        return f"dies out {in_time}"
    period = f" of period {goal.period:,}" if goal.period else ""
    return f"is {'an' if goal.kind == 'oscillator' else 'a'} {goal.kind}{period}"


def _count(value: object, what: str, least: int, most: int) -> int:
    number = checks.natural(value, what, least)
    if number > most:
        raise LimitError(f"{what} is at most {most:,}, not {number:,}.")
    return number


def _checked_period(kind: str, period: object) -> int | None:
    if period is None:
        return None
    if kind not in ("oscillator", "spaceship"):
        raise ValueError(f"Only 'oscillator' and 'spaceship' take a period, and not {kind!r}.")
    number = _count(period, "period", 1, GOAL_GENERATIONS)
    if kind == "oscillator" and number == 1:
        raise ValueError("An oscillator's period is 2 or more. For 1, use Goal('still life').")
    return number


def _checked_target(kind: str, to: Any) -> Pattern | int | None:
    examples = {"becomes": "to='block'", "grows": "to=100"}
    if kind not in examples:
        if to is not None:
            raise ValueError(f"Only 'becomes' and 'grows' take to, and not {kind!r}.")
        return None
    if to is None:
        raise ValueError(f"The goal {kind!r} needs to say to what, as in {examples[kind]}.")
    if kind == "grows":
        return _count(to, "to", 1, GOAL_POPULATION)
    if not (shape := Pattern(to)):
        raise ValueError("to has no cells. For a pattern that vanishes, use Goal('dies').")
    _count(shape.population, "The population of to", 1, GOAL_CELLS)
    # A Pattern keeps its name as it evolves, so that name may not describe its cells.
    return shape.replace(name="") if isinstance(to, Pattern) else shape


def _checked_population(population: object) -> int | tuple[int, int] | None:
    match population:
        case None:
            return None
        case [least, most]:
            least = checks.natural(least, "The least population")
            return least, _count(most, "The most population", max(1, least), GOAL_POPULATION)
    if not checks.is_integer(population):
        raise TypeError(f"population is a number or (least, most), not {reprlib.repr(population)}.")
    return _count(population, "population", 1, GOAL_POPULATION)


def _checked_text(value: object) -> str:
    text = checks.string(value, "text")
    _count(len(text), "The length of text", 0, _MAX_TEXT_LENGTH)
    text.encode()  # Refuses half of a surrogate pair, which no page can be sent.
    return text
