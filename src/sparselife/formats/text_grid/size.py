"""The numbers above a text grid: its size, a count of its cells, or steps beside one of those."""

import re
from collections.abc import Sequence
from itertools import pairwise

_NUMBERS = re.compile(r"""[\s"]*+(?:(?:0|[1-9]\d{0,8}+)(?:[\s,;x×"]++|$)){1,4}+""", re.I | re.A)
_SIDE = r"rows?|col(?:umn)?s?|width|height|size|dimensions"
_WORDS = re.compile(rf"\b(?:{_SIDE}|grid|board|by|steps|generations|iterations)\b|[:=]", re.I)


def numbers_in(line: str) -> list[int]:
    """Those of a line such as `5`, `5 8`, `5x8` or `rows: 5`. For any other line, none."""
    line = line[:200]
    if re.search(_SIDE, line, re.IGNORECASE):
        line = _WORDS.sub(" ", line).lstrip(" ,;")
    return list(map(int, re.findall("[0-9]+", line))) if _NUMBERS.fullmatch(line) else []


def confirmed_width(
    lines: Sequence[Sequence[int]], width: int, height: int, may_be_wider: bool
) -> int | None:
    """The width of a grid whose size these lines give, in either order. None if they do not."""
    numbers = [(number, index) for index, line in enumerate(lines) for number in line]
    if len(numbers) == 1:
        return width if numbers[0][0] == height else None
    # Each is (whether the sides are on two lines, the other side).
    sides = [
        (line != other_line, other)
        for first, second in pairwise(numbers)
        for (side, line), (other, other_line) in ((first, second), (second, first))
        if side == height and (other == width or (may_be_wider and other > width))
    ]
    if sides and len(numbers) <= 4:
        return min(sides)[1]
    # A square's side comes before the steps. After them, it could be a grid that was cut short.
    is_square = width == height and len(numbers) == 2 and lines[0] == [width]
    return width if is_square else None
