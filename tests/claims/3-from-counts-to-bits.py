# ruff: noqa: F821
from collections import Counter


def bytes_set(rule, alive):
    return [byte for byte in range(256) if rule[alive, byte]]


def passes_with_a_slip(rule, sign, stamps_itself):
    def step(population):
        totals = Counter(dict.fromkeys(population if stamps_itself else (), 0))
        for x, y in population:
            for bit, (dx, dy) in enumerate(NEIGHBOURS):
                totals[x + sign * dx, y + sign * dy] += 2**bit
        return {cell for cell, byte in totals.items() if rule[cell in population, byte]}

    return sl.check(step, rule=rule).passed


page.says("its byte is 1 + 2 + 4 = 7")
page.says("Look for the three bytes that you worked out at the start")
for cell, byte in {(1, -1): 7, (1, 1): 232, (0, 0): 18}.items():
    assert neighbour_byte(cell, L) == page.shown["bits-12"].tally[cell] == byte

page.says("= **56**")
page.says("which makes **84**")
assert [len(bytes_set(conway, alive)) for alive in (False, True)] == [56, 84]

page.says("a number with 155 digits")
assert len(str(2**512)) == 155

page.says("all 512 bits as 86 characters")
assert len(str(mutant).removeprefix("MAP")) == 86

page.says("the first generation in which they differ")
for time in (40, 4, 3, 0):
    left.time = time
    assert (set(left.cells) != set(right.cells)) == (time >= 4)

page.says("it only ever meets 46 of the 512 entries, and that is not one of them")
met = {
    ((x, y) in phase, neighbour_byte((x, y), phase))
    for phase in (sl.evolve("glider", times) for times in range(4))
    for x in range(-3, 7)
    for y in range(-7, 3)
}
assert len(met) == 46
assert (False, 129) not in met

page.says("One flipped entry can make it travel.")
assert len(page.answers["puzzle"].rule.differences(conway)) == 1

page.says("they store the same rule as different bytes")
assert [line.split()[-1] for line in page.printed["bits-8"].splitlines()[2:]] == ["True", "False"]

page.says("Only two of the 64 hex digits differ")
assert sum(a != b for a, b in zip(mutant.dead.hex(), dead.hex(), strict=True)) == 2

page.says("Life's own entries look the same in *every* order")
assert conway.tables(clockwise) == (conway.dead, conway.live)

page.says("The tally shows the weights **turned by 180°**, with 0 in the middle.")
turned = {(-dx, -dy): 2**bit for bit, (dx, dy) in enumerate(NEIGHBOURS)}
assert dict(page.shown["bits-10"].tally) == turned | {(0, 0): 0}

page.says("A check under Life would never have shown that slip.")
for slip in [(+1, True), (-1, False)]:
    assert passes_with_a_slip(conway, *slip)
    assert not passes_with_a_slip(rule, *slip)

page.says("the bytes with that bit set, in both tables alike. Press **Play**, and the L walks.")
assert bytes_set(drift, False) == bytes_set(drift, True) == [n for n in range(256) if n & 8]
assert sl.evolve(L, 5, rule=drift) == {(x + 5, y) for x, y in L}

page.says("Why does it never change?")
start = sand.cells
assert {sl.evolve(start, times).population for times in range(0, 100, 7)} == {len(start)}
assert sl.evolve(start, 100) == sl.evolve(start, 101) != start

page.says("each generation adds one row, and the old rows stay as a record")
rows = sl.evolve(page.shown["bits-26"].cells, 4).to_text("grid", live="#", dead=".").split()
assert rows == ["....#....", "...###...", "..##..#..", ".##.####.", "##..#...#"]

page.says("The function below is plain Life.")
assert mine == conway

page.says("the whole plane is born at once")
assert page.printed["bits-30"] == "cells listed: 0\nis (1000000, 0) alive? True\n"
