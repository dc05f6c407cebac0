"""Takes a `Life` to the stops of its tour."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from traitlets import Bunch

from sparselife.board.tour import Origin, Tour, resolved
from sparselife.core import checks
from sparselife.core.pattern import Pattern
from sparselife.export.snapshot import Snapshot
from sparselife.widget.traits import as_trait_error

if TYPE_CHECKING:
    from sparselife.widget.life import Life


class Touring:
    def __init__(self, life: Life) -> None:
        self.tour: Tour | None = None
        self._life = life
        self._origin: Origin | None = None
        self._start_on_arrival: Pattern | None = None
        self._starts: dict[int, Pattern] = {}
        """Those of the stops shown so far, by identity. Undo can bring any of them back."""

    @property
    def stops(self) -> list[dict[str, Any]]:
        return [dict(stop.given) for stop in self.tour.stops] if self.tour else []

    @property
    def index(self) -> int | None:
        return self.tour.shown if self.tour else None

    def added_to(self, snapshot: Snapshot) -> Snapshot:
        """The snapshot with the tour. A published page numbers its one request to fit 1."""
        if not self.tour:
            return snapshot
        is_for_stop = snapshot.fit and self._life._fit == self.tour.fit_request
        tour = self.tour._replace(fit_request=int(is_for_stop))
        return replace(snapshot, tour=tour, fit=snapshot.fit and not is_for_stop)

    def is_start_of_a_stop(self, pattern: Pattern) -> bool:
        return id(pattern) in self._starts

    def to_json(self) -> dict[str, Any] | None:
        return self.tour.to_json() if self.tour else None

    def set_stops(self, stops: list[dict[str, Any]]) -> None:
        life, connection = self._life, self._life._connection
        board, origin = connection.board, self._origin
        # A corrected tour starts where the last one did, and not from the stop that is on show.
        if not (origin and self.tour and board.start is self._start_on_arrival):
            origin = Origin(board, connection.view(), bool(life._fit or life._fitted))
        with as_trait_error("tour"):
            tour = Tour(tuple(resolved(stops, origin)), 0) if stops else None
        if origin is self._origin and tour and self.tour and tour.is_like(self.tour):
            return
        self._origin = origin
        connection.commands.run(lambda: self._show(tour))

    def go_to(self, index: object) -> None:
        with as_trait_error("tour_stop"):
            if not self.tour:
                raise ValueError("this board has no tour. Assign life.tour first.")
            shown, last = checks.integer(index, "it"), len(self.tour.stops) - 1
            if not 0 <= shown <= last:
                raise ValueError(f"this tour's stops are 0 to {last}, so there is no {shown}.")
        tour = Tour(self.tour.stops, shown)
        self._life._connection.commands.run(lambda: self._show(tour))

    def follow_page(self, index: int) -> None:
        """The tour may have been replaced since the page asked."""
        if self.tour and index < len(self.tour.stops):
            self.go_to(index)

    def _show(self, tour: Tour | None) -> None:
        life, before = self._life, {"tour": self.stops, "tour_stop": self.index}
        self.tour = tour
        life._connection.send_soon(["_tour"])
        if tour:
            self._arrive(tour)
        for name, old in before.items():
            if (new := getattr(life, name)) != old:
                life.notify_change(Bunch(name=name, old=old, new=new, owner=life, type="change"))

    def _arrive(self, tour: Tour) -> None:
        life, connection, stop = self._life, self._life._connection, tour.stops[tour.shown]
        self._starts[id(stop.board.start)] = stop.board.start
        try:
            connection.restart_at(stop.board, {"center": life.center, "zoom": life.zoom})
        finally:  # An observer's error does not part the view from its cells.
            self._start_on_arrival = connection.board.start
            for name, value in stop.view.items():
                setattr(life, name, value)
            life._request_fit()
            self.tour = tour._replace(fit_request=life._fit)
