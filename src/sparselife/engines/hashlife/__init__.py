"""HashLife: the future of each different square is worked out once, so repetition costs nothing."""

from sparselife.engines.hashlife.calls import Caller
from sparselife.engines.hashlife.run import HashLifeRun, forget

__all__ = ["Caller", "HashLifeRun", "forget"]
