"""The one rule for which symbol of a picture is alive."""

import re
from collections.abc import Callable

from sparselife.core import checks
from sparselife.formats import picture
from sparselife.formats.read_warnings import add_warning

DEAD = {*".-_0bDF·□○░", "dead", "false", "no", "none", "null", "off"}
# Any other character or number is alive too, where the picture's second symbol is a dead one.
ALIVE = {*picture.LIVE, *"#1@■●█", "alive", "live", "on", "true", "yes"}
WORDS = "|".join(sorted((word for word in DEAD | ALIVE if len(word) > 1), reverse=True))

# Spreadsheets and numpy.savetxt give whole numbers a fraction.
_NUMBER = re.compile(r"-?\d{1,9}+(?:[.,]\d*+)?(?:e[-+]\d\d)?", re.IGNORECASE | re.ASCII)


def checked_live(live: object) -> str | None:
    if live is None:
        return None
    symbol = symbol_of(checks.string(live, "live"))
    if not re.fullmatch(r"[^\s,;!]|-?\w{1,40}", symbol):
        raise ValueError(f"live is one symbol of a picture, such as 'X' or '1', not {live!r}.")
    return symbol


def symbol_of(cell: str) -> str:
    """A cell's text in one spelling: "TRUE" is true, 1.0 is 1, and a blank cell is empty."""
    cell = cell.strip()
    if len(cell) > 1 and cell[0] == cell[-1] and cell[0] in "\"'":
        cell = cell[1:-1].strip()
    if _NUMBER.fullmatch(cell) and not cell.isdigit():
        return f"{float(cell.replace(',', '.')):.9g}"
    return cell.lower() if len(cell) > 1 else cell


def is_one_cell(symbol: str) -> bool:
    """False for what is more likely a run of cells, such as `..O` or `011`."""
    is_number = _NUMBER.fullmatch(symbol) and symbol.strip("01")
    return len(symbol) <= 1 or symbol in DEAD or symbol in ALIVE or bool(is_number)


def naming(symbol: str) -> str:
    return f"live={symbol!r} (on the command line, --live)"


def alive_among(
    symbols: list[str], live: str | None, error_at: Callable[[str, str], ValueError]
) -> list[str]:
    """Those that are alive, of a picture's symbols in the order in which they first appear.

    `error_at(symbol, cause)` makes an error at the first such cell.
    """
    dead = [symbol for symbol in symbols if symbol in DEAD]
    others = [symbol for symbol in symbols if symbol not in DEAD]
    if live is not None:
        if others and live not in symbols and not (len(symbols) == 1 and live in ALIVE | DEAD):
            found = " and ".join(repr(symbol[:20]) for symbol in symbols[:3])
            raise error_at(others[0], f"live={live!r} is not in this picture, which has {found}.")
        return [live]
    # Plaintext has several symbols for a live cell, and a file may mix them.
    if set(others) <= set(picture.LIVE) and dead in ([], ["."]):
        if len(others) > 1 and not dead:
            both = " and ".join(map(repr, others))
            add_warning(
                f"{both} were both read as alive. If only one is, give {naming(others[-1])}."
            )
        return others
    if len(dead) <= 1 and len(others) <= 1 and all(map(is_one_cell, others)):
        return others

    likely = next((symbol for symbol in others if symbol in ALIVE), [*symbols, *others[:1]][-1])
    if len(symbols) <= 2:
        which = " or ".join(repr(symbol[:20]) for symbol in reversed(symbols))
        cause = f"{which} could be the live symbol. Say which, as in {naming(likely[:20])}."
        raise error_at(symbols[-1], cause)
    usual = sorted(symbols, key=lambda symbol: symbol not in DEAD | ALIVE)[:2]
    pair = " and ".join(symbol[:20] for symbol in usual)
    if "." in dead and likely in set(picture.LIVE):
        usual, pair = [".", *picture.LIVE], ". (dead) and O or * (live)"
    odd = next(symbol for symbol in symbols if symbol not in usual)
    advice = "To read one symbol as alive and all others as dead, name it with live=."
    raise error_at(odd, f"{odd[:20]!r} does not belong in a row, which has {pair}. {advice}")
