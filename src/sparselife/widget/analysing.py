"""Answers a page that asks what its pattern is."""

from sparselife.widget.synced import SyncedBoard


class Analysing(SyncedBoard):
    pass
