import secrets

import pytest
from support.lab import TIMEOUT


@pytest.fixture
def page(page):
    """As patient as a notebook's page, since these hosts take as long to load."""
    page.set_default_timeout(TIMEOUT * 1000)
    return page


@pytest.fixture
def served(lab_server):
    """A name for a notebook on the shared server. Kernels that the test starts end with it."""
    before = {kernel["id"] for kernel in lab_server.request("GET", "api/kernels")}
    yield f"{secrets.token_hex(4)}.ipynb"
    for kernel in lab_server.request("GET", "api/kernels"):
        if kernel["id"] not in before:
            lab_server.request("DELETE", f"api/kernels/{kernel['id']}")
