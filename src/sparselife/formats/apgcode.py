"""Catagolue's codes, such as xq4_153: what a pattern does, and its cells in strips of five rows."""

import re
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from sparselife.core.errors import LimitError
from sparselife.core.pattern import Pattern
from sparselife.engines import generations
from sparselife.formats.facts import Facts
from sparselife.formats.text import FLAGS, error_at

START = re.compile(r"x([spq])(\d{1,9})_", FLAGS)

MAX_LENGTH = 100_000
MAX_PERIOD = 1000
MAX_SIDE = 256

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
_GAPS = {"w": 2, "x": 3} | {f"y{digit}": 4 + value for value, digit in enumerate(_DIGITS)}
_GAP_CODES = {1: "0"} | {size: code for code, size in _GAPS.items()}
_TOKEN = re.compile(r"y[0-9a-z]|\S", FLAGS)


def read(text: str) -> Pattern:
    """The code may be followed by its rule, as in Catagolue's addresses: xq4_153/b3s23."""
    prefix = next(START.finditer(text))
    code, slash, rule = text[prefix.end() :].rstrip().partition("/")
    if len(code) > MAX_LENGTH:
        raise LimitError(f"An apgcode may have at most {MAX_LENGTH:,} characters.")
    if not code.strip():
        raise error_at(text, prefix.end(), "the apgcode ends before any cells.")
    if space := re.search(r"\s++(?=\S)", code):
        raise error_at(
            text, prefix.end() + space.end(), "only one apgcode can be read, in one piece."
        )
    facts = Facts(text)
    if slash:
        with facts.at(prefix.end() + len(code) + 1):
            facts.take_rule(rule)

    cells = []
    column = top = 0
    for token in _TOKEN.finditer(code):
        letters = token[0].lower()
        if letters in _GAPS:
            column += _GAPS[letters]
        elif letters == "z":
            column, top = 0, top + 5
        elif len(letters) == 1 and letters in _DIGITS[:32]:
            cells += [(column, top + row) for row in range(5) if int(letters, 32) >> row & 1]
            column += 1
        else:
            problem = (
                "needs a digit or a letter after it" if letters == "y" else "is not 0-9 or a-z"
            )
            cause = f"{token[0]!r} in an apgcode {problem}."
            raise error_at(text, prefix.end() + token.start(), cause)
    if prefix[1].lower() == "s" and int(prefix[2]) != len(cells):
        cause = f"the apgcode promises {int(prefix[2]):,} cells, but has {len(cells):,}."
        raise error_at(text, prefix.start(2), cause)
    return facts.pattern(*np.array(cells, np.int64).reshape(-1, 2).T)


def write(pattern: Pattern) -> str:
    """Of all phases and orientations, the shortest code, and of those the first in order."""
    phases, has_moved = _cycle(pattern)
    rule = pattern.rule
    codes = [
        _strips(np.rot90(picture[:, ::-1] if is_mirrored else picture, turns))
        for is_mirrored in (False, True)
        for turns in range(4)
        # Turned any other way, the pattern would behave differently.
        if (rule.flipped("x") if is_mirrored else rule).rotated(turns) == rule
        for picture in phases
    ]
    if has_moved or len(phases) > 1:
        prefix = f"x{'q' if has_moved else 'p'}{len(phases)}"
    else:
        prefix = f"xs{pattern.population}"
    return f"{prefix}_{min(codes, key=lambda code: (len(code), code)) or 0}"


def _cycle(pattern: Pattern) -> tuple[list[NDArray[np.bool_]], bool]:
    """A picture of each phase, and whether the first comes back in another place."""
    phases: list[NDArray[np.bool_]] = []
    for phase in islice(generations(pattern), MAX_PERIOD + 1):
        x_min, y_min, x_max, y_max = phase.bounds or (0, 0, 0, 0)
        if max(x_max - x_min, y_max - y_min) >= MAX_SIDE:
            break
        picture = phase.to_dense()
        if phases and phase.background == pattern.background and np.array_equal(picture, phases[0]):
            return phases, phase.bounds != pattern.bounds
        phases.append(picture)
    raise ValueError(
        "Only a still life, an oscillator or a spaceship has an apgcode, and this pattern does "
        f"not come back within {MAX_PERIOD:,} generations and {MAX_SIDE} × {MAX_SIDE} cells. "
        "Use RLE."
    )


def _strips(picture: NDArray[np.bool_]) -> str:
    strips = []
    for top in range(0, len(picture), 5):
        rows = picture[top : top + 5]
        values = (1 << np.arange(len(rows))) @ rows
        strips.append("".join(_DIGITS[value] for value in values.tolist()).rstrip("0"))
    return re.sub(r"0{1,39}", lambda gap: _GAP_CODES[len(gap[0])], "z".join(strips))
