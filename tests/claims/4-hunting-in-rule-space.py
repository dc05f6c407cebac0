# ruff: noqa: F821

page.says("Without it, as in a browser, it is small.")
assert page.printed["hunt-1"] == "A small hunt.\n"

page.says("`settle` finds it, and counts the ash")
assert end.lifespan == 815
assert sl.census(sl.evolve(soup, end.lifespan)) == end.census

page.says("A handful of small objects make up nearly all of it.")
assert sum(count for _, count in haul.counts.most_common(7)) > 0.95 * haul.counts.total()

page.says("`haul.soup(number)` makes it again")
assert sl.settle(haul.soup(3)).lifespan == haul.lifespans[3]

page.says("half of the soups are over within a few hundred generations")
assert 200 < sorted(lifespans.values())[haul.soups // 2] < 600

page.says("there are 102 switches")
assert len(set(neighbours)) == 102
assert sum(len(conway.differences(rule)) for rule in neighbours) == 512

page.says("`2a` is two neighbours side by side, and `2i` two that are opposite")
assert sl.Rule("B2a/S")[False, 1 + 2]
assert sl.Rule("B2i/S")[False, 8 + 16]

page.says("A glider consults only a few entries")
assert page.printed["hunt-15"] == "it flies in 82\nof the 512 entries it uses 46\n"

page.says("That a glider *can* fly does not mean that one will ever turn up.")
page.says("only the 26 neighbours that switch one of Life's shapes *off*")
assert len(rows) == 26
assert set() < set(with_gliders) < {str(rule) for rule in flies if rule in switched_off}

page.says("Look for `B3/S23-j`. The glider cannot fly under that rule")
assert page.printed["new-ships"].split()[:2] == ["B3/S23-j", "xq4_4ej"]
assert sl.Rule("B3/S23-j") not in flies
assert all(map(flies_in_life, ["xq4_153", "xq4_6frc"]))

page.says("a ship of seven cells can, and it moves two squares in four generations")
ship = sl.Pattern("xq4_4ej", rule="B3/S23-j")
assert len(ship) == 7
assert sl.evolve(ship, 4) in [ship.moved(*by) for by in [(2, 0), (-2, 0), (0, 2), (0, -2)]]

page.says("Some neighbours have new oscillators too.")
assert any("xp6_35e" in row["oscillators"] for row in rows)
assert sl.evolve("xp6_35e", 6) != sl.Pattern("xp6_35e")

page.says("What does it make that the survey missed?")
[surveyed] = [row for row in rows if row["rule"] == str(rule)]
assert {row["apgcode"] for row in mine.rows() if row["period"] > 1} > set(surveyed["examples"])
