"""Programs written for a release keep working, and its files open whole. See record.py."""

import json

import pytest
from released import record

import sparselife as sl

RELEASES = {
    path.parent.name: json.loads(path.read_bytes())
    for path in sorted(record.RECORDS.glob("*/record.json"))
}


def each(section):
    cases = [
        pytest.param(key, value, id=f"{version} {key[:60]}")
        for version, release in RELEASES.items()
        for key, value in release[section].items()
    ]
    assert cases
    return pytest.mark.parametrize(("key", "then"), cases)


def breaks(then, now):
    """Why a call that fitted the parameters `then` may not fit those `now`."""
    places = {name: (index, kind, default) for index, (name, kind, default) in enumerate(now)}
    kinds = {kind for _, kind, _ in now}
    for index, (name, kind, default) in enumerate(then):
        if kind.startswith("VAR_"):
            if kind not in kinds:
                yield f"{name} is gone"
        elif name not in places:
            yield f"{name} is gone"
        else:
            new_index, new_kind, new_default = places.pop(name)
            if new_kind not in (kind, "POSITIONAL_OR_KEYWORD"):
                yield f"{name} is now {new_kind}"
            if kind != "KEYWORD_ONLY" and new_index != index:
                yield f"{name} has moved"
            if default not in (None, new_default):
                yield f"{name} has another default"
    for name, (_, kind, default) in places.items():
        if default is None and not kind.startswith("VAR_"):
            yield f"{name} is new and required"


@pytest.mark.parametrize(
    ("now", "expected"),
    [
        (lambda a, b=1, new=0, *, also=0, c=2, **more: 0, []),
        (lambda a, b=1, *, c=2: 0, ["more is gone"]),
        (lambda a, b=1, **more: 0, ["c is gone"]),
        (lambda a, new=0, b=1, *, c=2, **more: 0, ["b has moved"]),
        (lambda a, *, b=1, c=2, **more: 0, ["b is now KEYWORD_ONLY"]),
        (lambda a, b=1, *, c=3, **more: 0, ["c has another default"]),
        (lambda a, b=1, *, c=2, new, **more: 0, ["new is new and required"]),
    ],
)
def test_each_kind_of_break_is_noticed(now, expected):
    then = record.parameters(lambda a, b=1, *, c=2, **more: 0)
    assert list(breaks(then, record.parameters(now))) == expected


def test_names():
    for release in RELEASES.values():
        assert set(release["names"]) <= {name for name in sl.__all__ if hasattr(sl, name)}


@each("functions")
def test_parameters(key, then):
    assert list(breaks(then, record.signature(key))) == []


@each("objects")
def test_members_traits_and_operators(key, then):
    now = record.interface(record.evaluate(key))
    for part in ("attributes", "methods", "traits", "operators", "bases"):
        assert set(then[part]) - set(now[part]) == set(), part
    for name, parameters in then["methods"].items():
        assert list(breaks(parameters, now["methods"][name])) == [], name
    for name, trait in then["traits"].items():
        assert now["traits"][name]["default"] == trait["default"], name
        assert now["traits"][name]["writable"] >= trait["writable"], name


@each("expressions")
def test_expressions(key, then, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert record.as_json(record.evaluate(key)) == then


@each("flags")
def test_flags(key, then):
    assert set(then) <= set(record.flags(key))


@each("commands")
def test_commands(key, then, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert record.printed_by(key) == then
    assert [path.name for path in tmp_path.iterdir()] == [w for w in key.split() if w[:2] == "a."]


def test_library():
    for release in RELEASES.values():
        populations = {name: sl.library[name].population for name in release["library"]}
        assert populations == release["library"]


@each("rules")
def test_rule_bytes(key, then):
    assert str(sl.Rule(bytes.fromhex(key))) == then
    assert bytes(sl.Rule(then)).hex() == key


@pytest.mark.parametrize("version", RELEASES)
def test_saved_files_open_whole(version):
    files = RELEASES[version]["files"]
    assert {
        name: record.contents(sl.read(record.RECORDS / version / name)) for name in files
    } == files
