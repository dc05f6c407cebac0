"""identify and census, against what LifeWiki's files say of themselves."""

import re
from collections import Counter

import pytest
from support.corpus import corpus_files, needs_corpus
from support.dense import dense_evolve

import sparselife as sl

pytestmark = needs_corpus

# The figures in these files are of something that grows, and so never repeats.
GROWS = re.compile(r"gun|puffer|rake|stretcher|breeder", re.IGNORECASE)
# The files that disagree, with the period that they have.
DISAGREE = {
    "46p4h1v0_synth.rle": None,  # The stages of a synthesis, side by side.
    "p5reflectorwithgliders.rle": None,  # It states the reflector's period; the gliders fly off.
    "period1114oscillators.rle": None,  # A collection, whose period of 12,012 is past the budget.
    "period7and8oscillators.rle": 56,  # A collection.
    "period9and10oscillators.rle": 90,  # A collection.
    "fumaroleonbeluchenkosp13.rle": 104,  # It states 65, which does not fit its cells.
    "stilllifetagalong.rle": 8,  # It states 4, after which only the population repeats.
}


@pytest.fixture(scope="module")
def files():
    return corpus_files()


def statements(pattern):
    text = " ".join(line for line in pattern.comments if "conwaylife.com" not in line)
    stated = {}
    if re.search("oscillator|ship", text):
        stated["period"] = {int(n) for n in re.findall(r"period[- ](\d+)", text, re.IGNORECASE)}
    if "ship" in text:
        stated["speed"] = set(re.findall(r"(?:\(\d+,\d+\)|\b\d*)c/\d+", text))
        stated["direction"] = set(re.findall(r"\b(?:diagonal|orthogonal)\b", text))
    if "still life" in text and not stated.get("period"):
        stated["kind"] = {"still life"}
    return {what: values for what, values in stated.items() if values}


def test_stated_periods_speeds_and_kinds(files):
    checked, disagree = Counter(), {}
    for name, content in files.items():
        if re.search(rb"(?m)^x.*rule = /2/3", content):
            continue
        pattern = sl.parse(content)
        if GROWS.search(name + pattern.name) or not (stated := statements(pattern)):
            continue
        identity = sl.identify(pattern)
        speed, _, direction = (identity.speed or "").partition(" ")
        ours = {"period": identity.period, "speed": speed, "direction": direction}
        ours["kind"] = identity.kind
        checked.update(["files", *stated])
        if any(ours[what] not in values for what, values in stated.items()):
            disagree[name] = identity.period
    assert disagree == DISAGREE
    assert checked == {"files": 360, "period": 256, "speed": 60, "direction": 53, "kind": 90}


@pytest.mark.parametrize(
    ("name", "stated"), [("fumaroleonbeluchenkosp13.rle", 65), ("stilllifetagalong.rle", 4)]
)
def test_a_naive_stepper_finds_the_comment_wrong_too(files, name, stated):
    pattern = sl.parse(files[name])

    def comes_back(times):
        later, _ = dense_evolve(set(pattern), bytes(pattern.rule), times)
        return sl.Pattern(later).to_dense().tolist() == pattern.to_dense().tolist()

    assert comes_back(DISAGREE[name])
    assert not comes_back(stated)


@pytest.mark.parametrize(
    ("name", "periods"),
    [("period7and8oscillators.rle", {7, 8}), ("period1114oscillators.rle", {11, 12, 13, 14})],
)
def test_a_collection_splits_into_its_stated_periods(files, name, periods):
    census = sl.census(sl.parse(files[name]))
    assert census.settled
    # The still lifes are its labels.
    assert {each.period for each in census.objects} == {1, *periods}


@pytest.mark.parametrize("name", ["p43gliderloop.rle", "p63gliderloop.rle"])
def test_gliders_in_a_loop_belong_to_it(files, name):
    census = sl.census(sl.parse(files[name]))
    assert census.settled
    assert [each.kind for each in census.objects] == ["oscillator"]
