"""What a user prints is ASCII. On Windows a pipe has a code page, and each lacks other signs."""

import ast
from pathlib import Path

import pytest

import sparselife

PACKAGE = Path(sparselife.__file__).parent
ONLY_HTML = {"cards.py", "report_card.py", "trace_figure.py"}


def strings_in(path):
    """Every string but the docstrings."""
    nodes = list(ast.walk(ast.parse(path.read_bytes())))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    constants = (n.value for n in nodes if isinstance(n, ast.Constant) and n not in docstrings)
    return [value for value in constants if isinstance(value, str)]


@pytest.mark.parametrize("package", ["analysis", "checker", "cli", "tracing"])
def test_the_words_of_results_and_commands_are_ascii(package):
    paths = [path for path in (PACKAGE / package).rglob("*.py") if path.name not in ONLY_HTML]
    strings = [(path.name, text) for path in paths for text in strings_in(path)]
    assert len(strings) > 20
    assert [(name, text) for name, text in strings if not text.isascii()] == []


def test_patterns_rules_and_boards_are_ascii():
    rules = [sparselife.Rule(text) for text in ("Life", "B2-a/S12", "B0/S8", "B3/S23:T8,8")]
    patterns = [*sparselife.library.values(), sparselife.soup(300, 300, seed=1)]
    for shown in (*rules, *patterns, sparselife.library, sparselife.Life("glider")):
        assert f"{shown} {shown!r}".isascii()
