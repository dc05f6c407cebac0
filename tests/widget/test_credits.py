"""An edited board does not credit anyone with it, and loses none of its notes."""

import pytest
from support.node import NodeScript, needs_node

import sparselife as sl
from sparselife.widget.throttle import flush_all

PAGE = """
import { applyEdit, boardOf, loadEdits } from "./board/board";
import { readRle } from "./core/formats/rle";

export default (text: string) => {
  const { pattern } = readRle(text, { cells: Infinity, tiles: Infinity });
  const edits = loadEdits(pattern);
  const opened = edits.reduce(applyEdit, boardOf({ ...pattern, info: undefined }));
  const click = (board, x) => applyEdit(board, { kind: "paint", cells: [x, 9], alive: true });
  return [edits.length, opened.pattern.info, click(click(opened, 1), 2).pattern.info];
};
"""
SOURCES = [
    ("Mine", "Ann", ["Edited from Mine, by Ann."]),
    ("Mine", "", ["Edited from Mine."]),
    ("", "Ann", ["Edited from a pattern, by Ann."]),
    ("", "", []),
]


@pytest.mark.parametrize(("name", "author", "source"), SOURCES)
def test_an_edit_turns_the_credits_into_a_comment(name, author, source, tmp_path):
    path = tmp_path / "kept.rle"
    sl.Pattern("glider", name=name, author=author, comments="A note.").save(path)
    life = sl.Life(keep=path)
    life.step(4)
    life.paint(life.cells)
    assert (life.cells.name, life.cells.author) == (name, author)
    life.paint([(1, 9)])
    life.paint([(2, 9)])
    flush_all()
    kept = sl.read(path)
    assert (kept.population, kept.name, kept.author) == (7, "", "")
    assert kept.comments == (*source, "A note.")


@needs_node
def test_the_page_does_the_same_but_not_to_a_pattern_that_it_opens_in_pieces():
    with NodeScript(PAGE) as page:
        for name, author, source in SOURCES:
            info = {"name": name, "author": author, "comments": ["A note."]}
            pieces, opened, edited = page(sl.Pattern("30000o!", **info).to_text())
            assert (pieces > 1, opened) == (True, info)
            assert edited == {"name": "", "author": "", "comments": [*source, "A note."]}
