"""The files that a notebook or a module names, found by reading it and never by running it."""

import ast
import re
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice, product
from urllib.parse import unquote

from IPython.core.inputtransformer2 import TransformerManager

UNKNOWN = "*"
"""Stands for a part of a path that only running the code would give."""

_MAX_VALUES, _MAX_LENGTH = 100, 1000
_LINK = re.compile(
    r"""\]\(\s*(?:<([^>]+)>|([^\s)]+))|^\[.+?\]:\s*(\S+)|\b(?:src|href)=["']([^"']+)""", re.M
)
_KEEP_IN_TEXT = re.compile(r"""\bkeep\s*=\s*["']([^"']+)""")
_QUOTED = re.compile(r"""["']([^"'\n]+)["']""")
# Calls whose arguments are written or shown, and not read.
_OUTPUT_CALLS = re.compile(r"print|save\w*|to_\w+|write\w*")
_PATH_CALLS = ("Path", "PurePath", "str", "join")


@dataclass
class Mentions:
    """Paths from the notebook's folder."""

    inputs: set[str] = field(default_factory=set)
    """What its code reads, or its text shows or links to. Most are not files at all."""
    modules: set[str] = field(default_factory=set)
    """What it imports, with no extension."""
    kept: set[str] = field(default_factory=set)
    """Where its boards save. These may hold UNKNOWN, as may `keys`."""
    keys: set[str] = field(default_factory=set)
    """Where it saves a worksheet's key."""


def mentions(code: Iterable[str], prose: Iterable[str] = ()) -> Mentions:
    found = Mentions()
    for text in prose:
        links = ("".join(groups) for groups in _LINK.findall(text))
        found.inputs.update(unquote(re.split("[#?]", link)[0]) for link in links)
        found.kept.update(_KEEP_IN_TEXT.findall(text))
    statements: list[ast.stmt] = []
    for source in code:
        found.kept.update(_KEEP_IN_TEXT.findall(source))
        if tree := _parsed(source):
            statements += tree.body
        else:  # An exercise with blanks to fill in.
            found.inputs.update(_QUOTED.findall(re.sub("#.*", "", source)))
            if re.search(r"""\bkeep\s*=\s*[^\s"'=]""", source):
                found.kept.add(UNKNOWN)
    _Reader(found, ast.Module(statements, [])).read()
    return found


def _parsed(source: str) -> ast.Module | None:
    source = re.sub(r"\A\s*%%(time|timeit|capture)\b.*", "", source)
    try:
        with warnings.catch_warnings(action="ignore"):  # Such as of an invalid escape.
            return ast.parse(TransformerManager().transform_cell(source))  # type: ignore[no-untyped-call]
    except (SyntaxError, ValueError, RecursionError):
        return None


class _Reader:
    def __init__(self, found: Mentions, tree: ast.Module) -> None:
        self._found, self._tree = found, tree
        self._variables: dict[str, set[str]] = {}
        """All that each may hold. What a loop or a call gives it is UNKNOWN."""
        assigned: dict[ast.AST, ast.expr] = {}
        for node in ast.walk(tree):
            if isinstance(node, ast.Assign):
                assigned |= dict.fromkeys(node.targets, node.value)
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                texts = self._texts(assigned.get(node))
                self._variables.setdefault(node.id, set()).update(texts)
            elif isinstance(node, ast.arg):
                self._variables.setdefault(node.arg, set()).add(UNKNOWN)

    def read(self) -> None:
        unread: set[ast.AST] = set()
        for node in ast.walk(self._tree):  # A node comes before its parts.
            match node:
                case ast.Import(names=names):
                    self._found.modules.update(name.name.replace(".", "/") for name in names)
                case ast.ImportFrom(module=module, names=names):
                    package = (module or ".").replace(".", "/").lstrip("/") or "."
                    self._found.modules.update([package, *(f"{package}/{n.name}" for n in names)])
                case ast.keyword(arg="keep", value=value):
                    self._found.kept.update(self._texts(value))
                case ast.Dict(keys=keys, values=values):
                    for key, value in zip(keys, values, strict=True):
                        if isinstance(key, ast.Constant) and key.value == "keep":
                            self._found.kept.update(self._texts(value))
                case ast.Call():
                    unread.update(self._outputs(node))
                case ast.Assign(value=value, targets=[ast.Name()]) | ast.Expr(value=value):
                    if self._is_known(value):  # It counts where the variable is used.
                        unread.update(ast.walk(value))
            if isinstance(node, ast.expr) and node not in unread and not _is_assigned(node):
                self._found.inputs.update(self._texts(node))
                if self._is_known(node):  # A part of a path is not a path.
                    unread.update(ast.walk(node))

    def _is_known(self, node: ast.expr) -> bool:
        return not any(UNKNOWN in text for text in self._texts(node))

    def _outputs(self, call: ast.Call) -> Iterator[ast.AST]:
        name, arguments = _name(call), [*call.args, *(each.value for each in call.keywords)]
        if name == "save_key":
            self._found.keys.update(text for each in arguments for text in self._texts(each))
        modes = {text[:1] for each in arguments[1:2] for text in self._texts(each)}
        if _OUTPUT_CALLS.fullmatch(name) or (name == "open" and modes & set("wax")):
            for argument in arguments:
                calls = (each for each in ast.walk(argument) if isinstance(each, ast.Call))
                if all(_name(each) in _PATH_CALLS for each in calls):
                    yield from ast.walk(argument)

    def _texts(self, node: ast.expr | None) -> set[str]:
        """The paths that an expression may give."""
        separator = ""
        match node:
            case ast.Constant(value=value):
                return {str(value)}
            case ast.Name(id=name) if name in self._variables:
                return self._variables[name]
            case ast.FormattedValue(value=value, format_spec=None):
                return self._texts(value)
            case ast.JoinedStr(values=parts):
                pass
            case ast.BinOp(op=ast.Add() | ast.Div() as operator):
                parts, separator = [node.left, node.right], "/" * isinstance(operator, ast.Div)
            case ast.Call(args=parts) if _name(node) in _PATH_CALLS:
                separator = "/"
            case _:
                return {UNKNOWN}
        choices = product(*(self._texts(part) for part in parts))
        texts = [separator.join(choice) for choice in islice(choices, _MAX_VALUES)]
        is_few = len(texts) < _MAX_VALUES and all(len(text) < _MAX_LENGTH for text in texts)
        return set(texts) if is_few else {UNKNOWN}


def _name(call: ast.Call) -> str:
    return getattr(call.func, "attr", None) or getattr(call.func, "id", "")


def _is_assigned(node: ast.expr) -> bool:
    return isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
