"""A file that a page sends in pieces."""

import base64

import pytest
from support.wire import frame_of, header, post

import sparselife as sl
from sparselife.board.limits import FILE_BYTES
from sparselife.board.upload import answer_paste

FILE = b"#CXRLE Pos=100,-50 Gen=7\nx = 3, y = 1, rule = B36/S23\n3o!\n"
BLOCK = sl.library["block"]


def pieces(content, length=20):
    return [
        {
            "kind": "file",
            "data": base64.b64encode(content[offset : offset + length]).decode(),
            "offset": offset,
            "size": len(content),
        }
        for offset in range(0, len(content), length)
    ]


def upload(life, edits, first=1, page="page"):
    """Sends each edit twice, as a page does that has heard no answer."""
    for number, edit in enumerate(edits, first):
        post(life, edit, first=number, page=page)
        post(life, edit, first=number, page=page)


def notice(life):
    return header(frame_of(life))["notice"]


def test_the_last_piece_replaces_the_board_and_fits():
    life = sl.Life(BLOCK)
    *early, last = pieces(FILE)
    upload(life, early)
    assert life.cells == BLOCK
    upload(life, [last], first=len(early) + 1)
    assert life.cells == {(100, 50), (101, 50), (102, 50)}
    assert (life.rule_text, life.generation, life.center) == ("B36/S23", 7, (101.5, 50.5))
    assert notice(life) == ""


@pytest.mark.parametrize(
    ("edits", "cause"),
    [
        (pieces(b"2o?o!"), "Line 1, column 3"),
        (pieces(FILE)[::2], "part of it is missing"),
        ([pieces(FILE)[0] | {"size": FILE_BYTES + 1}], "at most 10 MB"),
        ([pieces(FILE)[0] | {"size": 5}], "past the end"),
        ([pieces(FILE)[0] | {"data": "*"}], "base64"),
        ([pieces(FILE)[0] | {"offset": -1}], "an offset"),
    ],
)
def test_a_bad_file_is_refused_on_the_board_and_changes_nothing(edits, cause):
    life = sl.Life(BLOCK)
    upload(life, edits)
    assert life.cells == BLOCK
    assert notice(life).startswith("Python refused the file")
    assert cause in notice(life)


def test_the_content_is_never_taken_as_a_path_or_a_name(tmp_path):
    path = tmp_path / "pattern.rle"
    path.write_bytes(FILE)
    for content in (bytes(path), b"glider"):
        life = sl.Life(BLOCK)
        upload(life, pieces(content))
        assert life.cells == BLOCK
        assert notice(life).startswith("Python refused the file")


def test_two_pages_files_are_not_mixed():
    life = sl.Life()
    ours, theirs = pieces(b"o$o$o!", 3), pieces(b"2b3o!\n", 3)
    upload(life, ours[:1])
    upload(life, theirs[:1], page="another")
    upload(life, ours[1:], first=2)
    assert "another file" in notice(life)
    upload(life, theirs[1:], first=2, page="another")
    assert life.cells == {(2, 0), (3, 0), (4, 0)}


def test_a_warning_is_shown_on_the_board():
    life = sl.Life(BLOCK)
    upload(life, pieces(b"x,y,age\n0,0,5\n1,0,7\n"))
    assert life.population == 2
    assert "whatever its age" in notice(life)


def test_a_paste_comes_back_as_rle_if_it_is_small_enough_to_place():
    assert sl.parse(answer_paste("0 0 0\n1 1 0")["rle"]) == {(0, -1), (1, -1)}
    assert answer_paste("100001o!")["rle"] == ""
    for text in (None, ["o!"], "o" * 300_000):
        with pytest.raises(ValueError, match="A paste is text of at most"):
            answer_paste(text)
