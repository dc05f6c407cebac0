"""HashLife: the future of each different square is worked out once, so repetition costs nothing."""

from sparselife.engines.hashlife.run import HashLifeRun

__all__ = ["HashLifeRun"]
