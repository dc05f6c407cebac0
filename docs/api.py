"""Writes the reference in api.md from the docstrings: `.venv/bin/python docs/api.py`."""

import ast
import inspect
import re
import textwrap
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from traitlets import TraitType

import sparselife as sl
from sparselife.core.grid import Grid
from sparselife.export.pages.embed import Embed

PAGE = Path(__file__).with_name("api.md")
MARKER = "<!-- docs/api.py writes the rest of this page from the docstrings. -->\n"
# Classes that a caller is handed, but has no need to name.
UNEXPORTED = [Grid, Embed]
_WIDTH = 100
_LISTS = {"Parameters", "Other Parameters", "Attributes", "Returns", "Yields", "Raises", "Warns"}


class Entry(NamedTuple):
    name: str
    function: Callable[..., Any] | None
    docstring: str
    members: tuple["Entry", ...] = ()


def page() -> str:
    """The page as it should be: its own opening, and then the reference."""
    opening, _ = PAGE.read_text("utf-8").split(MARKER)
    return opening + MARKER + "\n" + "\n\n".join(filter(None, _blocks())) + "\n"


def entries() -> Iterator[Entry]:
    """Every public name, with each class followed by its members."""
    exported = {name: getattr(sl, name) for name in sl.__all__ if not name.startswith("_")}
    for name, value in (exported | {kind.__name__: kind for kind in UNEXPORTED}).items():
        function = value if inspect.isfunction(value) else None
        if name in exported and inspect.isclass(value):
            function = _constructor(value)
        members = _members(value) if inspect.isclass(value) else ()
        yield Entry(
            name,
            function,
            inspect.cleandoc(value.__doc__ or ""),
            tuple(Entry(f"{name}.{member}", *rest) for member, *rest in members),
        )


def sections(docstring: str) -> dict[str, str]:
    """A NumPy-style docstring's text under each heading. The summary is under ""."""
    parts = ["", *re.split(r"^(\w[\w ]*)\n-{3,}$", docstring, flags=re.MULTILINE)]
    return {title: text.strip("\n") for title, text in zip(parts[::2], parts[1::2], strict=True)}


def fields(text: str) -> Iterator[tuple[str, str, str]]:
    """The name, type and description of each item in a section such as Parameters."""
    for head, body in re.findall(r"^(\S.*)((?:\n(?: .*)?$)*)", text, re.MULTILINE):
        name, _, kind = head.partition(" : ")
        yield name.replace("\\*", "*"), kind, textwrap.dedent(body).strip()


def _blocks() -> Iterator[str]:
    for entry in entries():
        yield f"## `{entry.name}`"
        yield from _description(entry, f"sl.{entry.name}")
        if rows := [member for member in entry.members if _fits_a_row(member)]:
            yield "\n".join(["| attribute | meaning |", "| --- | --- |", *map(_row, rows)])
        for member in entry.members:
            if member not in rows:
                yield f"### `{member.name}`"
                yield from _description(member, member.name.partition(".")[2])


def _fits_a_row(member: Entry) -> bool:
    return not member.function and "\n\n" not in member.docstring


def _description(entry: Entry, called: str) -> Iterator[str]:
    if entry.function:
        yield _signature(called, entry.function)
    for title, text in sections(entry.docstring).items():
        if title:
            yield f"**{title}**"
        if title in _LISTS:
            yield "\n".join(_item(*field) for field in fields(text))
        else:
            yield _prose(text)


def _item(name: str, kind: str, words: str) -> str:
    head = f"- `{name}`" + (f" (`{kind}`)" if kind else "")
    return f"{head}: {textwrap.indent(_prose(words), '  ').lstrip()}" if words else head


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
                words = value.help or words
            yield (
                name,
                value if inspect.isfunction(value) or inspect.ismethod(value) else None,
                inspect.cleandoc(words),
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
                is_text = isinstance(following, ast.Expr) and isinstance(
                    following.value, ast.Constant
                )
                words = ast.literal_eval(following.value) if is_text else ""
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


def _prose(text: str) -> str:
    """The text with each example fenced. An example ends at a blank line, as in doctest."""
    return re.sub(r"^>>>.*(?:\n.+)*", r"```pycon\n\g<0>\n```", text, flags=re.MULTILINE)


def _row(attribute: Entry) -> str:
    words = " ".join(attribute.docstring.split()).replace("|", "\\|")
    return f"| `{attribute.name.partition('.')[2]}` | {words} |"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8", newline="\n")
