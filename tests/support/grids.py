"""Every kind of bounded grid, and soups that fill one."""

import sparselife as sl

GRIDS = [
    *("P8,6", "P7,0", "T8,6", "T7,5", "T0,6", "T5,0", "T8+2,6", "T7,5-2"),
    *("K8*,6", "K7,5*", "K8*+1,6", "K8,6*+1", "C8,6", "C7,5", "S7", "S6"),
    # So small that a cell is its own neighbour, or another's several times over.
    *("T1,1", "T2,3", "K2*+1,2", "C1,4", "S2"),
]


def grid_soup(rule, seed, density=0.5):
    """Never empty. An endless side gets 12 cells."""
    rule = sl.Rule(rule)
    soup = sl.soup(rule.grid.width or 12, rule.grid.height or 12, density, seed)
    return (soup | [(0, 0)]).replace(rule=rule)
