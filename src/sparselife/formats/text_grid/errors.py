"""What is wrong with a text grid, and advice on `live=` that has been tried."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from sparselife.core.pattern import Pattern
from sparselife.formats.text import error_at, line_end


class GridError(ValueError):
    """A fault in a row, perhaps at a symbol. `advice` maps each `live=` to when it applies."""

    def __init__(
        self, cause: str, row: int = 0, symbol: str = "", advice: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(cause)
        self.row, self.symbol, self.advice = row, symbol, advice or {}


@contextmanager
def located(text: str, row_offsets: Sequence[int]) -> Iterator[None]:
    """Prefix a GridError with its line and column."""
    try:
        yield
    except GridError as error:
        start = row_offsets[error.row]
        symbol = re.compile(re.escape(error.symbol), re.IGNORECASE if error.symbol[1:] else 0)
        found = symbol.search(text, start, line_end(text, start))
        error.args = error_at(text, found.start() if found else start, str(error)).args
        raise


def read_or_advise(read: Callable[[str | None], Pattern], live: str | None) -> Pattern:
    """`read(live)`. An error suggests only the symbols with which `read` succeeds."""
    try:
        return read(live)
    except GridError as error:
        message, advice = str(error), error.advice
    options = []
    for symbol, condition in advice.items():
        try:
            read(symbol)
        except ValueError:
            continue
        options.append(f"live={symbol!r} {condition}".rstrip())
    if options:
        message += f" Give {', or '.join(options)} (on the command line, --live)."
    raise ValueError(message)
