"""A board's selection."""

from sparselife.core import checks
from sparselife.core.storage import Bounds
from sparselife.widget.synced import SyncedBoard
from sparselife.widget.traits import Shared


def _rectangle(value: object) -> Bounds | None:
    return None if value is None else checks.bounds(value)


class Selecting(SyncedBoard):
    selection = Shared(_rectangle, None, help="(x_min, y_min, x_max, y_max), inclusive, or None.")
