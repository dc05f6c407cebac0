"""The package's own error."""


class LimitError(ValueError):
    """The work asked for is past one of the stated limits."""
