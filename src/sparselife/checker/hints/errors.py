"""Mistakes that an exception proves, together with its line and the variables there."""

import ast
import builtins
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from sparselife.checker.grids import GridExercise
from sparselife.checker.hints.evidence import Evidence
from sparselife.checker.hints.helpers import kind_of
from sparselife.checker.notebook import InputError
from sparselife.checker.observation import Frame
from sparselife.checker.runner import Outcome
from sparselife.checker.source import syntax_of
from sparselife.core import checks

_Node = TypeVar("_Node", bound=ast.AST)

_IMPORTS = {
    "Counter": "from collections import Counter",
    "defaultdict": "from collections import defaultdict",
    "deepcopy": "from copy import deepcopy",
    "product": "from itertools import product",
    "np": "import numpy as np",
    **{name: f"import {name}" for name in ("collections", "copy", "itertools")},
}
_GIVE_NONE = ("append", "extend", "add", "update", "remove", "discard", "sort")
_TAKE_NOTHING = ("items", "keys", "values", "copy", "sum")


@dataclass
class _Crash:
    """The student's line that raised. With no source to read, it has no nodes."""

    evidence: Evidence
    message: str
    frame: Frame
    function: list[ast.AST]
    """Every node of the function that holds the line."""

    def nodes(self, kind: type[_Node]) -> Iterator[_Node]:
        for node in self.function:
            place = node.iter if isinstance(node, ast.comprehension) else node
            if isinstance(node, kind) and getattr(place, "lineno", None) == self.frame.line:
                yield node

    def holds(self, node: ast.AST, kind: type) -> bool:
        """Whether the node is a variable, with a value of this kind."""
        variables = self.frame.variables
        return (
            isinstance(node, ast.Name)
            and node.id in variables
            and isinstance(variables[node.id], kind)
        )

    def assignments(self, name: ast.AST) -> Iterator[ast.Assign]:
        for node in self.function:
            if isinstance(node, ast.Assign) and _text(name) in map(_text, node.targets):
                yield node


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
            f"Nothing is called {error.name} here. Either the name is wrong, "
            "or the line that defines it is missing or has not been run."
        )
    return None


def by_message(evidence: Evidence) -> str | None:
    failure, message = evidence.failure, ""
    if failure.outcome is not Outcome.RAISED or not evidence.seen_failing.traceback:
        return None
    with suppress(Exception):  # An exception's own __str__ may fail.
        message = f"{type(failure.error).__name__}: {failure.error}"
    frame = evidence.seen_failing.traceback[-1]
    crash = _Crash(evidence, message, frame, syntax_of(frame.code))
    hints = (explain(crash) for key, explain in _BY_MESSAGE.items() if re.match(key, message))
    return next(filter(None, hints), None)


def _text(node: ast.AST) -> str:
    return ast.unparse(node)


def _method(node: ast.AST) -> str:
    """The name of the method that the node calls, or ""."""
    return (
        node.func.attr
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)
        else ""
    )


def _unset(crash: _Crash) -> str:
    name = crash.message.split("'")[1] if "'" in crash.message else "a variable"
    is_function = callable(crash.frame.variables.get(name, getattr(builtins, name, None)))
    if is_function and any(_text(call.func) == name for call in crash.nodes(ast.Call)):
        return (
            f"The function assigns to `{name}`, which makes that a variable of its own and hides "
            f"the function `{name}`. Give the variable another name."
        )
    return f"This line uses `{name}` before it has a value."


def _hidden_function(crash: _Crash) -> str | None:
    for call in crash.nodes(ast.Call):
        if crash.holds(call.func, object):
            name = _text(call.func)
            if not callable(value := crash.frame.variables[name]):
                return f"`{name}` is {kind_of(value)} here, and only a function can be called."
    return None


def _method_not_called(crash: _Crash) -> str | None:
    called = [call.func for call in crash.nodes(ast.Call)]
    for node in crash.nodes(ast.Attribute):
        if node.attr in _TAKE_NOTHING and node not in called:
            return f"`{node.attr}` is a method, and needs brackets to be called: `{_text(node)}()`."
    return None


def _loop_over_number(crash: _Crash) -> str | None:
    loops: list[ast.For | ast.comprehension] = [*crash.nodes(ast.For)]
    for loop in [*loops, *crash.nodes(ast.comprehension)]:
        if crash.holds(loop.iter, int) and isinstance(loop.target, ast.Name):
            name = _text(loop.iter)
            return (
                f"`{name}` is a number, and a loop cannot go through a number. "
                f"To repeat that many times, write `range({name})`."
            )
    return None


def _none(crash: _Crash) -> str | None:
    for name in crash.nodes(ast.Name):
        if isinstance(name.ctx, ast.Load) and crash.holds(name, type(None)):
            for assignment in crash.assignments(name):
                if (method := _method(assignment.value)) in _GIVE_NONE:
                    return (
                        f"`{name.id}` is None here. Line {assignment.lineno} assigns what {method} "
                        f"gives, which is None. Call {method} without assigning."
                    )
            return f"`{name.id}` is None here. Look at where it gets its value."
    for call in crash.nodes(ast.Call):
        match call:
            case ast.Call(ast.Attribute(owner, "get"), [key]) if crash.holds(owner, dict):
                return (
                    f"`{_text(call)}` gives None for a key that is not there. "
                    f"Give it a default: `{_text(owner)}.get({_text(key)}, 0)`."
                )
            case ast.Call(ast.Name(helper)) if helper in crash.evidence.seen_failing.gave_none:
                return f"`{helper}` returned None, and this line uses that as its answer."
    return None


def _indexed_set(crash: _Crash) -> str | None:
    tests: list[ast.AST] = [value for node in crash.nodes(ast.BoolOp) for value in node.values]
    tests += [node.test for node in crash.nodes(ast.If)]
    tests += [node.test for node in crash.nodes(ast.IfExp)]
    tests += [node.operand for node in crash.nodes(ast.UnaryOp)]
    tests += [test for node in crash.nodes(ast.comprehension) for test in node.ifs]
    tests += [n.left for n in crash.nodes(ast.Compare) if _text(n.comparators[0]) in ("1", "True")]
    indexed = [node.value for node in crash.nodes(ast.Subscript)]
    for node in crash.nodes(ast.Subscript):
        if crash.holds(node.value, set):
            hint = f"`{_text(node.value)}` is a set, which has no positions to index."
            if node in tests:
                test = f"{_text(node.slice)} in {_text(node.value)}"
                return f"{hint} To ask whether a cell is in it, write `{test}`."
            if node in indexed or _text(node.slice) == "0":
                return f"{hint} If the function is meant for a grid, check it with form='lists'."
            return hint
    return None


def _missing_key(crash: _Crash) -> str | None:
    if "remove" in map(_method, crash.nodes(ast.Call)):
        return "remove() fails if the cell is not in the set. discard() does not."
    if not checks.is_cell(next(iter(getattr(crash.evidence.failure.error, "args", ())), None)):
        return None
    for node in crash.nodes(ast.Subscript):
        if crash.holds(node.value, dict):
            counts, key = _text(node.value), _text(node.slice)
            return (
                f"It reads `{_text(node)}` for a cell that is not in `{counts}`. "
                f"`{counts}.get({key}, 0)` gives 0 for such a cell."
            )
    return None


def _dictionary_as_set(crash: _Crash) -> str | None:
    for node in crash.nodes(ast.Attribute):
        if any(_text(assignment.value) == "{}" for assignment in crash.assignments(node.value)):
            return (
                "It uses a dictionary as a set. "
                "`{}` is an empty dictionary; an empty set is `set()`."
            )
    return None


def _set_or_list(crash: _Crash) -> str | None:
    """Only for a collection that it made itself. Otherwise the variable may be the wrong one."""
    if any(any(crash.assignments(node.value)) for node in crash.nodes(ast.Attribute)):
        return "It mixes up a set and a list. A set grows with add, and a list with append."
    return None


def _list_as_key(crash: _Crash) -> str:
    hint = "This line counts a list, or uses one as a key or in a set."
    if any(len(node.elts) == 2 for node in crash.nodes(ast.List)):
        return f"{hint} Write a cell as a tuple: (x, y), not [x, y]."
    return f"{hint} That works only for one cell at a time, as a tuple."


def _array_as_test(crash: _Crash) -> str:
    hint = "This line tests a whole array, but `if`, `and` and `or` need one truth value."
    if any(isinstance(node, ast.For | ast.comprehension) for node in crash.function):
        return hint
    return f"{hint} To test every cell at once, write `(a == 3) | (b == 2)`."


def _out_of_range(crash: _Crash) -> str | None:
    if not isinstance(crash.evidence.runner.exercise, GridExercise):
        return None
    names = (name for node in crash.nodes(ast.Subscript) for name in ast.walk(node.slice))
    indices = sorted({_text(name) for name in names if crash.holds(name, int)})
    values = "".join(f"`{name}` is {crash.frame.variables[name]}, " for name in indices)
    width, height = crash.evidence.failure.case.size
    return (
        "An index on this line is past the end of a list or an array. "
        f"Here {values}{'and ' * bool(values)}the grid has {height} rows of {width}."
    )


# A pattern for the exception's type and message, and what explains it.
_BY_MESSAGE: dict[str, Callable[[_Crash], str | None]] = {
    "UnboundLocalError": _unset,
    "KeyError": _missing_key,
    "IndexError": _out_of_range,
    "RuntimeError: .* during iteration": lambda _: (
        "It updates a collection in place while looping over it. "
        "Leave the old one as it is, and put the answer in a new one."
    ),
    "AttributeError: 'dict' object has no attribute '(add|discard|union)'": _dictionary_as_set,
    "AttributeError: '(set' .* '(append|extend)|list' .* 'add)'": _set_or_list,
    r"TypeError: .*(add|append)\(\) takes exactly one argument \(2 given": lambda _: (
        "A cell is one tuple, so it needs brackets of its own inside the call: `((x, y))`."
    ),
    "TypeError: .*unhashable type: 'list'": _list_as_key,
    "TypeError: 'set' object is not subscriptable": _indexed_set,
    "TypeError: 'int' object is not iterable": _loop_over_number,
    "TypeError: .* object is not callable": _hidden_function,
    "(TypeError|AttributeError): .*method'": _method_not_called,
    "(TypeError|AttributeError): .*NoneType": _none,
    "ValueError: The truth value of an array": _array_as_test,
}
