"""Mistakes that an exception's type and message give away."""

import re
from contextlib import suppress

from sparselife.checker.hints.evidence import Evidence
from sparselife.checker.notebook import InputError
from sparselife.checker.runner import Outcome

_IMPORTS = {
    "Counter": "from collections import Counter",
    "defaultdict": "from collections import defaultdict",
    "deepcopy": "from copy import deepcopy",
    "product": "from itertools import product",
    "np": "import numpy as np",
    **{name: f"import {name}" for name in ("collections", "copy", "itertools")},
}
# A pattern for the exception's type and message, and its hint.
_BY_MESSAGE = {
    "RuntimeError: .* during iteration": (
        "It updates a collection in place while looping over it. "
        "Leave the old one as it is, and put the answer in a new one."
    ),
    "AttributeError: 'dict' object has no attribute '(add|discard|union)'": (
        "It uses a dictionary as a set. `{}` is an empty dictionary; an empty set is `set()`."
    ),
    "AttributeError: '(set' .* '(append|extend)|list' .* 'add)'": (
        "It mixes up a set and a list. A set grows with add, and a list with append."
    ),
    r"TypeError: .*(add|append)\(\) takes exactly one argument \(2 given": (
        "A cell is one tuple, so it needs brackets of its own inside the call: `((x, y))`."
    ),
    "TypeError: .*unhashable type: 'list'": (
        "A list cannot be counted or put in a set. Write a cell as a tuple, (x, y), and join "
        "stamps into one flat list: extend, not append."
    ),
    "TypeError: 'set' object is not subscriptable": (
        "A set has no positions to index. Loop over it, or ask whether a cell is `in` it. "
        "If the function is meant for a grid, check it with form='lists' or 'array'."
    ),
    "ValueError: The truth value of an array": (
        "`if`, `and` and `or` need one truth value. For whole arrays, write `(a == 3) | (b == 2)`."
    ),
    "(TypeError|AttributeError): .*'NoneType'": (
        "A value on this line is None. A function with no return gives None, "
        "and so do append, extend, add and update."
    ),
}


def unrelated(evidence: Evidence) -> str | None:
    """Errors that do not depend on what the function was given."""
    error = evidence.failure.error
    if isinstance(error, InputError):
        return "Nobody can type during a check. All that it needs is in its parameters."
    if isinstance(error, SystemExit):
        return "exit() ends the whole program. To leave a function, use return."
    if type(error) is NameError and error.name:
        if error.name in _IMPORTS:
            return f"{error.name} has not been imported. Add `{_IMPORTS[error.name]}`."
        return (
            f"Nothing is called {error.name} here. Check its spelling or, "
            "if another cell defines it, run that cell."
        )
    return None


def by_message(evidence: Evidence) -> str | None:
    failure = evidence.failure
    if failure.outcome is not Outcome.RAISED:
        return None
    if isinstance(failure.error, UnboundLocalError):
        return "This line uses a variable before it has a value. Give it one earlier."
    if isinstance(failure.error, KeyError):
        if ".remove(" in failure.line:
            return "remove() fails if the cell is not in the set. discard() does not."
        if "[" in failure.line or ": " not in failure.line:
            return (
                "A plain dict has no count for a cell that it has not met. "
                "Use counts.get(cell, 0), or a collections.Counter."
            )
    with suppress(Exception):  # An exception's own __str__ may fail.
        message = f"{type(failure.error).__name__}: {failure.error}"
        return next((hint for key, hint in _BY_MESSAGE.items() if re.match(key, message)), None)
    return None
