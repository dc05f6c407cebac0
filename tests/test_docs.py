"""The manual is true: its examples run, its links lead somewhere, and it names all of the API."""

import ast
import doctest
import inspect
import os
import re
import runpy
from pathlib import Path

import anywidget
import pytest

import sparselife as sl
from sparselife.core.tally import step

pytestmark = pytest.mark.native

ROOT = Path(__file__).parents[1]
MANUAL = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
REFERENCE = ROOT / "docs" / "api.md"
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
API = runpy.run_path(str(REFERENCE.with_suffix(".py")))
ENTRIES = [entry for owner in API["entries"]() for entry in (owner, *owner.members)]


def examples(path, language="python"):
    return [code for kind, code in FENCED.findall(path.read_text("utf-8")) if kind == language]


def prose(path):
    return FENCED.sub("", path.read_text("utf-8"))


def promised_value(line):
    """`[value]` if the line's comment is one, as in `# True` or `# True: once round`."""
    comment = line.partition("  # ")[2]
    for text in (comment, comment.partition(": ")[0]):
        try:
            return [ast.literal_eval(text)]
        except (SyntaxError, ValueError):
            continue
    return []


@pytest.fixture
def empty_folder(tmp_path, monkeypatch):
    """Runs an example where it can write files, and puts back the settings that it changes."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(os, "environ", os.environ.copy())
    budget = sl.memory_budget()
    yield
    sl.set_memory_budget(budget)


@pytest.mark.usefixtures("empty_folder")
@pytest.mark.parametrize("path", [*filter(examples, MANUAL)], ids=lambda path: path.name)
def test_examples_run_and_give_the_values_in_their_comments(path):
    names = {"step": step}  # The student's function, which the manual does not give away.
    for code in examples(path):
        for statement in ast.parse(code).body:
            line = code.splitlines()[statement.end_lineno - 1]
            if isinstance(statement, ast.Expr) and (promised := promised_value(line)):
                assert [eval(ast.unparse(statement), names)] == promised, line
            else:
                exec(ast.unparse(statement), names)


@pytest.mark.parametrize("path", MANUAL, ids=lambda path: path.name)
def test_links_lead_to_a_file_and_a_heading(path):
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(path)):
        file, _, anchor = link.partition("#")
        target = path.parent / file if file else path
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", prose(target).lower(), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", words).replace(" ", "-") for words in headings]
            assert anchor in anchors, link


def test_the_readme_lists_every_page():
    assert [path.name for path in MANUAL[1:] if f"(docs/{path.name})" not in prose(MANUAL[0])] == []


def test_the_reference_is_what_the_docstrings_say():
    is_fresh = API["page"]() == REFERENCE.read_text("utf-8")
    assert is_fresh, "docs/api.md is stale. Run `.venv/bin/python docs/api.py` and commit it."


def test_everything_in_the_reference_is_described():
    text = REFERENCE.read_text("utf-8")
    assert re.findall(r"^\| `(\w+)` \| +\|$", text, re.MULTILINE) == []
    bare_heading = r"^#+ `(.+)`\n\n(?:```py\n[^`]+```\n\n?)?(?:[#|]|\Z)"
    assert re.findall(bare_heading, text, re.MULTILINE) == []


@pytest.mark.usefixtures("empty_folder")
@pytest.mark.parametrize(
    "entry", [entry for entry in ENTRIES if ">>>" in entry.docstring], ids=lambda entry: entry.name
)
def test_the_examples_in_a_docstring_give_what_they_show(entry):
    test = doctest.DocTestParser().get_doctest(entry.docstring, {"sl": sl}, entry.name, None, 0)
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    failures = []
    result = doctest.DocTestRunner(verbose=False, optionflags=flags).run(test, out=failures.append)
    assert result.attempted > 0
    assert result.failed == 0, "".join(failures)


def gaps(entry):
    """What a NumPy-style docstring lacks, or has too much of, for its function."""
    sections = API["sections"](entry.docstring)
    found = [] if ">>>" in sections.get("Examples", "") else ["no example"]
    if not entry.function:
        return found
    signature = inspect.signature(entry.function)
    taken = {name for name in signature.parameters if name not in ("self", "cls")}
    described = {
        name.strip(" *")
        for title in ("Parameters", "Other Parameters")
        for names, _, words in API["fields"](sections.get(title, ""))
        for name in names.split(",")
        if words
    }
    found += [f"{name} is not described" for name in sorted(taken - described)]
    if not any(one.kind == one.VAR_KEYWORD for one in signature.parameters.values()):
        found += [f"{name} is not a parameter" for name in sorted(described - taken)]
    is_constructor = entry.function.__name__ in ("__init__", "__new__")
    has_result = not is_constructor and signature.return_annotation not in (None, "None")
    if has_result and not (sections.get("Returns") or sections.get("Yields")):
        found.append("the result is not described")
    return found


@pytest.mark.parametrize(
    "entry",
    [entry for entry in ENTRIES if entry.function or "." not in entry.name],
    ids=lambda entry: entry.name,
)
def test_a_docstring_gives_the_parameters_the_result_and_an_example(entry):
    assert gaps(entry) == []


def test_the_gaps_in_a_docstring_are_found():
    def moved(dx, dy) -> int: ...

    docstring = "Move.\n\nParameters\n----------\ndx, dz : int\n    How far.\ndy : int"
    assert gaps(API["Entry"]("moved", moved, docstring)) == [
        "no example",
        "dy is not described",
        "dz is not a parameter",
        "the result is not described",
    ]


def test_a_docstring_becomes_markdown():
    docstring = """Add cells.

Parameters
----------
x, y : int
    The corner,
    with y up.

    Any size.
**options
    More.

Raises
------
ValueError
    If it is off the grid.

Examples
--------
One cell:

>>> 1 + 1
2"""
    assert list(API["_description"](API["Entry"]("paste", None, docstring), "paste")) == [
        "Add cells.",
        "**Parameters**",
        "- `x, y` (`int`): The corner,\n  with y up.\n\n  Any size.\n- `**options`: More.",
        "**Raises**",
        "- `ValueError`: If it is off the grid.",
        "**Examples**",
        "One cell:\n\n```pycon\n>>> 1 + 1\n2\n```",
    ]


def test_every_public_name_is_in_the_reference_and_the_main_ones_in_a_guide():
    life = sl.Life(rule="B3/S23:T8,8")
    values = [life.cells, life.rule, life.rule.grid, life.embed()]
    values += [sl.trace([]), sl.check(step, stage="expand"), sl.worksheet(1, seed=0)]
    main = {*sl.__all__, *set(dir(sl.Life)) - set(dir(anywidget.AnyWidget))}
    public = {name for name in main.union(*map(dir, values)) if not name.startswith("_")}
    listed = re.findall(r"^(?:#+|\|) `(?:\w+\.)?(\w+)`", prose(REFERENCE), re.MULTILINE)
    unlisted = sorted(public - set(listed))
    assert unlisted == [], "docs/api.py misses these, or has not been run"
    # What docs/api.py writes has every name, and so does not count.
    text = "\n".join(path.read_text("utf-8").partition("<!-- docs/api.py")[0] for path in MANUAL)
    code = [body for _, body in FENCED.findall(text)] + re.findall(r"`(.+?)`", FENCED.sub("", text))
    unmentioned = sorted(public & main - set(re.findall(r"\w+", " ".join(code))))
    assert not unmentioned, f"No guide mentions {unmentioned}."
