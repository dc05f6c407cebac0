"""A rule's display, read back from its markup as a person would read the picture."""

import re
from xml.etree import ElementTree

from support.dense import NEIGHBOURS

from sparselife import Rule
from sparselife.figures.svg import PALETTE


def drawn_entries(rule):
    """For each tile: whether its middle is drawn, the byte drawn round it, its fill and tooltip."""
    for table in ElementTree.fromstring(rule._repr_svg_()).findall("{*}g"):
        for tiles, cells in zip(table.findall("{*}g"), table.findall("{*}path"), strict=True):
            corners = [(int(x), int(y)) for x, y in re.findall(r"M(\d+) (\d+)", cells.get("d"))]
            for tile in tiles:
                left, top, side = (int(tile.get(name)) for name in ("x", "y", "width"))
                offsets = {
                    (3 * (x - left) // side - 1, 1 - 3 * (y - top) // side)
                    for x, y in corners
                    if left <= x < left + side and top <= y < top + side
                }
                byte = sum(1 << NEIGHBOURS.index(offset) for offset in offsets - {(0, 0)})
                yield (0, 0) in offsets, byte, tiles.get("fill"), tile[0].text


def test_every_entry_is_drawn_once_with_its_neighbours_and_its_outcome():
    rule = Rule.random(1)
    entries = list(drawn_entries(rule))
    assert len({(alive, byte) for alive, byte, *_ in entries}) == len(entries) == 512
    for alive, byte, fill, tooltip in entries:
        colour = ("live" if alive else "born") if rule[alive, byte] else "grid"
        assert fill == PALETTE["light"][colour]
        assert tooltip.startswith(f"{byte} = {byte:08b}: ")
        assert tooltip.endswith(("is born", "survives")) == rule[alive, byte]


def test_the_heading_gives_the_name_the_text_and_the_sums():
    words = " ".join(ElementTree.fromstring(Rule("B3678/S34678")._repr_html_()).itertext())
    for expected in ("Day & Night, B3678/S34678", "Dead table: 93/256", "Live table: 163/256"):
        assert expected in words


def test_empty_and_full_tables_are_drawn():
    assert len(list(drawn_entries(Rule("B/S012345678")))) == 512
