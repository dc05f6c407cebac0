"""Age, trail and tally in the most obvious way: from every generation, a square at a time."""

import json
from importlib.resources import files
from itertools import product

from support.dense import dense_evolve

from sparselife.core.tally import step_on_background

SCALES = json.loads(files("sparselife.board").joinpath("colouring.json").read_text("utf-8"))[
    "scales"
]


class Run:
    """The members and the background of each generation, from `first` to the one on show."""

    def __init__(self, pattern):
        self.rule, self.first = pattern.rule, pattern.generation
        self.states = [(set(pattern), pattern.background)]

    @property
    def generation(self):
        return self.first + len(self.states) - 1

    @property
    def members(self):
        return self.states[-1][0]

    def go_to(self, generation):
        del self.states[generation - self.first + 1 :]
        while self.generation < generation:
            members, background = self.states[-1]
            if self.rule.grid:
                self.states.append(step_on_background(members, background, self.rule))
            else:
                self.states.append(dense_evolve(members, bytes(self.rule), 1, background))
        return self

    def toggle(self, cell):
        members, background = self.states[-1]
        self.states[-1] = members ^ {cell}, background

    def numbers(self, colouring):
        recent = [members for members, _ in self.states[::-1][:65]]
        if colouring == "age":
            return {c: [*(c in each for each in recent), False].index(False) for c in recent[0]}
        if colouring == "trail":
            return {c: [c in each for each in recent].index(True) for c in set().union(*recent)}
        grid = self.rule.grid
        if grid:
            x_min, y_min, x_max, y_max = grid.bounds
            squares = product(range(x_min, x_max + 1), range(y_min, y_max + 1))
        else:
            squares = {place for cell in recent[0] for place in _around(cell)}
        seen = grid.beyond if grid else lambda *place: place
        tally = {c: sum(seen(*place) in recent[0] for place in _around(c)) for c in squares}
        return {cell: count for cell, count in tally.items() if count}

    def steps(self, colouring):
        """Each square's entry in the legend, found by reading the legend's words."""
        ranges = [text.rstrip("+").split("–") for text in SCALES[colouring]["texts"]]
        return {
            cell: next(n for n, ends in enumerate(ranges) if int(ends[0]) <= at <= int(ends[-1]))
            for cell, at in self.numbers(colouring).items()
        }

    def colours(self, colouring, theme="light"):
        scale = SCALES[colouring][theme]
        return {cell: scale[step] for cell, step in self.steps(colouring).items()}


def _around(cell):
    return [(cell[0] + dx, cell[1] + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
