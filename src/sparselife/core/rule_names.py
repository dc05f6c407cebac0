"""Rules that have names, and the nearest name to a mistyped one."""

import re

from sparselife.core.rule_notation import NOTATION

_IGNORED = re.compile(r"""[ !"'(),.;?\[\]`]""")
# Other punctuation is ignored only where it joins words: Conway++ and Life* are not Life.
_JOINER = re.compile(r"(?<=[a-z0-9])(?!\+\+)[!-/:-@\[-`{-~]+(?=[a-z0-9])")


def _key(name: str) -> str:
    return _JOINER.sub("", _IGNORED.sub("", name.lower()))


# By canonical text.
NAMES: dict[str, str] = {rule["text"]: rule["name"] for rule in NOTATION["names"]}

_KNOWN: dict[str, tuple[str, str]] = {
    _key(name): (name, rule["text"])
    for rule in NOTATION["names"]
    for name in (rule["name"], *rule["aliases"])
}


def text_of_name(name: str) -> str | None:
    known = _KNOWN.get(_key(name))
    return known[1] if known else None


def nearest_name(name: str) -> str | None:
    """A name that this one begins, or is within a few edits of."""
    key = _key(name)[:40]
    distances = {
        known: 1 if len(key) > 2 and known.startswith(key) else _edit_distance(key, known)
        for known in _KNOWN
    }
    near = [known for known in _KNOWN if 3 * distances[known] <= len(known) + 2]
    return _KNOWN[min(near, key=distances.__getitem__)][0] if near else None


def _edit_distance(source: str, target: str) -> int:
    """Levenshtein's, rather than difflib's ratio, because the page must suggest the same name."""
    above = list(range(len(target) + 1))
    for letter in source:
        row = [above[0] + 1]
        for i, wanted in enumerate(target):
            row.append(min(row[i] + 1, above[i + 1] + 1, above[i] + (letter != wanted)))
        above = row
    return above[-1]
