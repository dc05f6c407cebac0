"""Splits a pattern into groups of cells that leave each other alone.

It is the weighted tally, with a label on each stamp that names its group. Every cell starts as a
group of its own. Two groups are joined if they touch, or if a cell that both stamp has a fate other
than the one that they would give it apart: a birth that needs both, or that one of them prevents.
So two blocks side by side stay two, and the four quarters of a pulsar become one.
"""

import numpy as np
from numpy.typing import NDArray

from sparselife.analysis.budget import Budget
from sparselife.analysis.edges import is_within
from sparselife.analysis.stepping import OFFSETS, WEIGHTS, weighted_tallies
from sparselife.core import tally
from sparselife.core.grid import Grid
from sparselife.core.pattern import Pattern
from sparselife.core.rule import Rule, member_table
from sparselife.core.sort_keys import Integers, SortKeys, find, key_of, keys_of, pairs_of
from sparselife.engines import evolve
from sparselife.engines.grids.bounded import cached_copies

Labels = NDArray[np.int32]
Table = NDArray[np.bool_]

_NO_GROUP = -1
_OWN = tally.STAMP.index((0, 0))
_CELLS_PER_UNIT = 160
# Cells share a neighbour from two apart, and a group's other phase reaches one further.
_REACH, _SPREAD = 3, Rule("B12345678/S012345678")


class Groups:
    """The groups of a pattern's members, as far as it has been watched."""

    def __init__(self, pattern: Pattern) -> None:
        self.watched = 0
        self._rule = pattern.rule
        self._cells = np.asarray(pattern)
        self._first_keys = self._keys = keys_of(*self._cells.T)
        self._first_background = self._background = pattern.background
        self._has_repeated = False
        # Union-find: a group's label is its root, the index of its first cell.
        self._roots: Labels = np.arange(len(self._cells), dtype=np.int32)
        self._labels = self._roots.copy()
        # Every cell that groups have shared so far, by the background that it was on.
        self._contacts: dict[bool, list[Labels]] = {False: [], True: []}

    def watch(self, generations: int, budget: Budget) -> bool:
        """Go on until that many have been watched. False if the budget ends first."""
        while self.watched < generations and not self._has_repeated:
            if not budget.spend(cost_of_watching(len(self._keys))):
                return False
            if not budget.spend_on_edge(pairs_of(self._keys), self._rule.grid):
                return False
            self._step()
            self.watched += 1
            self._has_repeated = self._is_as_it_began()
        self.watched = max(self.watched, generations)
        return True

    def watch_only_near(self, restless: Pattern) -> None:
        """After two generations, stop following the groups that those cells never come near.

        `restless` has every cell that will differ, during the watch, from two generations earlier.
        So the others would only repeat what they have done.
        """
        # Groups that share a neighbour stay or go together, since one may hold back a birth.
        clusters = self._roots.copy()
        for rows in (*self._contacts[False], *self._contacts[True]):
            _join(clusters, self._current(rows))
        near = keys_of(*np.asarray(evolve(restless, _REACH, rule=_SPREAD)).T)
        is_near = find(near, self._keys) < len(near)
        is_kept = np.isin(clusters[self._labels], clusters[self._labels[is_near]])
        self._keys, self._labels = self._keys[is_kept], self._labels[is_kept]

    @property
    def population(self) -> int:
        """How many members are being followed."""
        return len(self._keys)

    def join(self, cells: Integers) -> bool:
        """Make one group of those that own the cells, if all are members. Whether that is new."""
        indices = find(self._first_keys, keys_of(*cells.T))
        if len(indices) == 0 or indices.max() == len(self._cells):
            return False
        owners = self._roots[indices]
        _join(self._roots, owners[None])
        return bool(owners.min() < owners.max())

    def cells(self) -> list[Integers]:
        """Each group's cells, in reading order, as they were before the watch."""
        # A joined group may interact where its parts did not, so check every contact again.
        contacts = [(key, np.concatenate(rows)) for key, rows in self._contacts.items() if rows]
        while any(self._join_interacting(rows, key) for key, rows in contacts):
            pass
        order = np.argsort(self._roots, kind="stable")
        starts = np.flatnonzero(np.diff(self._roots[order], prepend=_NO_GROUP))
        return np.split(self._cells[order], starts)[1:]

    def _is_as_it_began(self) -> bool:
        """Whether each group is back, so that to watch any longer would show nothing new."""
        keys, first = self._keys, self._first_keys
        if len(keys) != len(first) or self._background != self._first_background:
            return False
        move = 0 if self._rule.grid else keys[:1] - first[:1]
        return bool(
            (keys - move == first).all() and (self._roots[self._labels] == self._roots).all()
        )

    def _step(self) -> None:
        keys, stamps = _stamps(self._keys, self._roots[self._labels], self._rule.grid)
        table = member_table(self._rule, self._background)
        is_member = table[(stamps != _NO_GROUP) @ WEIGHTS]
        labels = stamps.max(axis=1)
        is_shared = _is_shared(stamps)
        shared = stamps[is_shared]
        # A shared cell that is born belongs to the group that would cause the birth alone.
        is_born = is_shared & is_member
        parents = np.where(
            _member_if_alone(stamps[is_born], table), stamps[is_born], _NO_GROUP
        ).max(axis=1)
        labels[is_born] = np.where(parents == _NO_GROUP, labels[is_born], parents)
        self._join_interacting(shared, self._background)
        self._contacts[self._background].append(shared[_is_shared(self._current(shared))])
        self._keys, self._labels = keys[is_member], labels[is_member]
        self._background = tally.next_background(self._background, self._rule)

    def _current(self, labels: Labels) -> Labels:
        return np.where(labels == _NO_GROUP, labels, self._roots[labels])

    def _join_interacting(self, stamps: Labels, background: bool) -> bool:
        """Whether any groups were found to interact at these cells."""
        stamps, table = self._current(stamps), member_table(self._rule, background)
        stamps = stamps[_is_shared(stamps)]
        together = table[(stamps != _NO_GROUP) @ WEIGHTS]
        touch = stamps[:, _OWN] != _NO_GROUP
        interacting = stamps[touch | (_member_if_alone(stamps, table).sum(axis=1) != together)]
        _join(self._roots, interacting)
        return len(interacting) > 0


def _join(roots: Labels, rows: Labels) -> None:
    """Make one group of the labels in each row."""
    rows = np.where(rows == _NO_GROUP, rows.max(axis=1, keepdims=True), rows)
    while len(rows := rows[_is_shared(rows)]):
        np.minimum.at(roots, rows, rows.min(axis=1, keepdims=True))
        while ((above := roots[roots]) != roots).any():
            roots[:] = above
        rows = roots[rows]


def cost_of_watching(population: int) -> int:
    """The budget's units for one generation."""
    return 2 + population // _CELLS_PER_UNIT


def entries_used(pattern: Pattern) -> set[int]:
    """The numbers, `256 * alive + neighbours`, of the entries that decide the next generation."""
    members, grid = keys_of(*np.asarray(pattern).T), pattern.rule.grid
    if grid and grid.kind != "plane":
        members = np.sort(_with_copies(members, np.zeros(len(members), np.int32), grid)[0])
    entries = {0}
    for keys, tallies in weighted_tallies(members):
        inside = tallies[is_within(pairs_of(keys), grid, margin=0)] if grid else tallies
        entries.update(np.flatnonzero(np.bincount(inside)).tolist())
    return {511 - entry for entry in entries} if pattern.background else entries


def _stamps(members: SortKeys, labels: Labels, grid: Grid | None) -> tuple[SortKeys, Labels]:
    """Each stamped cell, and a row of the labels of its nine stamps."""
    if grid and grid.kind != "plane":
        members, labels = _with_copies(members, labels, grid)
    entries = (OFFSETS[:, None] + members).ravel()
    order = np.argsort(entries, kind="stable")
    entries = entries[order]
    is_first = np.ones(len(entries), np.bool_)
    is_first[1:] = entries[1:] != entries[:-1]
    keys = entries[is_first]
    stamps = np.full((len(keys), len(OFFSETS)), _NO_GROUP, np.int32)
    offset, member = np.divmod(order, len(members))
    stamps[is_first.cumsum() - 1, offset] = labels[member]
    if grid:
        is_inside = is_within(pairs_of(keys), grid, margin=0)
        return keys[is_inside], stamps[is_inside]
    return keys, stamps


def _with_copies(members: SortKeys, labels: Labels, grid: Grid) -> tuple[SortKeys, Labels]:
    on_edge = np.flatnonzero(~is_within(pairs_of(members), grid, margin=1))
    cells = pairs_of(members[on_edge]).tolist()
    copies_of = cached_copies(grid)
    copies = [copies_of(x, y) for x, y in cells]
    keys = [key_of(*copy) for some in copies for copy in some]
    sources = np.repeat(on_edge, np.array([len(some) for some in copies], np.intp))
    return np.append(members, keys), np.append(labels, labels[sources])


def _is_shared(stamps: Labels) -> Table:
    # Seen as unsigned, _NO_GROUP is the greatest label and not the least.
    is_shared: Table = stamps.view(np.uint32).min(axis=1) != stamps.max(axis=1)
    return is_shared


def _member_if_alone(stamps: Labels, table: Table) -> Table:
    """For each group's first stamp on a cell, whether that group alone would make it a member."""
    alone = np.zeros(stamps.shape, np.int16)
    is_first = stamps != _NO_GROUP
    for column, weight in enumerate(WEIGHTS):
        is_same = stamps == stamps[:, column, None]
        alone += is_same * weight
        is_first[:, column + 1 :] &= ~is_same[:, column + 1 :]
    is_member: Table = table[alone] & is_first
    return is_member
