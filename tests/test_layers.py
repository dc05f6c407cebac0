"""Imports point down the layers of docs/architecture.md."""

import ast
from pathlib import Path

import sparselife

PACKAGE = Path(sparselife.__file__).parent
LAYERS = ["core", "engines", "formats", "analysis", "board", "teaching", "export", "widget", "cli"]
WIDGET_LIBRARIES = {"anywidget", "ipywidgets", "traitlets"}
# Their classes' conveniences, such as `save`, delegate upwards with a local import.
DELEGATING = {"core/pattern.py", "core/rule.py", "teaching/report.py", "teaching/trace.py"}


def imported_by(node):
    if isinstance(node, ast.ImportFrom):
        return [f"{node.module}.{alias.name}" for alias in node.names]
    return [alias.name for alias in node.names] if isinstance(node, ast.Import) else []


def layer_of(module):
    package, name, *_ = *module.split("."), None
    if package in WIDGET_LIBRARIES:
        return LAYERS.index("widget")
    return LAYERS.index(name) if package == "sparselife" else 0


def test_no_module_imports_from_a_layer_above_its_own():
    upward = set()
    for own, layer in enumerate(LAYERS[:-1]):
        for path in (PACKAGE / layer).rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_bytes())):
                if any(layer_of(module) > own for module in imported_by(node)):
                    where = "local" if node.col_offset else "top"
                    upward.add((path.relative_to(PACKAGE).as_posix(), where))
    assert upward == {(file, "local") for file in DELEGATING}
