import gzip
import re
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.golly import golly_run, needs_bgolly

import sparselife as sl

EDGE = 2**52
CLEAN = "#N Café\n#C Look! $5\nx = 14, y = 3, rule = B36/S23\nbo$2bo10bo$\n3o!\n"
CELLS = {(1, 0), (2, -1), (13, -1), (0, -2), (1, -2), (2, -2)}

SAVED_OTHERWISE = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "latin-1")},
    "mark in text": "\ufeff" + CLEAN,
    "indented": "  " + CLEAN.replace("\n", "\n\t"),
    "blank lines": "\n" + CLEAN.replace("\n", "\n \n"),
    "hard spaces": CLEAN.replace(" ", "\xa0"),
    "no spaces": CLEAN.replace(" = ", "=").replace(", ", ","),
    "upper case": CLEAN.upper(),
    "title": "My best pattern!\n" + CLEAN,
    "forum": f"[code]{CLEAN.strip()}[/code]",
    "fence": f"```rle\n{CLEAN.replace('o!', 'o')}```\n",
    "count split": CLEAN.replace("10", "1\n0"),
    "no end mark": CLEAN.replace("o!", "o"),
    "note among cells": CLEAN.replace("$\n", "$\n#C more!\n"),
    "afterword": CLEAN + "Found in 1970?\n#r B2/S\nx = 1, y = 1\no!",
    "header too small": CLEAN.replace("x = 14", "x = 1"),
    "rule as a note": CLEAN.replace("x = 14, y = 3, rule =", "#r"),
    "old letters": CLEAN.replace("3o", "x2y"),
    "state letters": CLEAN.replace("bo", ".A"),
}


@pytest.mark.parametrize("form", SAVED_OTHERWISE)
def test_files_as_people_save_them(form):
    pattern = sl.parse(SAVED_OTHERWISE[form])
    assert (set(pattern), str(pattern.rule), pattern.name.lower()) == (CELLS, "B36/S23", "café")


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("o3$o!", {(0, 0), (0, -3)}),
        ("1200bo$o!", {(1200, 0), (0, -1)}),
        ("0" * 40 + "2o!", {(0, 0), (1, 0)}),
        ("x=3, y=1\n3o!", {(0, 0), (1, 0), (2, 0)}),
        ("x = 0, y = 0\n!", set()),
        ("#CXRLE Pos=-5,7\no!", {(-5, -7)}),
        ("#P -5 7\no!", {(-5, -7)}),
        ("#R -5 7\nx = 1, y = 1\no!", {(-5, -7)}),
        ("o!\nx = 2, y = 1\n2o!", {(0, 0)}),
        ("x = 6, y = 1, rule = LifeHistory\n.ABCDE!", {(1, 0), (3, 0), (5, 0)}),
    ],
)
def test_small_cases(text, cells):
    pattern = sl.parse(text)
    assert (set(pattern), str(pattern.rule)) == (cells, "B3/S23")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2o?o!", "Line 1, column 3: '?'"),
        ("#C é\r\nx = 2, y = 2\r\no$\r\n#C\r\n  o é!", "Line 5, column 5: 'é'"),
        ("2o$\n" * 40_000 + " o{!", "Line 40001, column 3: '{'"),
        ("o$12", "column 3: this count has no"),
        ("o0b!", "column 2: a count cannot be 0"),
        ("x = 2, y = 1, rule = LifeHistory\nAF!", "Line 2, column 2: 'F' is a state"),
        ("x = 2, y = 1\nAB!", "Line 2, column 2: 'B' is a state"),
        ("x = 3, y = 1, rule = B9/S\n3o!", "Line 1, column 22: 'B9/S' is not a rule"),
        ("x = 3, y = 1, rlue = B2/S\n3o!", "Line 1, column 15: a header"),
        ("x = 3, y = 1\n", "before any cells"),
        ("#C only a note\n", "before any cells"),
        ("", "before any cells"),
        ("!Name: nothing\n", "before any cells"),
        ("#CXRLE Pos=1\no!", "Pos= takes two integers"),
        ("#CXRLE Gen=-1\no!", "Gen= takes a whole number"),
        ("#P 1\no!", "#P takes two integers"),
        ("o$\n#P 5 5\no!", "Line 2, column 1: a position"),
        ("!Name: glider\n.O\n..O\nOOO\n", "plaintext"),
        (".O\n..O\nOOO\n", "plaintext"),
        (".O\n..O\n! a comment\nOOO\n", "plaintext"),
        ("#Life 1.05\n#P 0 0\n.*\n", "Life 1.05"),
        ("#Life 1.06\n0 0\n", "Life 1.06"),
        ("[M2] (golly 3.3)\n#R B3/S23\n.*$\n", "macrocell"),
        ("xq4_153", "apgcode"),
        (gzip.compress(b"o!", mtime=0), "gzip"),
        (b"\x89PNG\r\n\x1a\n\0\0", "binary"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_errors_say_where_and_why(text, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        sl.parse(text)


@pytest.mark.parametrize(
    "text",
    [
        f"{10**12}o!",
        "1000000o$" * 1000,
        "9" * 5000 + "bo!",
        f"{2**52}b" * 4096 + "o!",  # A sum that wraps round to 0 in 64 bits.
        f"{2**52}$" * 4096 + "o!",
        f"#CXRLE Pos={EDGE},0\n2o!",
        f"#CXRLE Pos={10**19},0\no!",
        f"#CXRLE Gen={2**53}\no!",
    ],
    ids=lambda text: text[:24],
)
def test_limits_are_refused_in_little_memory(text):
    tracemalloc.start()
    try:
        with pytest.raises(sl.LimitError):
            sl.parse(text)
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("rule", "generation", "background"),
    [("B3/S23", 1, False), ("B0/S", 0, False), ("B0/S", 7, True), ("B0/S8", 0, True)],
)
def test_the_background_is_implied_as_in_golly(rule, generation, background):
    pattern = sl.parse(f"#CXRLE Pos=0,0 Gen={generation}\nx = 1, y = 1, rule = {rule}\no!")
    assert (pattern.generation, pattern.background) == (generation, background)
    assert "background" not in pattern.to_text()


def test_the_text_that_is_written():
    assert sl.parse(CLEAN).to_text() == CLEAN.replace("$\n", "$")
    assert sl.Pattern().to_text() == "x = 0, y = 0, rule = B3/S23\n!\n"


coordinates = st.integers(-12, 12) | st.sampled_from([-EDGE, EDGE]) | st.integers(-EDGE, EDGE)
words = st.text("ab é!$#=", max_size=8).map(str.strip)


@given(
    st.builds(
        sl.Pattern,
        st.sets(st.tuples(coordinates, coordinates)),
        rule=st.sampled_from(["B3/S23", "B0/S", "B0/S8"]) | st.binary(min_size=64, max_size=64),
        generation=st.integers(0, 2**53 - 1),
        background=st.booleans(),
        name=words,
        author=words,
        comments=st.lists(words, max_size=3),
    )
)
def test_everything_survives_a_round_trip(pattern):
    twin = sl.parse(pattern.to_text())
    assert twin == pattern
    for attribute in ("rule", "generation", "name", "author", "comments"):
        assert getattr(twin, attribute) == getattr(pattern, attribute)


def test_a_file_of_many_batches_survives_a_round_trip():
    soup = sl.soup(900, 900, 0.3, seed=1)
    text = soup.to_text()
    assert max(map(len, text.splitlines())) == 70
    assert sl.parse(text) == soup


@given(st.integers(0, len(CLEAN)), st.integers(0, 5), st.text("bo$!#xPr=,019 \n.Aé", max_size=4))
def test_a_damaged_file_gives_a_pattern_or_an_error_with_a_place(start, length, junk):
    try:
        outcome = repr(sl.parse(CLEAN[:start] + junk + CLEAN[start + length :]))
    except ValueError as error:
        outcome = str(error)
    assert outcome.startswith(("<Pattern", "Line "))


@needs_bgolly
@pytest.mark.parametrize("rule", ["B36/S23", "B017/S1", sl.Rule(bytes(range(64)))])
def test_golly_reads_what_we_write(rule):
    pattern = sl.evolve(sl.soup(40, 30, seed=2).moved(100, -7), 3, rule=rule).replace(name="soup")
    assert golly_run(pattern.to_text(), 5) == set(sl.evolve(pattern, 5))
