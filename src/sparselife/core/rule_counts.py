"""B/S text: counts (B3/S23), counts of fewer neighbours (B2/S34H), and letters (B2-a/S12)."""

import re
from collections.abc import Iterable

from sparselife.core.neighbours import SHAPES
from sparselife.core.rule_notation import NOTATION, RuleSyntaxError


def _table_of(neighbour_bytes: Iterable[int]) -> int:
    return sum(1 << byte for byte in neighbour_bytes)


def _count_tables(mask: int) -> list[int]:
    return [
        _table_of(byte for byte in range(256) if (byte & mask).bit_count() == count)
        for count in range(mask.bit_count() + 1)
    ]


# The table of each count, by the text's last letter, which says what neighbours are counted.
_COUNTS: dict[str, list[int]] = {
    neighbourhood["suffix"]: _count_tables(sum(neighbourhood["mapBits"]) & 255)
    for neighbourhood in NOTATION["neighbourhoods"]
}
# For each count, the table of each letter, in the alphabet's order.
_LETTERS = [{letter: _table_of(shapes[letter]) for letter in sorted(shapes)} for shapes in SHAPES]

_PARTS = re.compile(r"([bs]?)([^bs/_]*)([/_]?)([bs]?)([^bs/_]*)(.*)")
_TWO_PARTS = "it needs one B part and one S part"


def read_counts(text: str) -> int:
    """Reads text in lower case with no spaces. An error's index is into that text."""
    suffix = text[-1].upper() if text.endswith(("h", "v")) else ""
    parts = _PARTS.match(text, 0, len(text) - len(suffix))
    assert parts, "every group of the pattern may be empty"
    first_letter, _, slash, second_letter, _, rest = parts.groups()
    first, second = (_read_part(parts[group], parts.start(group), suffix) for group in (2, 5))
    if second_letter and second_letter == first_letter:
        raise RuleSyntaxError(_TWO_PARTS, parts.start(4))
    if rest:
        raise RuleSyntaxError(_TWO_PARTS, parts.start(6))
    if not slash and not (first_letter and second_letter):
        raise RuleSyntaxError(_TWO_PARTS)
    # With no letters survival comes first: 23/3 is Life.
    birth_is_first = first_letter == "b" or second_letter == "s"
    birth, survival = (first, second) if birth_is_first else (second, first)
    return birth | survival << 256


def _read_part(part: str, start: int, suffix: str) -> int:
    if part and not part[0].isdigit():
        raise RuleSyntaxError("expected a count of neighbours", start)
    table = 0
    for group in re.finditer(r"([0-9])([^0-9]*)", part):
        table |= _read_group(int(group[1]), group[2], start + group.start(), suffix)
    return table


def _read_group(count: int, tail: str, start: int, suffix: str) -> int:
    """The table of one count, at `start`, and the letters that follow it."""
    tables = _COUNTS[suffix]
    if count >= len(tables):
        raise RuleSyntaxError(f"a cell has only {len(tables) - 1} neighbours", start)
    if not tail:
        return tables[count]
    if suffix:
        raise RuleSyntaxError("hexagonal and von Neumann rules take only counts", start + 1)
    left_out = tail.startswith("-")
    letters = tail.removeprefix("-")
    invalid = [index for index, letter in enumerate(letters) if letter not in _LETTERS[count]]
    if invalid or not letters:
        known = "".join(_LETTERS[count])
        reason = f"takes only the letters {known}" if known else "takes no letters"
        index = start + 1 + (left_out + invalid[0] if invalid else 0)
        raise RuleSyntaxError(f"the count {count} {reason}", index)
    named = sum(_LETTERS[count][letter] for letter in set(letters))
    return tables[count] ^ named if left_out else named


def counts_of(entries: int, suffix: str = "") -> tuple[list[int], list[int]] | None:
    """The counts for birth and for survival, or None if the neighbours' positions matter."""
    groups = _COUNTS[suffix]
    if not _is_union_of(entries, groups):
        return None
    birth, survival = (
        [count for count, group in enumerate(groups) if table & group] for table in _tables(entries)
    )
    return birth, survival


def is_isotropic(entries: int) -> bool:
    return _is_union_of(entries, [shape for shapes in _LETTERS for shape in shapes.values()])


def counts_text(entries: int) -> str | None:
    """The simplest B/S text for the rule, or None if it has none."""
    for suffix in _COUNTS:
        if counts := counts_of(entries, suffix):
            birth, survival = ("".join(map(str, part)) for part in counts)
            return f"B{birth}/S{survival}{suffix}"
    if not is_isotropic(entries):
        return None
    birth, survival = map(_letter_part, _tables(entries))
    return f"B{birth}/S{survival}"


def _letter_part(table: int) -> str:
    """As Golly writes it: letters in the alphabet's order, and "-" only where that is shorter."""
    part = ""
    for count, shapes in enumerate(_LETTERS):
        kept = [letter for letter, shape in shapes.items() if table & shape]
        left_out = [letter for letter in shapes if letter not in kept]
        if not left_out:
            part += str(count)
        elif kept:
            shorter = ["-", *left_out] if len(left_out) + 1 < len(kept) else kept
            part += str(count) + "".join(shorter)
    return part


def _is_union_of(entries: int, groups: list[int]) -> bool:
    return all(table & group in (0, group) for table in _tables(entries) for group in groups)


def _tables(entries: int) -> tuple[int, int]:
    return entries % 2**256, entries >> 256
