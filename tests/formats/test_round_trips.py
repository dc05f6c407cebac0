"""What each format holds comes back, damage is reported, and Golly reads what we write."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.golly import golly_run, needs_bgolly

import sparselife as sl

pytestmark = pytest.mark.filterwarnings("ignore:The format")

EDGE = 2**52
CREDITS = ("name", "author", "comments")
HOLDS = {
    "rle": ("bounds", "rule", "generation", "background", *CREDITS),
    "macrocell": ("bounds", "rule", "generation", "background", *CREDITS),
    "life105": ("bounds", "rule", "background", *CREDITS),
    "life106": ("bounds",),
    "csv": ("bounds",),
    "plaintext": CREDITS,
}

near = st.integers(-70, 70)
anywhere = near | st.sampled_from([-EDGE, EDGE]) | st.integers(-EDGE, EDGE)
words = st.text("ab é!$#=*.", max_size=8).map(str.strip) | st.sampled_from(
    ["Name: x", "author: y", "x = 1, y = 1", "see [code] and ```", "#Life 1.06", "[M2]", "xs4_33"]
)
rules = st.sampled_from(["B3/S23", "B0/S", "B0/S8", "B/S", "B2/S34H", "B2-a/S12"]) | st.binary(
    min_size=64, max_size=64
)


def patterns(coordinates, rules):
    return st.builds(
        sl.Pattern,
        st.sets(st.tuples(coordinates, coordinates)),
        rule=rules,
        generation=st.integers(0, 2**53 - 1),
        background=st.booleans(),
        name=words,
        author=words,
        comments=st.lists(words | st.just("  indented"), max_size=3),
    )


on_grids = patterns(near, st.sampled_from(["B3/S23:T150,141", "B2/S:K142*+1,142", "B0/S:P0,200"]))


def at_the_corner(pattern):
    left, _, _, top = pattern.bounds or (0, 0, 0, 0)
    return {(x - left, y - top) for x, y in pattern}


@pytest.mark.parametrize("format", HOLDS)
@given(data=st.data())
@pytest.mark.filterwarnings("ignore:No cells were read")
def test_what_a_format_holds_survives(format, data):
    pattern = data.draw(patterns(near if format == "plaintext" else anywhere, rules) | on_grids)
    twin = sl.parse(pattern.to_text(format))
    assert at_the_corner(twin) == at_the_corner(pattern)
    for attribute in HOLDS[format]:
        assert getattr(twin, attribute) == getattr(pattern, attribute), attribute


@pytest.mark.parametrize("format", ["rle", "macrocell", "life105"])
def test_cells_at_the_origin_of_a_grid_are_not_centred(format):
    pattern = sl.Pattern([(0, 0), (3, -2)], rule="B3/S23:T9,9")
    assert sl.parse(pattern.to_text(format)) == pattern


@pytest.mark.parametrize("format", [*HOLDS, "apgcode"])
@given(st.floats(0, 1), st.integers(0, 5), st.text("bo$!#xPR=,-0149 \n.*O[é", max_size=4))
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_a_damaged_file_gives_a_pattern_or_an_error_with_a_place(format, where, length, junk):
    text = sl.Pattern("pulsar", comments="a comment").moved(-3, 9).to_text(format)
    start = int(where * len(text))
    try:
        outcome = repr(sl.parse(text[:start] + junk + text[start + length :]))
    except ValueError as error:
        outcome = str(error)
    assert outcome.startswith(("<Pattern", "Line "))


@needs_bgolly
@pytest.mark.parametrize(
    ("format", "rule"),
    [
        *(
            (format, rule)
            for format in ("rle", "life105", "macrocell")
            for rule in ("B3/S23", "B36/S23", "B2/S", "B2-a/S12")
        ),
        # bgolly 3.3 runs a macrocell file's rule upside down, which shows if it is lopsided.
        ("rle", sl.Rule(bytes(range(64)))),
        ("life105", sl.Rule(bytes(range(64)))),
        ("rle", "B017/S1"),
        ("life106", "B3/S23"),
        ("plaintext", "B3/S23"),
    ],
    ids=lambda value: str(value)[:10],
)
@pytest.mark.parametrize("name", ["", "soup"])
def test_golly_reads_what_we_write(format, rule, name):
    pattern = sl.evolve(sl.soup(100, 12, seed=2).moved(30, -7), 3, rule=rule)
    pattern = (pattern | {(5, -99), (6, -99), (7, -99)}).replace(name=name, comments=name)
    algorithm = "HashLife" if format == "macrocell" else "QuickLife"
    theirs, ours = golly_run(pattern.to_text(format), 5, algorithm), sl.evolve(pattern, 5)
    if format == "plaintext":
        assert at_the_corner(sl.Pattern(theirs)) == at_the_corner(ours)
    else:
        assert theirs == set(ours)


@needs_bgolly
@pytest.mark.parametrize("format", ["rle", "life105", "macrocell"])
def test_golly_reads_our_grids(format):
    pattern = sl.Pattern("glider", rule="B3/S23:T7,6").moved(1, -1)
    assert golly_run(pattern.to_text(format), 9, "HashLife") == sl.evolve(pattern, 9)
