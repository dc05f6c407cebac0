# ruff: noqa: F821

page.says("Two far-off soups have a tiny density, so this `step` chooses the sparse runner")
dense_step = None
two_soups = chaos | chaos.moved(10**6, 10**6)
assert step(set(two_soups)) == sl.evolve(two_soups)
