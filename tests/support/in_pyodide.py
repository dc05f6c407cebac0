"""The pytest plugin that takes conftest.py's place under Pyodide. See hosts/test_pyodide.py."""

from support.corpus import needs_corpus
from support.examples import use_by_default
from support.golly import needs_bgolly
from support.node import needs_node

use_by_default()


def pytest_configure(config):
    config.addinivalue_line("markers", "native: left out under Pyodide")


def pytest_collection_modifyitems(config, items):
    """Deselect what is marked or needs another program, so that a skip is still a failure."""
    outside = [needs_bgolly.mark, needs_node.mark, needs_corpus.mark]
    native = {
        item
        for item in items
        if "page" in item.fixturenames
        or any(mark.name == "native" or mark in outside for mark in item.iter_markers())
    }
    config.hook.pytest_deselected(items=list(native))
    items[:] = [item for item in items if item not in native]
