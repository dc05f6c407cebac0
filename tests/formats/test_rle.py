import re
import tracemalloc

import pytest
from support.golly import golly_run, needs_bgolly

import sparselife as sl

EDGE = 2**52
CLEAN = "#N Café\n#C Look! $5\nx = 14, y = 3, rule = B36/S23\nbo$2bo10bo$\n3o!\n"
CELLS = {(1, 0), (2, -1), (13, -1), (0, -2), (1, -2), (2, -2)}

SAVED_OTHERWISE = {
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-32", "latin-1")},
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
    "quoted in a mail": "On Monday, Kim wrote:\n" + re.sub("(?m)^", "> ", CLEAN) + "\nThanks",
    "quoted twice": re.sub("(?m)^", ">> ", CLEAN),
    "on one line": CLEAN.replace("S23\n", "S23 ").replace("$\n", "$ "),
    "partly on one line": CLEAN.replace("S23\n", "S23, "),
    "fields before the rule": CLEAN.replace("rule", "h = -1, v = 0, rule"),
    "fields after the rule": CLEAN.replace("S23", "S23, pos = 1,2; title = My ship"),
    "history": CLEAN.replace("S23", "S23History").replace("bo$2b", "DC$.B"),
    "super": CLEAN.replace("B36/S23", "HighLifeSuper")
    .replace("bo$2b", "XW$HN")
    .replace("3o", "2pAM"),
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
    "rule", ["B3/S23:T40, 30", "Day & Night", "2x2", sl.Rule("B2/S").to_map() + "=="]
)
@pytest.mark.parametrize("rest", [" 3o!", ", h = 1\n3o!", " v=1 3o!"])
def test_a_rule_ends_where_a_field_or_the_body_starts(rule, rest):
    pattern = sl.parse(f"x = 3, y = 1, rule = {rule}{rest}")
    assert (pattern.rule, pattern.population) == (sl.Rule(rule), 3)


def test_a_reply_is_read_and_not_the_pattern_that_it_quotes():
    assert sl.parse("> x = 1, y = 1\n> o!\nx = 2, y = 1\n2o!").population == 2


def test_bare_counts_give_survival_first():
    assert sl.parse("x = 1, y = 1, rule = 23/3\no!").rule == sl.Rule("B3/S23")


def test_a_domino_under_seeds():
    assert sl.evolve("2o!", rule="B2/S") == {(0, 1), (0, -1), (1, 1), (1, -1)}


def test_the_empty_plane_blinks_under_b0():
    empty = sl.parse("x = 0, y = 0, rule = B0/S\n!")
    later = [sl.parse(sl.evolve(empty, times).to_text()) for times in (1, 2)]
    assert [(p.population, p.is_alive(5, -9)) for p in later] == [(0, True), (0, False)]


def test_what_follows_the_end_mark_is_comment():
    pattern = sl.parse("#C before\no! Found in 1970\n\n#C by hand\n#r B2/S\n\n")
    assert pattern.comments == ("before", "Found in 1970", "", "by hand", "#r B2/S")
    assert sl.parse(pattern.to_text()).comments == pattern.comments


@needs_bgolly
@pytest.mark.parametrize("size", ["x = 3, y = 2", "x = 6, y = 5", "x = 0, y = 0", "x = 30, y = 2"])
@pytest.mark.parametrize("grid", ["T10,7", "P0,8", "K9*,8"])
def test_a_file_is_placed_on_its_grid_as_in_golly(size, grid):
    text = f"{size}, rule = B3/S23:{grid}\nbo$3o!\n"
    assert sl.parse(text) == golly_run(text, 0)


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
        ("x = 3, y = 1, regel = B2/S 3o!", "Line 1, column 15: a header"),
        ("x = 2, y = 1, rule = B2/SSuper\nAF!", "Line 2, column 2: 'F' is a state"),
        ("x = 2, y = 1, rule = LifeHistory\nAG!", "Line 2, column 2: 'G'"),
        ("x = 1, y = 1, rule = /2/3History\nA!", "Generations"),
        ("x = 3, y = 1\n", "before any cells"),
        ("#C only a note\n", "before any cells"),
        ("", "before any cells"),
        ("!Name: nothing\n", "before any cells"),
        ("#CXRLE Pos=1\no!", "Pos= takes two integers"),
        ("#CXRLE Gen=-1\no!", "Gen= takes a whole number"),
        ("#P 1\no!", "#P takes two integers"),
        ("o$\n#P 5 5\no!", "Line 2, column 1: a position"),
        (
            "x = 3, y = 3\nbo$2b",
            "Line 2, column 6: the text is cut short in row 2 of the header's 3",
        ),
        ("x = 3, y = 1, rule = B3/S23:T2,2\n3o!", "Line 1, column 22: The cells reach x = 1"),
        ("#CXRLE Pos=9,0\nx = 1, y = 1, rule = B3/S23:P9,9\no!", "outside the grid P9,9"),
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


def test_a_file_of_many_batches_survives_a_round_trip():
    soup = sl.soup(900, 900, 0.3, seed=1)
    text = soup.to_text()
    assert max(map(len, text.splitlines())) == 70
    assert sl.parse(text) == soup
