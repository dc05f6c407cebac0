"""The ways to compute later generations, and the choice between them."""

from sparselife.engines.evolution import evolve, generations

__all__ = ["evolve", "generations"]
