"""What each format holds comes back, damage is reported, and Golly reads what we write."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.golly import golly_run, needs_bgolly
from support.reading import parse_and_warnings, require_true_warnings

import sparselife as sl

EDGE = 2**52
CREDITS = ("name", "author", "comments")
HOLDS = {
    "rle": ("bounds", "rule", "generation", "background", *CREDITS),
    "macrocell": ("bounds", "rule", "generation", "background", *CREDITS),
    "life105": ("bounds", "rule", "background", *CREDITS),
    "life106": ("bounds", "rule", "background"),
    "csv": ("bounds", "rule", "background"),
    "plaintext": ("rule", "background", *CREDITS),
}

near = st.integers(-70, 70)
anywhere = near | st.sampled_from([-EDGE, EDGE]) | st.integers(-EDGE, EDGE)
words = st.text("ab é!$#=*.", max_size=8).map(str.strip) | st.sampled_from(
    [
        "Rule: B2/S",
        "b36s23",
        "Rule: 1/2/3",
        "Rule: none",
        "Name: x",
        "author: y",
        "x = 1, y = 1",
        "see [code] and ```",
        "#Life 1.06",
        "[M2]",
        "xs4_33",
    ]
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
def test_what_a_format_holds_survives(format, data):
    pattern = data.draw(patterns(near if format == "plaintext" else anywhere, rules) | on_grids)
    if format == "csv":
        pattern = pattern.replace(rule="Life", background=False)
    twin, messages = parse_and_warnings(pattern.to_text(format))
    # An empty pattern's comment may look like cells.
    assert all(not pattern and "ignored as a comment" in message for message in messages)
    assert twin == pattern or not pattern.rule.grid
    assert at_the_corner(twin) == at_the_corner(pattern)
    for attribute in HOLDS[format]:
        assert getattr(twin, attribute) == getattr(pattern, attribute), attribute


@pytest.mark.parametrize("format", ["rle", "macrocell", "life105", "life106", "plaintext"])
def test_cells_at_the_origin_of_a_grid_are_not_centred(format):
    pattern = sl.Pattern([(0, 0), (3, -2)], rule="B3/S23:T9,9")
    assert sl.parse(pattern.to_text(format)) == pattern


@pytest.mark.parametrize("format", [*HOLDS, "apgcode"])
@given(st.floats(0, 1), st.integers(0, 5), st.text("bo$!#xPR=,-0149 \n.*O[é", max_size=4))
def test_a_damaged_file_gives_a_pattern_or_an_error_with_a_place(format, where, length, junk):
    text = sl.Pattern("pulsar", comments="a comment").moved(-3, 9).to_text(format)
    start = int(where * len(text))
    try:
        pattern, messages = parse_and_warnings(text[:start] + junk + text[start + length :])
    except ValueError as error:
        pattern, messages = None, [str(error)]
    if pattern is None:
        assert messages[0].startswith("Line ")
    else:
        require_true_warnings(pattern, messages)


@pytest.mark.parametrize("ending", ["", ".gz"])
@pytest.mark.parametrize("extension", [".rle", ".mc", ".lif", ".life", ".cells", ".apg", ".csv"])
@pytest.mark.parametrize(
    ("rule", "background", "refused_by"),
    [
        ("B3/S23", False, []),
        ("B3/S23", True, [".apg", ".csv"]),
        ("B3/S23:T9,8", False, [".apg", ".csv"]),
        ("B03/S23", False, [".apg", ".csv"]),
        *((rule, False, [".csv"]) for rule in ("B36/S23", "B3-a/S23", "B/S234H", "B/S2V")),
    ],
)
def test_a_save_keeps_the_rule_or_leaves_the_file_alone(
    rule, background, refused_by, extension, ending, tmp_path
):
    pattern = sl.Pattern("block", rule=rule, background=background).moved(2, -1)
    path = tmp_path / f"block{extension}{ending}"
    path.write_text("precious")
    if extension in refused_by:
        with pytest.raises(ValueError, match=r"cannot hold (the rule|a live back).*Use RLE"):
            pattern.save(path)
        assert path.read_text() == "precious"
    else:
        pattern.save(path)
        twin = sl.read(path)
        assert (twin.rule, twin.background, twin.population) == (pattern.rule, background, 4)
        assert twin == pattern or not pattern.rule.grid


@pytest.mark.parametrize(
    "text",
    [
        "x = 1, y = 1\n!\n#C [[ RLE bar 3o! ]]\n#C [[ PASTE bar 4 4 ]]\n",
        "#C [[ ZOOM 4\n#C PASTE 3o! 4 4 ]]\no!",
        "[[ RANDOMIZE ]]\nx = 1, y = 1\no!",
        "![[ PASTE 3o! 4 4 ]]\n.O\n",
    ],
)
def test_a_script_that_adds_cells_is_refused(text):
    with pytest.raises(ValueError, match=r"^Line \d.*LifeViewer script adds cells"):
        sl.parse(text)


@pytest.mark.parametrize(
    "comment", ["PASTE this [[ ZOOM 4 ]] PASTE", '[[ LABEL 0 0 4 "PASTE" PASTEMODE OR ]]']
)
def test_a_script_that_adds_no_cells_is_a_comment(comment):
    assert sl.parse(f"#C {comment}\no!").comments == (comment,)


@pytest.mark.parametrize("format", HOLDS)
def test_a_pattern_with_such_a_script_in_its_comments_is_read_back(format):
    pattern = sl.Pattern("glider", comments="[[ PASTE 3o! 4 4 ]]")
    assert sl.parse(pattern.to_text(format)) == pattern


@needs_bgolly
@pytest.mark.parametrize(
    ("format", "rule"),
    [
        *(
            (format, rule)
            for format in ("rle", "life105", "life106", "macrocell")
            for rule in ("B3/S23", "B36/S23", "B2/S", "B2-a/S12")
        ),
        # bgolly 3.3 runs a macrocell file's rule upside down, which shows if it is lopsided.
        ("rle", sl.Rule(bytes(range(64)))),
        ("life105", sl.Rule(bytes(range(64)))),
        ("rle", "B017/S1"),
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
@pytest.mark.parametrize("format", ["rle", "life105", "life106", "macrocell"])
def test_golly_reads_our_grids(format):
    pattern = sl.Pattern("glider", rule="B3/S23:T7,6").moved(1, -1)
    assert golly_run(pattern.to_text(format), 9, "HashLife") == sl.evolve(pattern, 9)


@needs_bgolly
@pytest.mark.parametrize("format", ["plaintext", "life106"])
def test_golly_opens_a_file_that_has_our_comments(format):
    pattern = sl.Pattern("glider", rule="B36/S23:T9,9", background=True).moved(1, -1)
    assert at_the_corner(sl.Pattern(golly_run(pattern.to_text(format), 0))) == at_the_corner(
        pattern
    )
