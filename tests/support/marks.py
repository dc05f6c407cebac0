"""A pytest plugin for leaving tests out by `-m`, so that a skip is still a failure.

The marks are listed in pyproject.toml. Some are set here, from what a test uses.
"""

import os
from collections import Counter

import pytest
from support.corpus import needs_corpus
from support.examples import use_by_default
from support.golly import needs_bgolly, needs_patterns
from support.node import needs_node

BROWSER_FIXTURES = {"browser", "page", "lab_server"}
EXTERNAL = [needs.mark for needs in (needs_bgolly, needs_patterns, needs_node, needs_corpus)]
# These import Numba, so Pyodide cannot even collect them.
NATIVE_FILES = ["engines/test_fast.py"]

_cases = Counter()

use_by_default()


def pytest_itemcollected(item):
    if BROWSER_FIXTURES.intersection(item.fixturenames):
        item.add_marker("browser")
    if any(mark in EXTERNAL for mark in item.iter_markers()):
        item.add_marker("external")
    if any(map(item.path.match, NATIVE_FILES)):
        item.add_marker("native")
    function = item.nodeid.partition("[")[0]
    _cases[function] += 1
    if _cases[function] > 2:
        item.add_marker("further_case")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if os.name == "nt":
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("posix")])
        items[:] = [item for item in items if not item.get_closest_marker("posix")]
