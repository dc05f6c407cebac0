"""The package's own error, and its one way to warn."""

import inspect
import warnings


class LimitError(ValueError):
    """The work asked for is past one of the stated limits.

    The message names the limit. This is a kind of `ValueError`, so `except ValueError` catches it.

    Examples
    --------
    >>> try:
    ...     sl.Pattern([(2**60, 0)])
    ... except sl.LimitError as error:
    ...     print(error)
    The coordinate 1,152,921,504,606,846,976 is past the limit of ±2^52.
    """


def warn_caller(message: str) -> None:
    """Warn at the line that called into the package."""
    level, frame = 1, inspect.currentframe()
    while frame and frame.f_globals.get("__name__", "").startswith("sparselife."):
        level, frame = level + 1, frame.f_back
    warnings.warn(message, stacklevel=level)
