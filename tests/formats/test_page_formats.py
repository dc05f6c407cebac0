"""The page's readers and its RLE writer, held equal to Python's."""

import gzip
import os
import random
import re
import tarfile
from collections import Counter
from pathlib import Path

import pytest
from support.node import NodeError, NodeScript, needs_node
from support.reading import parse_and_warnings, require_true_warnings

import sparselife as sl

pytestmark = needs_node

CORPUS = os.environ.get("SPARSELIFE_CORPUS")
SCRIPT = """
import { LIBRARY, patternOf, search } from "./core/formats/library";
import { readPattern } from "./core/formats/read";
import { writeRle } from "./core/formats/rle";
import { BeyondThePage } from "./core/formats/text";

const actions = {
  rewrite(text, cells = 1e6) {
    try {
      return writeRle(readPattern(text, { cells, tiles: 30000 }).pattern);
    } catch (error) {
      throw error instanceof BeyondThePage ? new Error(`For Python: ${error.message}`) : error;
    }
  },
  library: () => LIBRARY.map((entry) => [entry.name, writeRle(patternOf(entry))]),
  search: (query) => search(query).map(({ name }) => name),
};
export default (name, ...rest) => actions[name](...rest);
"""

REFUSED, DECLINED = "refused", "left for Python"
SAMPLES = [
    "#N Gl\xefder\n#C Moves!\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n",
    "#CXRLE Pos=-40,17 Gen=31\nx = 24, y = 13, rule = B03/S23\n12b12o12$\no2bo!\nThe end.\n",
    "#C sparselife background=live\n#P -5 7\n#r 23/36\n2o$obo!\n",
    "x = 3, y = 2, rule = LifeHistory\nA.C$BDE!\n",
    "x = 3, y = 2, rule = B36/S23Super\nM.2pA$XHW!\n",
    "x = 3, y = 2, h = -1, rule = Conway++, v = 0 2o$obo!\n",
    "x = 5, y = 2, rule = B3/S23:T8,6\n2bo$o!\n",
    "x = 0, y = 0, rule = B3/S23:K7*,5\n2bo$o!\n",
    "#r B3/S23:P9,0\n3$4b2o$5bo!\n",
    "x = 0, y = 0, rule = B2/S\n!\n",
    "1200bo$o!\n",
    "x=3, y=1, rule=b2\n3o\n",
    "!Name: Gap\n!Two rows apart\n.O\n\nO.OO\n",
    "..*\n***\n",
    "OO\nOO\n",
    "#N One\n#N sparselife background=live\n3o$o!\n",
    "#O One\n#O sparselife background=live\n3o$o!\n",
    "#N sparselife background=live\n3o$o!\n",
    "!Name:\n!Name: Second\n.O\n",
    "!Rule: B36/S23:T9,8\n!sparselife position=-3,1\n!sparselife background=live\n.O\nO.\n",
    "!Rule: B3/S23\n!Rule: B2/S\n.O\n",
    '#C [[ LABEL 0 0 4 "PASTE" ]] PASTE\n3o$o!\n',
    "xq4_153\n",
    "xp2_7/b36s23\n",
    "xp15_4r4y14r4zw1x2\n",
    "xs4_33/b3s23:T6,6\n",
]
MESSES = {
    "clean": lambda text: text.encode(),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "crcrlf": lambda text: text.replace("\n", "\r\r\n").encode(),
    "mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "indented": lambda text: re.sub("(?m)^", "\xa0\t ", text).encode(),
    "padded": lambda text: f"\n\n{text}\n\x1a".encode(),
    "title": lambda text: ("My best pattern\n" * ("x =" in text) + text).encode(),
    "colours": lambda text: re.sub(r".+", "\x1b[32m\\g<0>\x1b[0m", text).encode(),
    "forum": lambda text: f"[code]{text}[/code]".encode(),
    "fence": lambda text: f"```rle\n{text}```\n".encode(),
}


@pytest.fixture(scope="module")
def node():
    with NodeScript(SCRIPT) as node:
        yield node


def in_page(node, content, *limit):
    """The page is given text, as a browser's FileReader decodes it."""
    encoding = "utf-16" if content[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    return node("rewrite", content.decode(encoding, "replace"), *limit)


def outcomes(node, content):
    """From the page and from Python: the pattern as each writes it, REFUSED, or DECLINED."""
    try:
        pattern, messages = parse_and_warnings(content)
    except ValueError:
        expected = REFUSED
    else:
        require_true_warnings(pattern, messages)
        expected = pattern.to_text()
    try:
        return in_page(node, content), expected
    except NodeError as error:
        return DECLINED if str(error).startswith("For Python") else REFUSED, expected


@pytest.mark.parametrize("mess", MESSES.values(), ids=MESSES)
def test_messy_text_gives_what_python_makes_of_the_clean_text(node, mess):
    declined = []
    for text in SAMPLES:
        ours, pythons = outcomes(node, mess(text))
        assert pythons == sl.parse(text).to_text(), text
        assert ours in (pythons, DECLINED), text
        declined += [text] * (ours == DECLINED)
    # With no dots, a blank before a row may be a dead cell.
    assert declined in ([], ["OO\nOO\n"] * (mess is not MESSES["clean"]))


@pytest.mark.parametrize("seed", range(4))
def test_damaged_text_is_read_alike_or_refused_by_both(node, seed):
    rng = random.Random(seed)
    pieces = [*"boOxy.*$!#AB019 \t\n=,-_/z?é>[", "", "\n\n", "#C", "x = ", "```", "[code]"]
    counts = Counter()
    for _ in range(500):
        text = rng.choice(SAMPLES)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text) + 1)
            text = text[:at] + rng.choice(pieces) + text[at + rng.choice([0, 0, 1, 5]) :]
        ours, expected = outcomes(node, rng.choice(list(MESSES.values()))(text))
        assert ours in (expected, DECLINED), text
        counts[ours if ours in (REFUSED, DECLINED) else "read"] += 1
    assert min(counts["read"], counts[REFUSED]) > 100, counts


@pytest.mark.parametrize(
    "content",
    [
        b"x = 3, y = 1\n2o?o!",
        b"#C note\r\nx = 3, y = 1\r\n  0o!",
        b"x = 1, y = 1\no$12",
        b"#C [[ ZOOM 4\n#C PASTE 3o! 4 4 ]]\no!",
        b"x = 3, y = three\n3o!",
        b"x = 3, y = 3\n3o$o",
        b"x = 1, y = 1, rule = B9/S23\no!",
        b"x = 1, y = 1, rule = /2/3\no!",
        b"x = 1, y = 1, rule = Byl-Loop\no!",
        b"x = 2, y = 1, rule = LifeHistory\nAF!",
        b"#CXRLE Gen=soon\no!",
        b"x = 1, y = 1\no$\n#P 1 2\no!",
        b"9007199254740994bo!",
        b"xs5_33",
        b"xp2_7y",
        b"yl144_1_16_afb5f3db",
        b"#MCell 4.20\n#L 3A",
        b"<!DOCTYPE html>",
    ],
)
def test_an_error_has_pythons_words_line_and_column(node, content):
    with pytest.raises(ValueError, match=r".") as expected:
        sl.parse(content)
    with pytest.raises(NodeError) as ours:
        in_page(node, content)
    assert str(ours.value) == str(expected.value)


def test_cells_outside_the_grid_are_an_error(node):
    with pytest.raises(NodeError, match=r"Line 1, column 22: .* outside the grid T4,4"):
        in_page(node, b"x = 5, y = 1, rule = B3/S23:T4,4\n5o!")


def test_the_corners_of_the_plane_are_exact(node):
    far = 2**52
    text = sl.Pattern(
        [(-far, far), (far, far - 1), (far - 1, -far)], generation=2**53 - 1
    ).to_text()
    assert in_page(node, text.encode()) == text
    with pytest.raises(NodeError, match="limit on coordinates"):
        in_page(node, f"#P {far} 0\n2o!".encode())


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (gzip.compress(b"3o!"), "compressed"),
        ("3o!".encode("utf-32"), "not text"),
        (b"PK\x03\x04", "compressed"),
        *(
            (sl.library["glider"].to_text(format).encode(), name)
            for format, name in [
                ("macrocell", "macrocell"),
                ("life105", "1.05"),
                ("life106", "1.06"),
            ]
        ),
        *(
            (text.encode(), "not plain RLE")
            for text in (
                *("..#\n#.#", ".....\n#####", "##\n##", ".1.\n...", "bob\nobo", "H.H\n...\n"),
                *("X\t\n\tX", ". O\nO .", " O \nOOO", "[[0, 1, 0]]", "x,y\n1,2", "> bo$3o!"),
                *("Some words", "", "2o?o!", "-5 7\n-4 7", "OXO", "O.\n\n.O", "!a\n.Q.", "3\n.O."),
                *("! rule = B2/S\n.O", "Rule: B2/S\nx = 1, y = 1\no!", "xp2_7 xp2_7"),
            )
        ),
        (b"1000000000000o!", "more than 1,000,000 cells"),
        (b"o99b" * 40_000 + b"!", "more than 30,000 squares"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_the_page_cannot_read_is_left_for_python(node, content, why):
    with pytest.raises(NodeError, match=f"^For Python: .*{why}"):
        in_page(node, content)


@pytest.mark.skipif(not CORPUS, reason="SPARSELIFE_CORPUS does not name a folder of LifeWiki files")
def test_real_files_are_read_and_written_as_python_does(node):
    read = 0
    with tarfile.open(Path(CORPUS, "lifewiki.tar.xz")) as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            content = archive.extractfile(member).read()
            try:
                expected = sl.parse(content).to_text()
            except ValueError as error:
                with pytest.raises(NodeError, match=re.escape(str(error))):
                    in_page(node, content)
            else:
                # A browser loses the letters that are not UTF-8, unless a kernel reads the file.
                if "\ufffd" in (text := content.decode(errors="replace")):
                    expected = sl.parse(text).to_text()
                assert in_page(node, content, 10**7) == expected, member.name
                read += 1
    assert read > 1000


def test_the_library_is_pythons(node):
    assert dict(node("library")) == {name: p.to_text() for name, p in sl.library.items()}


def test_search_puts_names_first_and_forgives_spelling(node):
    for name in sl.library:
        assert node("search", name.upper())[0] == name
    assert node("search", "R pentomino")[0] == sl.library["r-pentomino"].name
    assert {"block", "beehive"} <= set(node("search", "still lifes"))
    assert "glider" in node("search", "guy")
    assert "block" not in node("search", "guns")
    assert node("search", " ") == list(sl.library)
