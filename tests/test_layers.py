"""Imports point down the layers of docs/architecture.md, and never in a circle."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import sparselife

PACKAGE = Path(sparselife.__file__).parent
LAYERS = [
    *("core", "engines", "formats", "analysis", "board"),
    *("figures", "tracing", "checker", "export", "widget", "cli"),
]
WIDGET_LIBRARIES = {"anywidget", "ipywidgets", "traitlets"}
# Their classes' conveniences, such as `save`, delegate upwards with a local import.
CONVENIENT = {"sparselife.core.pattern", "sparselife.core.rule"}
DELEGATING = CONVENIENT | {"sparselife.analysis.search", "sparselife.analysis.survey"}
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}


def imports(module):
    """Each module that it imports, and how: "top", "local" or, if only for type hints, "types"."""
    tree = ast.parse(MODULES[module].read_bytes())
    guards = (node for node in tree.body if isinstance(node, ast.If))
    guards = (node for node in guards if ast.unparse(node.test) == "TYPE_CHECKING")
    for_types = {node for guard in guards for node in guard.body}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            how = "types" if node in for_types else "local" if node.col_offset else "top"
            for alias in node.names:
                if isinstance(node, ast.Import):
                    yield alias.name, how
                else:
                    submodule = f"{node.module}.{alias.name}"
                    yield submodule if submodule in MODULES else node.module, how


def layer_of(module):
    package, name, *_ = *module.split("."), "cli"  # `sparselife` itself is above all the rest.
    if package in WIDGET_LIBRARIES:
        return LAYERS.index("widget")
    return LAYERS.index("cli" if name == "__main__" else name) if package == "sparselife" else 0


def test_no_module_imports_from_a_layer_above_its_own():
    upward = {
        (module, how)
        for module in MODULES
        for imported, how in imports(module)
        if layer_of(imported) > layer_of(module)
    }
    assert upward == {(module, "local") for module in DELEGATING}


def test_no_modules_import_each_other_in_a_circle():
    """Not even for type hints, or inside a function."""
    graph = {
        module: {
            imported
            for imported, how in imports(module)
            if not (how == "local" and module in CONVENIENT)
        }
        for module in MODULES
    }
    order = list(TopologicalSorter(graph).static_order())  # Its CycleError names the circle.
    assert order.index("sparselife.board.session") < order.index("sparselife.widget.life")


def test_each_convenience_is_an_import_and_one_statement():
    lengths = [
        sum(not isinstance(line, ast.ImportFrom) for line in node.body)
        - bool(ast.get_docstring(node))
        for module in DELEGATING
        for node in ast.walk(ast.parse(MODULES[module].read_bytes()))
        if isinstance(node, ast.FunctionDef)
        and any(isinstance(line, ast.ImportFrom) for line in node.body)
    ]
    assert set(lengths) == {1}
