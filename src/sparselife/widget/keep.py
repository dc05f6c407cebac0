"""The file that a board made with `keep=` opens from, and saves each edit to."""

import os
import warnings
from collections.abc import Callable
from pathlib import Path

from sparselife.core.pattern import Pattern
from sparselife.formats import files
from sparselife.widget.throttle import Throttle, flush_all

_EXTENSIONS = (".rle", ".mc")
_SAVE_SECONDS = 0.25


class KeepFile:
    def __init__(self, path: str | os.PathLike[str], original: Pattern) -> None:
        if not isinstance(path, str | os.PathLike):
            raise TypeError(f"keep is the path of a file, such as 'answer.rle', not {path!r}.")
        # Absolute, so that a later change of directory does not move it.
        self._path = Path(path).expanduser().absolute()
        if self._path.suffix.lower() not in _EXTENSIONS:
            raise ValueError(
                f"keep needs a file that ends in {' or '.join(_EXTENSIONS)}, since those hold "
                f"everything about a pattern, and not {os.fspath(path)!r}."
            )
        if not self._path.parent.is_dir():
            raise FileNotFoundError(f"There is no folder {self._path.parent} to keep the board in.")
        self.original = original
        """Where "Start over" goes."""
        self.error = ""
        """Why the last save failed, if it did."""
        self.on_error_change: Callable[[], None] = lambda: None
        self._saves = Throttle(self._save, _SAVE_SECONDS)

        flush_all()  # An earlier board may have an edit of this file still to save.
        self._version = self._version_on_disk()
        self.pattern = self._read() if self._version else original
        """What the file holds, or is about to."""

    def update(self, pattern: Pattern) -> None:
        if pattern is not self.pattern or self.error:
            self.pattern = pattern
            self._saves.request()

    def _read(self) -> Pattern:
        try:
            return files.read(self._path)
        except ValueError as error:
            advice = "The file is left as it is: mend it, or move it away to start again."
            raise type(error)(f"{error} {advice}") from None

    def _save(self) -> None:
        try:
            if self._version_on_disk() not in (None, self._version):
                self._read()  # Someone else wrote it. Only a pattern may be overwritten.
            files.save(self.pattern, self._path)
            self._version, error = self._version_on_disk(), ""
        except (OSError, ValueError) as cause:
            reason = getattr(cause, "strerror", None) or cause
            error = f"Not saved to {self._path.name}: {reason}"
        if error != self.error:
            self.error = error
            self.on_error_change()
            if error:  # The board may not be on screen.
                warnings.warn(error, stacklevel=1)

    def _version_on_disk(self) -> tuple[int, int] | None:
        try:
            status = self._path.stat()
        except FileNotFoundError:
            return None
        return status.st_mtime_ns, status.st_size
