"""The bit-parallel engine: cells as bits in tiles, stepped by the rule as a circuit."""

from sparselife.engines.tiles.storage import SIZE, Tiles, tiles_of

__all__ = ["SIZE", "Tiles", "tiles_of"]
