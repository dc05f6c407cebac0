"""What a page cannot read itself: a file, which arrives in pieces, or a paste."""

from dataclasses import dataclass

from sparselife.board.limits import MESSAGE_BYTES
from sparselife.formats.files import parse_quietly

_MAX_PASTED_CELLS = 100_000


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

    def add(self, page: str, piece: FilePiece) -> bytes | None:
        """The whole file, once its last piece is in."""
        if piece.offset == 0:
            self._source, self._content = (page, piece.size), bytearray()
        if self._source != (page, piece.size) or piece.offset != len(self._content):
            raise ValueError("part of it is missing, or another file was opened meanwhile.")
        self._content += piece.data
        if len(self._content) < piece.size:
            return None
        content, self._content, self._source = bytes(self._content), bytearray(), None
        return content


def answer_paste(text: object) -> dict[str, str]:
    """Pasted text as RLE, for the page to place. With too many cells for that, it is empty."""
    if not isinstance(text, str) or len(text) > MESSAGE_BYTES:
        raise ValueError(f"A paste is text of at most {MESSAGE_BYTES:,} characters.")
    pattern, warnings = parse_quietly(text)
    rle = pattern.to_text() if pattern.population <= _MAX_PASTED_CELLS else ""
    return {"rle": rle, "warning": " ".join(warnings)}
