"""Fixtures for tests that need a browser, and settings that make every run the same."""

from contextlib import ExitStack
from itertools import count

import pytest
from support.browser import NO_CHROMIUM, find_chromium, launch_browser
from support.lab import LabServer, Notebook

pytest_plugins = ["support.marks"]


def pytest_collection_modifyitems(items):
    """Slow files go first, so that the workers finish together."""
    order = {"platforms": 0, "hosts": 1, "tests": 2, "browser": 3}
    items.sort(key=lambda item: order.get(item.path.parent.name, len(order)))


@pytest.fixture(scope="session")
def browser():
    if find_chromium() is None:
        pytest.skip(NO_CHROMIUM)
    with launch_browser() as browser:
        yield browser


@pytest.fixture
def page(browser):
    """A blank page, with no Jupyter behind it."""
    with browser.new_context() as context:
        yield context.new_page()


@pytest.fixture
def open_page(browser, tmp_path):
    """`open_page(life, **context_options)` saves a board and opens it from file://.

    It returns the Playwright page once the board is drawn. An uncaught error fails the test.
    """
    numbers, errors = count(), []

    def open_page(life, **context_options):
        path = tmp_path / f"board-{next(numbers)}.html"
        life.save(path)
        page = stack.enter_context(browser.new_context(**context_options)).new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(path.as_uri())
        page.locator("canvas[aria-label='Life board'][width]").first.wait_for()
        return page

    with ExitStack() as stack:
        yield open_page
    assert errors == []


@pytest.fixture(scope="session")
def lab_server():
    """One JupyterLab for all the tests that a worker runs."""
    with LabServer() as server:
        yield server


@pytest.fixture(scope="session")
def common_notebook(browser, lab_server):
    """One notebook and kernel for all the tests that need no options, through `with_cells`."""
    with Notebook(browser, lab_server, [""]) as notebook:
        yield notebook


@pytest.fixture
def use_notebook(common_notebook):
    """`use_notebook(cells)` gives the common notebook, which is quicker than opening another."""
    with ExitStack() as stack:
        yield lambda cells: stack.enter_context(common_notebook.with_cells(cells))


@pytest.fixture
def open_notebook(browser, lab_server):
    """`open_notebook(cells, **options)` opens a `Notebook`, whose kernel ends with the test."""
    with ExitStack() as stack:
        yield lambda cells, **options: stack.enter_context(
            Notebook(browser, lab_server, cells, **options)
        )
