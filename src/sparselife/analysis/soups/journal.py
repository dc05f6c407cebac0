"""A file of finished batches, from which the same call resumes.

It is JSON Lines. The first line has the format, its version and the call's arguments, and each
other line is one batch. A last line that a crash cut short is dropped.
"""

import json
import os
import reprlib
from collections.abc import Callable, Iterator
from typing import Any

from sparselife.analysis.soups.batch import Batch, Outcome
from sparselife.analysis.soups.naming import Sort
from sparselife.core.disk import expand_user, write_atomically

# A new version is needed if the soups, the batches or the limits change.
_FORMAT, _VERSION = "sparselife journal", 1
_MAX_LINE_BYTES = 2**28


class Journal:
    def __init__(self, path: str | os.PathLike[str], call: dict[str, Any]) -> None:
        """If the file exists, it must be of this call. A seed of None matches any."""
        if not isinstance(path, str | os.PathLike):
            raise TypeError(f"journal is a file's path, not {reprlib.repr(path)}.")
        self._name, self._path, self._call = os.fspath(path), expand_user(path), call
        self.seed: int | None = None
        """The seed of an existing file."""
        if self._path.exists() and self._path.stat().st_size:
            self.seed = self._checked_seed()

    def begin(self, seed: int) -> None:
        if self.seed is None:
            header = {"format": _FORMAT, "version": _VERSION, **self._call, "seed": seed}
            write_atomically(self._name, _line(header))

    def read(self, batch_at: Callable[[int], Batch]) -> Iterator[tuple[int, Outcome]]:
        """Each batch's index and outcome. Then the file is ready for more."""
        with self._path.open("r+b") as file:
            line = file.readline()
            for number, line in enumerate(file, 2):
                try:
                    if line.strip():
                        yield _batch(json.loads(line), batch_at)
                except (ValueError, TypeError, LookupError, RecursionError):
                    if not line.endswith(b"\n"):
                        file.truncate(file.tell() - len(line))
                        return
                    raise ValueError(
                        f"Line {number:,} of the journal {self._name!r} is damaged. "
                        "Delete that line, and its batch will be run again."
                    ) from None
            if not line.endswith(b"\n"):
                file.write(b"\n")

    def add(self, index: int, outcome: Outcome) -> None:
        with self._path.open("ab") as file:
            file.write(_line({"batch": index, **outcome._asdict()}))

    def _checked_seed(self) -> int:
        with self._path.open("rb") as file:
            try:
                header = json.loads(file.readline(_MAX_LINE_BYTES))
            except (ValueError, RecursionError):
                header = None
        advice = "Give another path, or delete the file to start again."
        if not isinstance(header, dict) or header.get("format") != _FORMAT:
            raise ValueError(f"{self._name!r} is not a sparselife journal. Give another path.")
        if (version := header.get("version")) != _VERSION:
            raise ValueError(
                f"The journal {self._name!r} is of version {reprlib.repr(version)}, and this "
                f"sparselife reads version {_VERSION}. {advice}"
            )
        for name, ours in self._call.items():
            theirs = header.get(name)
            if not (_is_count(theirs) if ours is None else theirs == ours):
                raise ValueError(
                    f"The journal {self._name!r} is from a call with other arguments: its {name} "
                    f"is {reprlib.repr(theirs)}, not {reprlib.repr(ours)}. {advice}"
                )
        return int(header["seed"])


def _line(record: dict[str, Any]) -> bytes:
    return json.dumps(record, separators=(",", ":")).encode() + b"\n"


def _is_count(value: object) -> bool:
    return type(value) is int and value >= 0


def _batch(record: Any, batch_at: Callable[[int], Batch]) -> tuple[int, Outcome]:
    index, lifespans, died = record["batch"], list(record["lifespans"]), record["died"]
    finds = [(Sort(*sort), count, list(soups)) for sort, count, soups in record["finds"]]
    numbers = batch_at(index).numbers
    is_sound = (
        len(lifespans) == len(numbers)
        and all(map(_is_count, [index, died, *(each for each in lifespans if each is not None)]))
        and all(
            isinstance(sort.code, str)
            and all(isinstance(words, str | None) for words in sort)
            and _is_count(count)
            and soups
            and all(_is_count(soup) and soup in numbers for soup in soups)
            for sort, count, soups in finds
        )
    )
    if not is_sound:
        raise ValueError
    return index, Outcome(lifespans, died, finds)
