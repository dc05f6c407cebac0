# ruff: noqa: F821

page.says("Any positional rule is an answer.")
ledges = page.shown["bits-solution-9"].cells
assert {blown.family, ledges.rule.family, blind.family} == {"positional"}

page.says("a ledge grows to a point and stops")
assert sl.evolve(ledges, 7) == sl.evolve(ledges, 6) != sl.evolve(ledges, 5)

page.says("A block survives")
assert sl.evolve("block", rule=blind) == set(sl.library["block"])

page.says("What becomes of the glider depends on its direction")
assert len({line.split()[-2] for line in page.printed["bits-solution-11"].splitlines()}) > 1
