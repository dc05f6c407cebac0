"""Lists and dictionaries as JSON, Python, NumPy, Java and C write them. Nothing is evaluated."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeAlias

from sparselife.core.errors import LimitError
from sparselife.formats.text import FLAGS, error_at

# Lists are read one by one in Python.
MAX_LISTS = 1_000_000
_MAX_DEPTH = 20

# What may come before the first bracket: int[][] grid = or np.array
_LEAD = r"[ \t]*+(?:\w[\w\[\]<>:., ]*+=\s*+(?:new \w++(?:\[\])++ ?)?)?(?=(?:[a-z][\w.]*+(?=\())?"
_FIRST_VALUE = r"""[-+−]?\d|["'\])}]|true|false|none|null|np\.|\w++ ?:|[^\s,]++,"""
START = re.compile(rf"{_LEAD}[\[({{][\[({{\s]*+(?!,)(?:{_FIRST_VALUE}))", FLAGS)
END = re.compile(r"[\])}][\s;,]*+\Z")

_TOKEN = re.compile(
    r"""(?P<string>"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')|(?:^[ \t]*+\#|(?<=\s)(?:\#|//)(?= \w\w)).*+"""
    r"""|(?P<call>[a-z][\w.=]*+(?=\())?(?P<open>[\[({])(?:(?P<flat>[^\[\](){}"':#/]*+)[\])}])?"""
    r"""|(?P<close>[\])}])|(?P<colon>:)|(?P<word>[^\s,;:\[\](){}]++)""",
    FLAGS,
)


@dataclass
class Items:
    """What is between two brackets. In a dictionary, keys and values alternate."""

    offset: int
    values: list["Value"] = field(default_factory=list)
    colons: int = 0
    is_call: bool = False

    def entries(self) -> Iterator[tuple[str, "Value"]]:
        for key, value in zip(self.values[::2], self.values[1::2], strict=True):
            yield unquoted(str(key)), value


Value: TypeAlias = Items | str
"""A string keeps its quotes."""


def parse(text: str, start: int) -> Items:
    """The value at `start`, or a list of them if there are several."""
    if sum(map(text.count, "[({")) > MAX_LISTS:
        raise LimitError(f"A file of rows or records may have at most {MAX_LISTS:,} lists.")
    stack = [Items(start)]
    for token in _TOKEN.finditer(text, start):
        if token["open"]:
            stack.append(Items(token.start(), is_call=bool(token["call"])))
            if len(stack) > _MAX_DEPTH:
                raise error_at(text, token.start(), "these brackets are nested too deeply.")
            stack[-1].values += (token["flat"] or "").replace(",", " ").split()
        if token["close"] or token["flat"] is not None:
            if len(stack) == 1:
                raise error_at(text, token.start(), "this bracket closes nothing.")
            closed = stack.pop()
            stack[-1].values.append(_finished(text, closed))
        elif token["colon"]:
            stack[-1].colons += 1
        elif atom := token["string"] or token["word"]:
            if len(stack) == 1:
                raise error_at(text, token.start(), f"{atom[:20]!r} is outside the brackets.")
            stack[-1].values.append(atom)
    if len(stack) > 1:
        raise error_at(text, len(text.rstrip()), "the brackets do not match. Is it cut short?")
    whole = stack[0]
    if whole.colons:
        raise error_at(text, start, "a colon is outside the brackets.")
    return (
        whole.values[0] if len(whole.values) == 1 and isinstance(whole.values[0], Items) else whole
    )


def unquoted(atom: str) -> str:
    if atom[0] == '"' and "\\" in atom:
        with suppress(ValueError):
            return str(json.loads(atom))
    return (
        atom[1:-1] if atom[0] in "\"'" and len(atom) > 1 else re.sub(r"^np\.(\w+)_$", r"\1", atom)
    )


def _finished(text: str, items: Items) -> Value:
    """Of a call such as array([...], dtype=int), only the first argument."""
    keys = items.values[::2]
    if items.colons and (
        len(items.values) != 2 * items.colons or not all(isinstance(key, str) for key in keys)
    ):
        raise error_at(
            text, items.offset, "a dictionary here has names as keys, each with a value."
        )
    if items.is_call and items.values:
        has_one = not any(isinstance(value, str) and "=" not in value for value in items.values[1:])
        if has_one:
            return items.values[0]
    return items
