"""Writes the reference in api.md from the docstrings: `.venv/bin/python docs/api.py`."""

import ast
import inspect
import textwrap
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any

from traitlets import TraitType

import sparselife as sl
from sparselife.core.grid import Grid
from sparselife.export.pages.embed import Embed

PAGE = Path(__file__).with_name("api.md")
MARKER = "<!-- docs/api.py writes the rest of this page from the docstrings. -->\n"
# Classes that a caller is handed, but has no need to name.
UNEXPORTED = [Grid, Embed]
_WIDTH = 100


def page() -> str:
    """The page as it should be: its own opening, and then the reference."""
    opening, _ = PAGE.read_text("utf-8").split(MARKER)
    return opening + MARKER + "\n" + "\n\n".join(filter(None, _blocks())) + "\n"


def _blocks() -> Iterator[str]:
    exported = {name: getattr(sl, name) for name in sl.__all__}
    for name, value in (exported | {kind.__name__: kind for kind in UNEXPORTED}).items():
        yield f"## `{name}`"
        function = value if inspect.isfunction(value) else name in exported and _constructor(value)
        if function:
            yield _signature(f"sl.{name}", function)
        yield _prose(value.__doc__ or "")
        if inspect.isclass(value):
            yield from _class_blocks(value)


def _class_blocks(kind: type) -> Iterator[str]:
    members = list(_members(kind))
    if rows := [_row(name, words) for name, method, words in members if not method]:
        yield "\n".join(["| attribute | meaning |", "| --- | --- |", *rows])
    for name, method, words in members:
        if method:
            yield f"### `{kind.__name__}.{name}`"
            yield _signature(name, method)
            yield _prose(words)


def _members(kind: type) -> Iterator[tuple[str, Callable[..., Any] | None, str]]:
    """Each name, its function if it is a method, and its description, in the source's order."""
    seen = set()
    for owner in kind.__mro__:
        if not owner.__module__.startswith("sparselife."):
            continue
        for name, words in _declared(owner):
            inherited = any(hasattr(base, name) for base in kind.__mro__ if _is_widget_base(base))
            if name.startswith("_") or name in seen or inherited:
                continue
            seen.add(name)
            value = getattr(kind, name, None)
            if isinstance(value, TraitType):
                words = value.help
            yield (
                name,
                value if inspect.isfunction(value) or inspect.ismethod(value) else None,
                words,
            )


def _is_widget_base(base: type) -> bool:
    return base.__module__.startswith("anywidget.")


def _declared(kind: type) -> Iterator[tuple[str, str]]:
    """What a class's body defines. An attribute's docstring is the string after it."""
    for node, following in pairwise([*_tree(kind).body, None]):
        match node:
            case ast.FunctionDef(name=name):
                yield name, ast.get_docstring(node) or ""
            case ast.AnnAssign(target=ast.Name(id=name)) | ast.Assign(targets=[ast.Name(id=name)]):
                words = ast.literal_eval(following.value) if isinstance(following, ast.Expr) else ""
                yield name, words


def _constructor(value: object) -> Callable[..., Any] | None:
    """None for a class that only a function makes, such as `Trace`."""
    if not inspect.isclass(value) or hasattr(sl, value.__name__.lower()):
        return None
    written = dict(_declared(value))
    return next((getattr(value, name) for name in ("__new__", "__init__") if name in written), None)


def _signature(name: str, function: Callable[..., Any]) -> str:
    """Annotations as the source has them, since Python would spell out every alias."""
    node = _tree(function)
    parts: list[str] = []
    written = {arg.arg: arg.annotation for arg in ast.walk(node.args) if isinstance(arg, ast.arg)}
    for parameter in inspect.signature(function).parameters.values():
        if parameter.name in ("self", "cls"):
            continue
        stars = {"VAR_POSITIONAL": "*", "VAR_KEYWORD": "**"}.get(parameter.kind.name, "")
        if parameter.kind == parameter.KEYWORD_ONLY and not any(p[0] == "*" for p in parts):
            parts.append("*")
        default = "" if parameter.default is parameter.empty else f" = {parameter.default!r}"
        parts.append(f"{stars}{parameter.name}: {_annotation(written[parameter.name])}{default}")
    result = "" if node.name.startswith("__") else f" -> {_annotation(node.returns)}"
    text = f"{name}({', '.join(parts)}){result}"
    if len(text) > _WIDTH:
        text = "".join([f"{name}(\n", *(f"    {part},\n" for part in parts), f"){result}"])
    return f"```py\n{text}\n```"  # The tests run whatever is fenced as `python`.


def _annotation(node: Any) -> str:
    is_quoted = isinstance(node, ast.Constant) and isinstance(node.value, str)
    return node.value if is_quoted else ast.unparse(node)


def _tree(value: Any) -> Any:
    return ast.parse(textwrap.dedent(inspect.getsource(value))).body[0]


def _prose(docstring: str) -> str:
    paragraphs = inspect.cleandoc(docstring).split("\n\n")
    return "\n\n".join(f"```pycon\n{p}\n```" if p.startswith(">>>") else p for p in paragraphs)


def _row(name: str, words: str) -> str:
    return f"| `{name}` | " + " ".join(words.split()).replace("|", "\\|") + " |"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8", newline="\n")
