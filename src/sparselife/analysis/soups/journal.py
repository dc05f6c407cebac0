"""A file of finished batches, from which the same call resumes.

It is JSON Lines. The first line has the format, its version and the call's arguments. Each other
line is one batch, with a digest of those arguments, so that it counts for no other call whatever
happens to the file. Lines are only ever appended, so several processes can share the file. A line
that a crash cut short is passed over, and its batch is run again.
"""

import json
import os
import reprlib
from collections.abc import Callable, Iterator
from hashlib import sha256
from typing import IO, Any

from sparselife.analysis.soups.batch import Batch, Outcome
from sparselife.analysis.soups.naming import Sort
from sparselife.core.disk import expand_user
from sparselife.core.errors import warn_caller

# A new version is needed if the soups, the batches or the limits change.
_FORMAT, _VERSION = "sparselife journal", 2
# The same, but its batches need no digest.
_VERSION_WITHOUT_DIGESTS = 1
_MAX_LINE_BYTES = 2**28
# A survey's first line may be very long, so only this much of it is compared before each write.
_OPENING_BYTES = 4096


class Journal:
    def __init__(
        self, path: str | os.PathLike[str], call: dict[str, Any], seed: int, is_seeded: bool
    ) -> None:
        """Begin the file, or check that it is of this call. Unless `is_seeded`, any seed is."""
        if not isinstance(path, str | os.PathLike):
            raise TypeError(f"journal is a file's path, not {reprlib.repr(path)}.")
        self._name, self._path = os.fspath(path), expand_user(path).absolute()
        if not (self._path.exists() and self._path.stat().st_size):
            opening = {"format": _FORMAT, "version": _VERSION, "call": _digest(call, seed)}
            with self._path.open("ab") as file:
                file.write(_line(opening | call | {"seed": seed}))
        # If two processes begin the file at once, the line that came first holds for both.
        with self._path.open("rb") as file:
            first_line = file.readline(_MAX_LINE_BYTES)
        header = self._checked_header(first_line, call | {"seed": seed if is_seeded else None})
        self.seed: int = header["seed"]
        self._opening = first_line[:_OPENING_BYTES].strip()
        self._digest = _digest(call, self.seed)
        self._owns_unmarked_batches: bool = header["version"] == _VERSION_WITHOUT_DIGESTS
        self._has_warned = False

    def read(self, batch_at: Callable[[int], Batch]) -> Iterator[tuple[int, Outcome]]:
        """The index and the outcome of each batch of this call."""
        with self._path.open("rb") as file:
            if not self._is_ours(file):
                return
            file.seek(0)
            file.readline()
            for number, line in enumerate(file, 2):
                try:
                    record = json.loads(line)
                except (ValueError, RecursionError):
                    continue
                try:
                    if self._is_our_batch(record):
                        yield _batch(record, batch_at)
                except (ValueError, TypeError, LookupError, ZeroDivisionError):
                    raise ValueError(
                        f"Line {number:,} of the journal {self._name!r} is damaged. "
                        "Delete that line, and its batch will be run again."
                    ) from None

    def add(self, index: int, outcome: Outcome) -> None:
        """A file that has been deleted, or replaced by one of another call, is left as it is."""
        line = _line({"batch": index, "call": self._digest, **outcome._asdict()})
        if not self._append(line) and not self._has_warned:
            self._has_warned = True
            warn_caller(
                f"The journal {self._name!r} has been deleted or replaced. This call goes on, but "
                "its batches are not being saved."
            )

    def _append(self, line: bytes) -> bool:
        try:
            with open(self._path, "a+b", opener=_open_existing) as file:
                if not self._is_ours(file):
                    return False
                file.seek(-1, os.SEEK_END)
                # One write, so that no other process's line comes into the middle of it.
                file.write(line if file.read(1) == b"\n" else b"\n" + line)
        except FileNotFoundError:
            return False
        return True

    def _is_ours(self, file: IO[bytes]) -> bool:
        file.seek(0)
        return file.readline(_OPENING_BYTES).strip() == self._opening

    def _is_our_batch(self, record: Any) -> bool:
        if "format" in record:  # From a process that began the file at the same time.
            return False
        if "call" in record:
            return bool(record["call"] == self._digest)
        return self._owns_unmarked_batches

    def _checked_header(self, line: bytes, call: dict[str, Any]) -> dict[str, Any]:
        try:
            header = json.loads(line)
        except (ValueError, RecursionError):
            header = None
        advice = "Give another path, or delete the file to start again."
        if not isinstance(header, dict) or header.get("format") != _FORMAT:
            raise ValueError(f"{self._name!r} is not a sparselife journal. Give another path.")
        if (version := header.get("version")) not in (_VERSION_WITHOUT_DIGESTS, _VERSION):
            raise ValueError(
                f"The journal {self._name!r} is of version {reprlib.repr(version)}, and this "
                f"sparselife reads up to version {_VERSION}. {advice}"
            )
        for name, ours in call.items():
            theirs = header.get(name)
            if not (_is_count(theirs) if ours is None else theirs == ours):
                raise ValueError(
                    f"The journal {self._name!r} is from a call with other arguments: its {name} "
                    f"is {reprlib.repr(theirs)}, not {reprlib.repr(ours)}. {advice}"
                )
        return header


def _digest(call: dict[str, Any], seed: int) -> str:
    return sha256(json.dumps([call, seed], sort_keys=True).encode()).hexdigest()[:16]


def _open_existing(path: str, flags: int) -> int:
    return os.open(path, flags & ~os.O_CREAT)


def _line(record: dict[str, Any]) -> bytes:
    return json.dumps(record, separators=(",", ":")).encode() + b"\n"


def _is_count(value: object) -> bool:
    return type(value) is int and value >= 0


def _batch(record: Any, batch_at: Callable[[int], Batch]) -> tuple[int, Outcome]:
    index, lifespans, died = record["batch"], list(record["lifespans"]), record["died"]
    finds = [(Sort(*sort), count, list(soups)) for sort, count, soups in record["finds"]]
    numbers, settled = batch_at(index).numbers, [each for each in lifespans if each is not None]
    is_sound = (
        len(lifespans) == len(numbers)
        and all(map(_is_count, [index, died, *settled]))
        and max(settled, default=0) < 2**31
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
