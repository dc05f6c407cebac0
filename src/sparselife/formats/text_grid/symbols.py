"""The one rule for which symbol of a text grid is alive."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain

from sparselife.core import checks
from sparselife.formats import dots
from sparselife.formats.text_grid.errors import GridError

DEAD = {*".-_0bDF·‧∙⋅□○░", "dead", "false", "no", "none", "null", "off"}
# Any other character or number is alive too, where the grid's second symbol is a dead one.
ALIVE = {*"*OoXx#1@■●█", "255", "alive", "live", "on", "true", "yes"}
SEPARATORS = " \t,;|│┃║\"'"
# They choose between an emoji's two looks, and a file may have them after only some.
VARIATION_SELECTORS = re.compile("[\ufe0e\ufe0f]")

# A flag, or a character with its accents, keycap and skin tone, and any that are joined to it.
_GRAPHEME = re.compile(
    "[\U0001f1e6-\U0001f1ff]{2}|.(?:[\u0300-\u036f\u20d0-\u20ff\U0001f3fb-\U0001f3ff]|\u200d.)*+"
)
# Spreadsheets and numpy.savetxt give whole numbers a fraction.
_NUMBER = re.compile(r"-?\d{1,9}+(?:[.,]\d*+)?(?:e[-+]\d\d)?", re.IGNORECASE | re.ASCII)

Row = Sequence[str]
"""A row's cells as they are written. A string is a row of one character a cell."""


def checked_live(live: object) -> str | None:
    if live is None:
        return None
    spelling = VARIATION_SELECTORS.sub("", checks.string(live, "live"))
    if not spelling.strip() or not re.fullmatch(r"[^\n\t,;!]{1,40}", spelling):
        raise ValueError(f"live is one symbol of a text grid, such as 'X' or '1', not {live!r}.")
    return spelling


def graphemes(text: str) -> Row:
    return text if text.isascii() else _GRAPHEME.findall(text)


def symbol_of(cell: str) -> str:
    """A cell's text in one spelling: "TRUE" is true, 1.0 is 1, and a blank cell is empty."""
    cell = cell.strip()
    if len(cell) > 1 and cell[0] == cell[-1] and cell[0] in "\"'":
        cell = cell[1:-1].strip()
    if _NUMBER.fullmatch(cell) and not cell.isdigit():
        return f"{float(cell.replace(',', '.')):.9g}"
    return cell.lower() if len(graphemes(cell)) > 1 else cell


def symbols_in(rows: Sequence[Row]) -> set[str]:
    """With "" among them if a cell is blank."""
    return set(map(symbol_of, set[str]().union(*rows)))


def is_one_cell(symbol: str) -> bool:
    """False for what is more likely a run of cells, such as `..O` or `011`."""
    is_number = _NUMBER.fullmatch(symbol) and symbol.strip("01")
    return len(graphemes(symbol)) <= 1 or symbol in DEAD or symbol in ALIVE or bool(is_number)


def as_dots(rows: Sequence[Row], live: str | None) -> str:
    """The rows in `.` and `O`."""
    alive = _alive_among(rows, symbols_in(rows) - {""}, live and symbol_of(live))
    letters = {cell: "O" if symbol_of(cell) in alive else "." for cell in set[str]().union(*rows)}
    # A dot for an empty row, or those at the top would be taken for a margin.
    return "\n".join("".join(map(letters.__getitem__, row)) or "." for row in rows)


def _alive_among(rows: Sequence[Row], symbols: set[str], live: str | None) -> set[str]:
    dead, others = symbols & DEAD, symbols - DEAD
    if cut := symbols & {"...", "…"} - {live}:
        raise _error(rows, cut.pop(), "these dots stand for cells that were not printed.")
    if live is not None:
        _require_live(rows, symbols, live)
        return {live}
    # Plaintext has several symbols for a live cell, and a file may mix them.
    if dead == {"."} and others <= set(dots.MIXED):
        return others
    is_lone = not dead and "" not in symbols_in(rows) and not others <= ALIVE
    if len(dead) <= 1 and len(others) <= 1 and all(map(is_one_cell, others)) and not is_lone:
        return others

    counts = Counter(map(symbol_of, chain.from_iterable(rows)))
    del counts[""]
    if len(symbols) > 2:
        usual = sorted(counts, key=lambda symbol: (symbol not in DEAD | ALIVE, -counts[symbol]))[:2]
        odd = next(symbol for symbol in counts if symbol not in usual)
        pair = " and ".join(repr(symbol[:20]) for symbol in usual)
        raise _error(rows, odd, f"{odd[:20]!r} does not belong in a row, which has {pair}.")
    # Most boards have fewer live cells than dead ones.
    likely = sorted(counts, key=lambda s: (s not in ALIVE, s in DEAD, s in ".-_", counts[s]))
    which = " or ".join(repr(symbol[:20]) for symbol in likely)
    error = _error(rows, likely[0], f"{which} could be the live symbol.")
    error.advice = {symbol: "" for symbol in likely if len(symbol) <= 20}
    raise error


def _require_live(rows: Sequence[Row], symbols: set[str], live: str) -> None:
    """With `live` given all else is dead, so a slip in it, or a stray line, would pass unseen."""
    others = sorted(symbols - DEAD)
    if others and live not in symbols:
        has_two = len(symbols_in(rows)) > 1
        is_unusual = others[0] in ALIVE and live not in ALIVE | DEAD
        if has_two or is_unusual or others[0].lower() == live.lower():
            found = " and ".join(repr(symbol[:20]) for symbol in sorted(symbols)[:3])
            raise _error(rows, others[0], f"live={live!r} is not in this grid, which has {found}.")
    if len(symbols_in(rows)) > 2 and len(rows) > 1:
        by_row = [symbols_in([row]) - {""} for row in rows]
        counts = Counter(chain.from_iterable(by_row))
        for index, own in enumerate(by_row):
            if own - DEAD and live not in own and all(counts[s] == 1 for s in own):
                raise GridError("this line has none of the other rows' symbols.", index)


def _error(rows: Sequence[Row], symbol: str, cause: str) -> GridError:
    row = next(index for index, row in enumerate(rows) if symbol in symbols_in([row]))
    return GridError(cause, row, symbol)
