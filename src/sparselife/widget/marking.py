"""A teacher's labels and highlights on a board."""

from sparselife.widget.synced import SyncedBoard
from sparselife.widget.traits import Shown


class Marking(SyncedBoard):
    _marks = Shown(lambda marks: marks, None)
