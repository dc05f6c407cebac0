"""The package's own error, and its one way to warn."""

import inspect
import warnings


class LimitError(ValueError):
    """The work asked for is past one of the stated limits."""


def warn_caller(message: str) -> None:
    """Warn at the line that called into the package."""
    level, frame = 1, inspect.currentframe()
    while frame and frame.f_globals.get("__name__", "").startswith("sparselife."):
        level, frame = level + 1, frame.f_back
    warnings.warn(message, stacklevel=level)
