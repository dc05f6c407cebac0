"""Any text to a rule's entries, and back. js/core/rule-text.ts is its twin, errors included."""

import re
from functools import lru_cache

from sparselife.core.grid import Grid, read_grid
from sparselife.core.rule_counts import counts_text, read_counts
from sparselife.core.rule_map import map_text, read_map
from sparselife.core.rule_names import nearest_name, text_of_name
from sparselife.core.rule_notation import NOTATION, RuleSyntaxError

UNKNOWN_NAME = "no rule of that name is known"

_LOOKALIKES = str.maketrans(NOTATION["lookalikes"])
# What JavaScript's trim() removes, which is not quite what strip() does.
_BLANKS = (
    "\t\n\v\f\r \xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u2028\u2029\u202f\u205f\u3000\ufeff"
)
# Golly adds states to a rule with these suffixes, to mark cells. The rule itself is unchanged.
_MARKINGS = re.compile(r"(?<=.)[-_ ]*(?:history|super)$", re.IGNORECASE)
_MAX_LENGTH = 500
_MAX_SHOWN = 100


def parse_rule(text: str) -> tuple[int, Grid | None]:
    """The entries and the grid of the rule that the text spells."""
    characters = text.strip(_BLANKS)[: _MAX_LENGTH + 1].translate(_LOOKALIKES)
    # One ASCII character for each that was typed, so that both languages count and fold alike.
    spelling = re.sub(r"[^ -~]", "\0", characters)
    try:
        if len(spelling) > _MAX_LENGTH:
            raise RuleSyntaxError("it is far too long")
        entries, colon, grid = spelling.partition(":")
        if colon and not entries:
            raise RuleSyntaxError("a grid goes after a rule, as in 'B3/S23:T40,30'")
        return _read(_MARKINGS.sub("", entries.rstrip(" "))), read_grid(grid) if colon else None
    except RuleSyntaxError as error:
        raise ValueError(_error_message(characters, spelling, error)) from None


@lru_cache(maxsize=64)  # A board reads its rule's text after every step.
def canonical_text(entries: int) -> str:
    """The first of counts, hexagonal or von Neumann counts, letters and MAP that fits the rule."""
    return counts_text(entries) or map_text(entries)


def _read(spelling: str) -> int:
    if not spelling:
        raise RuleSyntaxError("it is empty")
    lower = spelling.lower()
    for notation in NOTATION["unsupported"]:
        if re.fullmatch(notation["pattern"], lower):
            raise RuleSyntaxError(notation["reason"])
    if named := text_of_name(lower):
        return _read(named)
    if re.match(r"MAP|[Mm]ap.{6}", spelling):
        return read_map(spelling)
    if not re.search(r"/|^[bs]{0,2} *[0-9_]|^[bs]{1,2}$", lower):
        raise RuleSyntaxError(UNKNOWN_NAME)
    try:
        return read_counts(lower.replace(" ", ""))
    except RuleSyntaxError as error:
        if error.index is not None:
            error.index = [i for i, character in enumerate(lower) if character != " "][error.index]
        raise


def _error_message(characters: str, spelling: str, error: RuleSyntaxError) -> str:
    shown = characters[:_MAX_SHOWN] + "…" * (len(characters) > _MAX_SHOWN)
    index = error.index
    where = "" if index is None else f" ('{characters[index]}' at character {index + 1})"
    name = None if ":" in spelling else nearest_name(spelling)
    advice = f"Did you mean '{name}'?" if name else "Try 'B3/S23' or a name such as 'HighLife'."
    if str(error) == UNKNOWN_NAME:
        advice += " For any other rule, give its B/S text."
    sentence = f"'{shown}' is not a rule: {error}{where}. {advice}"
    # Control characters could drive a terminal, and half a surrogate pair cannot be encoded.
    return re.sub("[\0-\x1f\x7f-\x9f\ud800-\udfff]", "\ufffd", sentence)
