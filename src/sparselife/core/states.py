"""Which rows of a table of cells are alive, where a column or a dictionary's values say so."""

import re
import reprlib
from collections.abc import Iterable, Mapping, Sequence
from itertools import compress
from typing import Any

_STATES = {
    **dict.fromkeys(["1", "255", "true", "t", "yes", "y", "on", "alive", "live", "living"], True),
    **dict.fromkeys(["0", "false", "f", "no", "n", "off", "dead"], False),
    **dict.fromkeys("#*xo@", True),
    **dict.fromkeys(".-_", False),
}
_SAYS_ALIVE = {"alive", "live", "living", "state", "status", "value", "val", "active", "occupied"}
# These are often only 0 and 1 in a small table, and are no states.
_NUMBERINGS = {"", "unnamed", "index", "id", "age", "generation", "gen", "neighbours", "neighbors"}


def state_of(value: object) -> bool | None:
    """True for a value such as 1 or "alive", False for one such as 0 or "dead", or else None."""
    return _STATES.get(re.sub(r"\.0+$", "", str(value).strip().lower()))


def live_keys(cells: Mapping[object, object]) -> Iterable[object]:
    """The keys that are not marked dead. Among counts such as 3 and 4, a 0 is no such mark."""
    states = _states(cells.values())
    if None not in states:
        return compress(cells, states)
    return (key for key, value in cells.items() if str(value) != "False")


def is_state_column(name: object) -> bool:
    return bool(_words(name) & {*_SAYS_ALIVE, "dead"}) and not _words(name) & _NUMBERINGS


def live_rows(columns: Mapping[Any, Sequence[object]]) -> list[bool] | None:
    """Whether each row is alive, by the columns besides the coordinates. None if none says."""
    verdicts = {
        name: _column_states(name, columns[name]) for name in filter(is_state_column, columns)
    }
    if len(set(map(tuple, verdicts.values()))) > 1:
        names = " and ".join(map(repr, verdicts))
        raise ValueError(f"The columns {names} disagree on which rows are alive. Keep only one.")
    if verdicts:
        return next(iter(verdicts.values()))
    for name, values in columns.items():
        states = [] if _words(name) & _NUMBERINGS else _states(values)
        if False in states and None not in states:
            raise ValueError(
                f"The column {name!r} may mark some rows as dead. If it does, name it 'alive', "
                "and if every row is a live cell, leave it out."
            )
    return None


def _column_states(name: object, values: Sequence[object]) -> list[bool]:
    states = _states(values)
    if None in states:
        raise ValueError(
            f"The column {name!r} has {reprlib.repr(str(values[states.index(None)]))}, which says "
            "neither alive nor dead. Use 1 and 0, or leave the column out if every row is alive."
        )
    is_inverted = "dead" in _words(name) and not _words(name) & {"alive", "live"}
    return [state != is_inverted for state in states]


def _states(values: Iterable[object]) -> list[bool | None]:
    spellings = list(map(str, values))
    return list(map({word: state_of(word) for word in set(spellings)}.__getitem__, spellings))


def _words(name: object) -> set[str]:
    """Those of a name such as is_alive or cellState."""
    return set(map(str.lower, re.findall(r"[A-Z]?[a-z]+|[A-Z]+", str(name)))) or {""}
