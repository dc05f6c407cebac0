"""Squares coloured by an author's own numbers or colours. `js/ui/draw/shading.ts` draws them.

A square's *fill* is "scale N", a step of the theme's colour scale, or a colour as #RRGGBBAA.
"""

from __future__ import annotations

import reprlib
import sys
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import chain
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

from sparselife.board.colours import read_colour
from sparselife.board.palette import PALETTE, blend
from sparselife.core import checks
from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.core.storage import Bounds, Cell

# They all travel in one message, and are drawn on every frame.
MAX_SQUARES = 100_000
MAX_COLOURS = 10_000

# Contrast with the paper rises along each scale, so it reads in greyscale too.
_SCALES = {
    "light": ("#FBEFA0", "#9BD9A4", "#3DB0C4", "#3F72C4", "#6B3AA0"),
    "dark": ("#3D3780", "#2F6FA8", "#22A79B", "#8ACF5B", "#F2DD4A"),
}
_STEPS = 65
_MAX_LISTED_NUMBERS = 9
_RANGE_SWATCHES = 17


class Legend(NamedTuple):
    fills: list[str]
    texts: list[str]
    """One for each fill, or else the two ends of a range."""
    title: str = ""


@dataclass(frozen=True)
class Shading:
    numbers: Mapping[Cell, float] = field(default_factory=dict)
    colours: Mapping[Cell, str] = field(default_factory=dict)

    @classmethod
    def of(cls, values: Any) -> Shading:
        """From a mapping of cells to numbers and CSS colours, or None."""
        if values is None:
            return cls()
        if not hasattr(values, "items"):
            raise TypeError(
                "shade takes a dict from cells to numbers or colours, such as "
                f"{{(0, 0): 3, (1, 0): 'tomato'}}, not {reprlib.repr(values)}. "
                "For one colour, try dict.fromkeys(cells, 'tomato')."
            )
        if len(values) > MAX_SQUARES:
            raise LimitError(
                f"That is {len(values):,} squares, and a board shades at most {MAX_SQUARES:,}."
            )
        numbers, colours, colour_of = {}, {}, cache(read_colour)
        for key, value in values.items():
            cell = checks.cell(key)
            checks.require_in_reach(cell)
            try:
                if isinstance(value, str):
                    colours[cell] = colour_of(value)
                else:
                    numbers[cell] = _finite(value)
            except (TypeError, ValueError) as error:
                raise type(error)(f"Cannot shade {cell}: {error}") from None
        if (count := len(set(colours.values()))) > MAX_COLOURS:
            raise LimitError(
                f"That is {count:,} different colours, and a board takes at most {MAX_COLOURS:,}. "
                "Round them, or shade by numbers."
            )
        return cls(numbers, colours)

    def __bool__(self) -> bool:
        return bool(self.numbers or self.colours)

    @cached_property
    def bounds(self) -> Bounds | None:
        return Pattern([*self.numbers, *self.colours]).bounds

    @cached_property
    def cells_by_fill(self) -> dict[str, list[Cell]]:
        groups = defaultdict(list)
        for cell, number in self.numbers.items():
            groups[self._fill_of(number)].append(cell)
        for cell, colour in self.colours.items():
            groups[colour].append(cell)
        return dict(groups)

    @cached_property
    def legend(self) -> Legend:
        """Of the numbers. Only its author knows what a colour means."""
        distinct = self._distinct
        if len(distinct) <= _MAX_LISTED_NUMBERS:
            return Legend(list(map(self._fill_of, distinct)), _written(distinct))
        fills = [_step(n / (_RANGE_SWATCHES - 1)) for n in range(_RANGE_SWATCHES)]
        return Legend(fills, _written([distinct[0], distinct[-1]]))

    def to_json(self) -> dict[str, Any] | None:
        """`Shading` in js/board/view.ts."""
        if not self:
            return None
        groups = [
            {
                "fill": _by_theme(fill),
                "cells": list(chain.from_iterable(cells)),
                "numbers": [self.numbers[cell] for cell in cells if cell in self.numbers],
            }
            for fill, cells in self.cells_by_fill.items()
        ]
        legend = {"fills": list(map(_by_theme, self.legend.fills)), "texts": self.legend.texts}
        return {"groups": groups, "legend": legend, "bounds": self.bounds}

    @cached_property
    def _distinct(self) -> list[float]:
        return sorted(set(self.numbers.values()))

    def _fill_of(self, number: float) -> str:
        # Halved, so that no difference overflows.
        low, high = self._distinct[0] / 2, self._distinct[-1] / 2
        return _step((number / 2 - low) / (high - low) if high > low else 0.5)


def fill_colour(fill: str, theme: str) -> str:
    """As #RRGGBB, on the theme's paper."""
    if fill.startswith("#"):
        return blend(PALETTE[theme]["paper"], fill[:7], int(fill[7:], 16) / 255)
    stops = _SCALES[theme]
    position = int(fill.removeprefix("scale ")) / (_STEPS - 1) * (len(stops) - 1)
    index = min(int(position), len(stops) - 2)
    return blend(stops[index], stops[index + 1], position - index)


def _by_theme(fill: str) -> dict[str, str]:
    return {theme: fill_colour(fill, theme) for theme in PALETTE}


def _step(share: float) -> str:
    return f"scale {round(share * (_STEPS - 1))}"


def _finite(value: Any) -> float:
    if not isinstance(value, Real | np.bool_):
        raise TypeError(f"{reprlib.repr(value)} is neither a number nor the text of a CSS colour.")
    number: Any = value.item() if isinstance(value, np.generic) else value
    if not abs(number) <= sys.float_info.max:
        raise ValueError(f"{reprlib.repr(value)} is not a finite number. Leave that cell out.")
    return float(number)


def _written(numbers: list[float]) -> list[str]:
    """With the fewest digits, from three, that tell them apart."""
    for digits in range(3, 18):
        texts = [
            f"{round(n):,}" if 10**digits <= abs(n) + 0.5 < 10**7 else f"{n + 0.0:.{digits}g}"
            for n in numbers
        ]
        if len(set(texts)) == len(texts):
            break
    return [text.replace("-", "−") for text in texts]
