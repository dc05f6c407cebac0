# ruff: noqa: F821

page.says("four soups leave no oscillator but the blinker. Forty leave another, the toad.")
assert [row["apgcode"] for row in few.rows() if row["kind"] == "oscillator"] == ["xp2_7"]
assert sl.identify(page.printed["search"].split()[0]).name == "toad"

page.says("generation 1 has one cell more in Life")
assert in_own_rule < in_life
assert len(in_life - in_own_rule) == 1

page.says("all 82 can be made at once")
assert flips == 82

page.says("these two soups leave no spaceship at all")
assert page.printed["walk"].endswith("grow in 0; spaceships in 0\n")
