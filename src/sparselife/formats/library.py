"""The classic patterns, by name. Both Python and TypeScript read them from library.json."""

import json
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from typing import Any

from sparselife.core.pattern import Pattern, with_position
from sparselife.formats import rle


class Library(Mapping[str, Pattern]):
    """The classic patterns: a read-only mapping from each name to its `Pattern`.

    Names forgive case, spaces and punctuation, and `list(sl.library)` gives them all. A name also
    serves wherever cells are asked for, as in `sl.Life("acorn")`, even if a file has that name.
    A few patterns have a second name: "LWSS", "MWSS", "HWSS", "eater 1" and "breeder".

    Raises
    ------
    KeyError
        If there is no such name. The message offers the nearest ones.

    Examples
    --------
    >>> sl.library["Gosper Glider Gun"].author
    'Bill Gosper'
    >>> "R pentomino" in sl.library
    True
    """

    __slots__ = ()

    def __getitem__(self, name: str) -> Pattern:
        if not isinstance(name, str):
            raise KeyError(name)
        key = _FULL_KEYS.get(_key(name), _key(name))
        if key not in _patterns():
            raise KeyError(f"The library has no {name!r}. {suggestion(name)}")
        return _patterns()[key]

    def __iter__(self) -> Iterator[str]:
        return (pattern.name for pattern in _patterns().values())

    def __len__(self) -> int:
        return len(_patterns())

    def __repr__(self) -> str:
        return f"<library: {', '.join(self)}>"


library = Library()


def suggestion(name: str) -> str:
    """A sentence that offers the library's nearest names."""
    key = _key(name)[:100]
    containing = [known for known in _patterns() if len(key) > 2 and key in known]
    nearest = list(dict.fromkeys(containing + get_close_matches(key, _patterns())))[:3]
    if not nearest:
        return "list(sl.library) gives the names, such as 'glider'."
    return f"Did you mean {' or '.join(repr(_patterns()[known].name) for known in nearest)}?"


def _key(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


_ENTRIES = json.loads(files("sparselife.formats").joinpath("library.json").read_bytes())
# For other names, such as LWSS.
_FULL_KEYS = {_key(entry["alias"]): _key(entry["name"]) for entry in _ENTRIES if "alias" in entry}


@cache
def _patterns() -> dict[str, Pattern]:
    return {_key(entry["name"]): _pattern_of(entry) for entry in _ENTRIES}


def _pattern_of(entry: dict[str, Any]) -> Pattern:
    cells = rle.read(entry["rle"]).moved(*entry.get("top_left", (0, 0)))
    cells = cells.replace(
        rule=entry.get("rule"),
        name=entry["name"],
        author=entry.get("finder"),
        comments=entry["description"],
    )
    return with_position(cells, is_fixed=False)
