"""Rules as text: neighbour counts such as B3/S23, and MAP for all 512 bits.

Here a rule is an integer of 512 *entries*: bit `256 * alive + neighbours` is the cell's next state.
"""

import base64
import re
from collections.abc import Iterable

ENTRIES = range(512)

# The entries for a dead or a live cell with each number of neighbours.
_COUNT_ENTRIES = [
    [sum(1 << 256 * alive + n for n in range(256) if n.bit_count() == count) for count in range(9)]
    for alive in (0, 1)
]

# What each bit of an entry's number adds to MAP's: the eight neighbours, then the cell itself.
_MAP_WEIGHTS = (256, 128, 64, 32, 8, 4, 2, 1, 16)
# MAP also starts from the top bit.
_MAP_BITS = [
    511 - sum(weight for i, weight in enumerate(_MAP_WEIGHTS) if entry >> i & 1)
    for entry in ENTRIES
]
_MAP_LENGTH = 86

_SIDES = re.compile(r"([BS]?)([0-9]*)\s*(?:/|(?=[BS]))\s*([BS]?)([0-9]*)")

# Notations that other programs read, so that a refusal can say which one it met.
_UNSUPPORTED = {
    r".*:\s*[PTKCS]\s*\d.*": "bounded grids are not supported",
    r"[BS]?\d*/[BS]?\d*/[CG]?\d+[HV]?": "Generations rules have more than two states",
    r"R\d+,.*": "Larger than Life rules look beyond the eight neighbours",
    r"W\d+": "Wolfram's one-dimensional rules are not supported",
    r"[BS\d/]*\d[BS/]*H": "hexagonal notation is not supported",
    r"[BS\d/]*\d[BS/]*V": "von Neumann notation is not supported",
    r"[BS/]*\d[BS\d/]*[-CEKAINYQJRTWZ][-BS\d/CEKAINYQJRTWZ]*": (
        "letters for shapes (Hensel notation) are not supported"
    ),
    r"[BS]?\d*[BS]\d*/?[BS]\d*|[BS]\d*/?": "it needs one B part and one S part",
    r"\d*\s*[A-Z]{3}.*": "rule names and rule tables are not supported",
}


def parse_rule(text: str) -> int:
    """The entries of the rule that the text spells."""
    spelling = text.strip()
    if spelling.startswith(("MAP", "map")) and ":" not in spelling:
        return _parse_map(spelling)
    if (sides := _SIDES.fullmatch(spelling.upper())) and _is_two_sided(sides):
        return _parse_counts(spelling, *sides.groups())
    for notation, reason in _UNSUPPORTED.items():
        if len(spelling) < 200 and re.fullmatch(notation, spelling.upper()):
            raise _refusal(spelling, reason)
    raise _refusal(spelling, "it is neither neighbour counts nor MAP text")


def canonical_text(entries: int) -> str:
    """Counts where they can say the rule, and MAP otherwise."""
    counts = counts_of(entries)
    if counts is None:
        return map_text(entries)
    birth, survival = ("".join(map(str, side)) for side in counts)
    return f"B{birth}/S{survival}"


def map_text(entries: int) -> str:
    bits = sum(1 << _MAP_BITS[entry] for entry in ENTRIES if entries >> entry & 1)
    return "MAP" + base64.b64encode(bits.to_bytes(64, "big")).decode()[:_MAP_LENGTH]


def counts_of(entries: int) -> tuple[list[int], list[int]] | None:
    """The counts for birth and for survival, or None if the neighbours' positions matter."""
    birth, survival = (
        [count for count, group in enumerate(groups) if entries & group]
        for groups in _COUNT_ENTRIES
    )
    return (birth, survival) if _entries_of(birth, survival) == entries else None


def _entries_of(birth: Iterable[int], survival: Iterable[int]) -> int:
    dead, live = _COUNT_ENTRIES
    return sum({dead[count] for count in birth} | {live[count] for count in survival})


def _is_two_sided(sides: re.Match[str]) -> bool:
    first_letter, _, second_letter, _ = sides.groups()
    if first_letter and second_letter:
        return first_letter != second_letter
    return "/" in sides[0]


def _parse_counts(
    spelling: str, first_letter: str, first: str, second_letter: str, second: str
) -> int:
    if "9" in first + second:
        raise _refusal(spelling, "a cell has only 8 neighbours")
    # With no letters survival comes first: 23/3 is Life.
    birth_is_first = first_letter == "B" or second_letter == "S"
    birth, survival = (first, second) if birth_is_first else (second, first)
    return _entries_of(map(int, birth), map(int, survival))


def _parse_map(spelling: str) -> int:
    digits = spelling[3:].removesuffix("==")
    if stray := re.search(r"[^A-Za-z0-9+/]", digits):
        raise _refusal(spelling, f"{stray[0]!r}, character {stray.start() + 4}, is not base64")
    if len(digits) != _MAP_LENGTH:
        reason = f"MAP takes {_MAP_LENGTH} characters, not {len(digits)}"
        if len(digits) in (6, 22):
            reason += " (the short hexagonal and von Neumann forms are not supported)"
        raise _refusal(spelling, reason)
    bits = int.from_bytes(base64.b64decode(digits + "=="), "big")
    return sum(1 << entry for entry in ENTRIES if bits >> _MAP_BITS[entry] & 1)


def _refusal(spelling: str, reason: str) -> ValueError:
    shown = spelling if len(spelling) <= 100 else spelling[:100] + "…"
    return ValueError(
        f"{shown!r} is not a rule that sparselife can run: {reason}. "
        "Try counts such as 'B3/S23', or MAP text."
    )
