"""A file that a page cannot read itself arrives in pieces, and is put together here."""

from dataclasses import dataclass

from sparselife.core.pattern import Pattern
from sparselife.formats.files import parse


@dataclass(frozen=True)
class FilePiece:
    data: bytes
    offset: int
    size: int
    """Of the whole file."""


class Upload:
    """The one file on its way to a board. A newer one replaces it, which bounds the memory."""

    def __init__(self) -> None:
        self._source: tuple[str, int] | None = None
        self._content = bytearray()

    def add(self, page: str, piece: FilePiece) -> Pattern | None:
        """The file's pattern, once its last piece is in."""
        if piece.offset == 0:
            self._source, self._content = (page, piece.size), bytearray()
        if self._source != (page, piece.size) or piece.offset != len(self._content):
            raise ValueError("part of it is missing, or another file was opened meanwhile.")
        self._content += piece.data
        if len(self._content) < piece.size:
            return None
        content, self._content, self._source = bytes(self._content), bytearray(), None
        return parse(content)
