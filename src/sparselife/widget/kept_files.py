"""A `keep` file on disk, and the folder beside it that holds a copy of each drawing.

The copies of `answer.rle` are `.ipynb_checkpoints/answer.rle.drawings/NUMBER.rle`. A copy never
changes, and the latest edit has one too. So neither a second kernel nor another program that
writes the file can destroy a drawing.
"""

import re
import threading
from contextlib import suppress
from pathlib import Path

from sparselife.board.drawings import Drawing, Drawings, next_number
from sparselife.board.limits import PLAY_POPULATION
from sparselife.core.disk import read_at_most, write_atomically
from sparselife.core.pattern import Pattern
from sparselife.formats import files
from sparselife.formats.text import MAX_FILE_BYTES

_COPY_NAME = re.compile(r"\d{1,16}\.(?:rle|mc)", re.ASCII)


class KeptFiles:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._folder = path.parent / ".ipynb_checkpoints" / f"{path.name}.drawings"
        self._content: bytes | None = None
        """The file as it was last read or written here; None if there was none."""
        self._saved: Drawing | None = None
        self._own: set[int] = set()
        """The numbers of the copies that were read or written here. Others are left alone."""
        # A board may open the file while a timer's thread saves it.
        self._access = threading.Lock()

    def read(self, drawings: Drawings) -> Drawings:
        """`drawings`, with whatever has changed on disk since it was last read or written here."""
        with self._access:
            content = _read(self.path)
            is_changed = content != self._content
            latest = self._parse(content) if is_changed and content is not None else None
            copies = self._read_new_copies()
            if latest:
                same = (copy for copy in reversed(copies) if copy.content == content)
                latest = next(same, latest)
            for copy in copies:
                drawings = drawings if copy is latest else drawings.with_earlier(copy)
            if is_changed:
                drawings, self._content, self._saved = drawings.opened(latest), content, latest
            return drawings

    def save(self, pattern: Pattern | None, drawings: Drawings, replaced: list[Drawing]) -> None:
        """Write `pattern`, the latest edit, once all that it replaces is safe.

        If another program has changed the file, `replaced` gets the last version that was saved
        here, and then that program's.
        """
        with self._access:
            encoded = self._write_copies(drawings.all)
            if pattern is None:
                return
            while (found := _read(self.path)) not in (None, self._content):
                theirs = self._parse(found)
                self._write_copies([theirs])
                self._preserve_markings(theirs)
                replaced += filter(None, (self._saved, theirs))
                self._content, self._saved = found, None
            latest = drawings.latest
            known = latest and (latest.content or encoded.get(latest.number))
            content = known or _encode(pattern, files.format_of(self.path))
            if content != found:
                self._preserve_markings(self._saved)
                write_atomically(self.path, content)
            self._content, self._saved = content, latest
            self._delete_copies(self._own - {each.number for each in (*drawings.all, *replaced)})

    def _parse(self, content: bytes) -> Drawing:
        try:
            return Drawing(
                files.parse(content), next_number(max(self._copies(), default=0)), content
            )
        except ValueError as error:
            advice = "The file is left as it is: mend it, or move it away to start again."
            raise type(error)(f"{self.path}: {error} {advice}") from None

    def _copies(self) -> dict[int, Path]:
        paths = self._folder.iterdir() if self._folder.is_dir() else ()
        return {int(path.stem): path for path in paths if _COPY_NAME.fullmatch(path.name)}

    def _read_new_copies(self) -> list[Drawing]:
        """Oldest first. One that cannot be read is left where it is."""
        copies = []
        for number, path in sorted(self._copies().items()):
            with suppress(OSError, ValueError):
                if number not in self._own and (content := _read(path)):
                    copies.append(Drawing(files.parse_quietly(content)[0], number, content))
        self._own.update(copy.number for copy in copies if copy.pattern)
        return copies

    def _write_copies(self, drawings: list[Drawing]) -> dict[int, bytes]:
        """Returns, by number, the new copies that are in the file's own format."""
        present, own_format, encoded = self._copies(), files.format_of(self.path), {}
        for drawing in drawings:
            if drawing.pattern and drawing.number not in present:
                is_vast = drawing.pattern.population > PLAY_POPULATION
                format = "macrocell" if is_vast else own_format
                content = drawing.content or _encode(drawing.pattern, format)
                self._write_copy(drawing.number, content)
                self._own.add(drawing.number)
                if format == own_format:
                    encoded[drawing.number] = content
        return encoded

    def _preserve_markings(self, drawing: Drawing | None) -> None:
        """A file with no live cells is no drawing, but it may hold markings. That copy stays."""
        if not drawing or drawing.pattern or not drawing.content:
            return
        if drawing.content != _encode(drawing.pattern, files.format_of(self.path)):
            self._write_copy(drawing.number, drawing.content)

    def _write_copy(self, number: int, content: bytes) -> None:
        # Not `parents`: a folder that was moved away is an error, and is not made anew.
        self._folder.parent.mkdir(exist_ok=True)
        self._folder.mkdir(exist_ok=True)
        extension = "mc" if content.startswith(b"[M2]") else "rle"
        write_atomically(self._folder / f"{number}.{extension}", content)

    def _delete_copies(self, numbers: set[int]) -> None:
        for number, path in self._copies().items():
            if number in numbers:
                with suppress(OSError):  # It is open elsewhere. The next save tries again.
                    path.unlink()
                    self._own.discard(number)


def _read(path: Path) -> bytes | None:
    try:
        return read_at_most(path, MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        return None


def _encode(pattern: Pattern, format: str) -> bytes:
    return pattern.to_text(format).encode()
