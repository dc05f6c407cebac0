"""Plays an answer to a goal, and says what it does. `js/board/verdict.ts` is the twin."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.resources import files

import numpy as np

from sparselife.analysis.orientations import ORIENTATIONS, oriented
from sparselife.board.limits import GOAL_POPULATION
from sparselife.core.pattern import Pattern
from sparselife.core.storage import Cell
from sparselife.core.words import amount
from sparselife.engines import evolve
from sparselife.engines.cycles import shape_of

_SENTENCES = json.loads(files(__package__).joinpath("verdicts.json").read_text("utf-8"))


def sentence(name: str, **values: int | str) -> str:
    written = {key: f"{each:,}" if isinstance(each, int) else each for key, each in values.items()}
    return str(_SENTENCES[name].format(**written))


@dataclass(frozen=True, repr=False)
class Verdict:
    """What `Goal.check` found. It is true if the answer meets the goal."""

    passed: bool
    summary: str
    generation: int
    """The generation that decided it."""

    def require(self) -> None:
        """Raise an AssertionError with the summary, unless the answer meets the goal."""
        __tracebackhide__ = True
        if not self.passed:
            raise AssertionError(self.summary)

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.summary


def dies(answer: Pattern, within: int) -> Verdict:
    for generation, now in _run(answer, within):
        if not now and now.background == answer.background:
            return _verdict(True, "gone", generation)
        if now.population > GOAL_POPULATION:
            return _too_large(generation)
    return _at_the_end("left", answer, now, generation)


def grows(answer: Pattern, to: int, within: int) -> Verdict:
    peak = 0
    for generation, now in _run(answer, within):
        if now.background == answer.background:
            peak = max(peak, now.population)
        if peak >= to:
            return _verdict(True, "reaches", generation, cells=amount(peak, "cell"))
        if (failure := _cut_short(answer, now, generation)) is not None:
            return failure
    return _verdict(False, "peak", generation, cells=amount(peak, "cell"))


def becomes(answer: Pattern, to: Pattern, within: int) -> Verdict:
    shapes = [oriented(np.asarray(to), each).tolist() for each in ORIENTATIONS]
    for generation, now in _run(answer, within):
        is_alike = now.population == to.population and now.background == to.background
        if is_alike and _is_any_of(now, shapes):
            return _verdict(True, "isShape", generation)
        if (failure := _cut_short(answer, now, generation)) is not None:
            return failure
    return _at_the_end("otherShape", to, now, generation)


def repeats(answer: Pattern, kind: str, period: int | None, within: int) -> Verdict:
    """Whether it is that kind of object from the start, as `identify` means the word."""
    first = shape_of(answer)
    for generation, now in _run(answer, 1 if kind == "still life" else period or within):
        if (failure := _cut_short(answer, now, generation)) is not None:
            return failure
        age = generation - answer.generation
        if age and now.population == answer.population and shape_of(now) == first:
            in_place = "still life" if age == 1 else "oscillator"
            found = in_place if now.bounds == answer.bounds else "spaceship"
            return _verdict(found == kind and period in (None, age), found, generation, period=age)
    return _verdict(False, "changes" if kind == "still life" else "noRepeat", generation)


def _run(answer: Pattern, steps: int) -> Iterator[tuple[int, Pattern]]:
    """Each generation's number and cells. Once they have period 1 or 2, nothing is computed."""
    before, now, is_settled = None, answer, False
    yield answer.generation, now
    for generation in range(answer.generation + 1, answer.generation + steps + 1):
        later = before if is_settled and before is not None else evolve(now)
        is_settled = is_settled or (generation % 16 == 0 and later == before)
        before, now = now, later
        yield generation, now


def _verdict(passed: bool, name: str, generation: int, **values: int | str) -> Verdict:
    summary = sentence(name, generation=generation, **values)
    return Verdict(passed, sentence("solved", summary=summary) if passed else summary, generation)


def _too_large(generation: int) -> Verdict:
    return _verdict(False, "tooLarge", generation, cells=amount(GOAL_POPULATION, "cell"))


def _cut_short(answer: Pattern, now: Pattern, generation: int) -> Verdict | None:
    """The failure of a run that has no cells left, or too many."""
    if now.population > GOAL_POPULATION:
        return _too_large(generation)
    if now:
        return None
    if not answer:
        return _verdict(False, "noCells", generation)
    return _at_the_end("gone", answer, now, generation)


def _at_the_end(name: str, wanted: Pattern, now: Pattern, generation: int) -> Verdict:
    """On the other background, the members are not the cells that the goal speaks of."""
    if now.background != wanted.background:
        name = "liveBackground" if now.background else "deadBackground"
    return _verdict(False, name, generation, cells=amount(now.population, "cell"))


def _is_any_of(pattern: Pattern, shapes: list[list[Cell]]) -> bool:
    """Whether it is one of these, moved. On a torus with no shift it may lie across the edges."""
    grid = pattern.rule.grid
    is_torus = grid and grid.kind == "torus" and not any(grid.shifts)
    width, height = (grid.width, grid.height) if grid and is_torus else (0, 0)

    def wrapped(x: int, y: int) -> Cell:
        return x % width if width else x, y % height if height else y

    cells = {wrapped(*cell) for cell in pattern}

    def fits(shape: list[Cell], dx: int, dy: int) -> bool:
        return all(wrapped(x + dx, y + dy) in cells for x, y in shape)

    # A shape that is wider than the torus may put two of its cells on one.
    whole = (shape for shape in shapes if len({wrapped(*cell) for cell in shape}) == len(cells))
    return any(fits(shape, x - shape[0][0], y - shape[0][1]) for shape in whole for x, y in cells)
