"""Compiled tiles are loaded while a large pattern is read or shown, ahead of its first run."""

import pytest

import sparselife as sl
from sparselife.engines import fast


@pytest.fixture
def loads(monkeypatch):
    names = []
    monkeypatch.delenv("SPARSELIFE_FAST", raising=False)
    monkeypatch.setattr(fast, "_MANY_CELLS", 100)
    monkeypatch.setattr(fast, "_load_in_background", names.append)
    return names


def test_when_a_large_text_is_read(loads):
    sl.parse("bo$2bo$3o!")
    assert loads == []
    sl.parse("ob" * 200 + "!")
    assert loads == [fast.TILES]


def test_when_a_large_board_is_shown(loads):
    small, large = sl.Life([(0, 0)]), sl.Life([(x, 0) for x in range(100)])
    small._repr_mimebundle_()
    assert loads == []
    large._repr_mimebundle_()
    assert loads == [fast.TILES]
