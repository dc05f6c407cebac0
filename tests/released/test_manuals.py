"""A program that follows a release's manual keeps working. See record.py."""

import os
import time

import pytest
from released import manual
from released.record import TESTS, entries

import sparselife as sl

# Each deliberate break: the name or statement that a failure shows, and the words in CHANGELOG.md
# that give its upgrade step.
BREAKS = {}

PROMISES = entries("manual")


@pytest.fixture(autouse=True)
def _readers_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    monkeypatch.setattr(os, "environ", os.environ.copy())


@pytest.mark.parametrize(
    ("section", "key", "promised"),
    [pytest.param(*entry[1:], id=" ".join(entry[:3])[:70]) for entry in PROMISES],
)
def test_what_the_manual_showed(section, key, promised):
    broken = dict(manual.broken(section, key, promised))
    assert {name: why for name, why in broken.items() if name not in BREAKS} == {}


def test_each_deliberate_break_is_in_the_changelog():
    changelog = " ".join((TESTS.parent / "CHANGELOG.md").read_text("utf-8").split())
    assert [words for words in BREAKS.values() if words not in changelog] == []
    versions = {version for version, *_ in PROMISES}
    assert versions >= {"0.1.0", "0.2.0"}
    newest = "Unreleased" if "dev" in sl.__version__ else sl.__version__
    assert [name for name in {*versions, newest} if f"## {name} " not in changelog] == []


@pytest.mark.parametrize(
    ("section", "key", "promised", "name"),
    [
        ("names", "evolve", {"sl.develop": None}, "sl.develop"),
        ("names", "Life", {"Life.colour": None}, "Life.colour"),
        ("names", "Life", {"Life.step": [["count", "POSITIONAL_OR_KEYWORD", "1"]]}, "Life.step"),
        ("examples", "guide.md", [["len(sl.Pattern('block'))", "5"]], "len(sl.Pattern('block'))"),
        ("examples", "guide.md", [["print('block')", "boat"]], "print('block')"),
        ("examples", "guide.md", [["sl.Rule('B9')", None]], "sl.Rule('B9')"),
        ("flags", "run", ["--rule", "--law"], "sparselife run --law"),
        ("commands", "run block", {"prints": "", "writes": []}, "sparselife run block"),
    ],
)
def test_each_kind_of_broken_promise_is_noticed(section, key, promised, name):
    assert list(dict(manual.broken(section, key, promised))) == [name]


@pytest.mark.parametrize(
    ("present", "expected"),
    [
        (lambda a, b=1, new=0, *, also=0, c=2, **more: 0, []),
        (lambda a, b=1, *, c=2: 0, ["more is gone"]),
        (lambda a, b=1, **more: 0, ["c is gone"]),
        (lambda a, new=0, b=1, *, c=2, **more: 0, ["b has moved"]),
        (lambda a, *, b=1, c=2, **more: 0, ["b is KEYWORD_ONLY"]),
        (lambda a, b=1, *, c=3, **more: 0, ["c has another default"]),
        (lambda a, b=1, *, c=2, new, **more: 0, ["new is new and required"]),
    ],
)
def test_each_change_of_parameters_is_noticed(present, expected):
    promised = manual.parameters(lambda a, b=1, *, c=2, **more: 0)
    assert list(manual.misfits(promised, manual.parameters(present))) == expected
