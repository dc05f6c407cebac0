"""Who changed the board, and when: enough to apply each edit once and to spot a stale one."""

from __future__ import annotations

from dataclasses import dataclass, field

PYTHON = "python"
_MAX_WRITERS = 64


@dataclass
class Writer:
    applied: int = 0
    """The number of its last edit that was applied or skipped."""
    attempt: int = 0
    """The number of its last message that was read."""
    changed: int = 0
    """The revision of its last change."""
    replaced: int = 0
    """The revision at which it last replaced the cells or rewound."""


@dataclass
class Revisions:
    revision: int = 0
    writers: dict[str, Writer] = field(default_factory=lambda: {PYTHON: Writer()})
    notice: str = ""
    notices: int = 0
    """How many there have been, so that a page shows a repeated notice again."""

    def writer(self, name: str) -> Writer:
        """The record of `name`. Every reload is a new page, so the least recent is dropped."""
        writer = self.writers[name] = self.writers.pop(name, Writer())
        if len(self.writers) > _MAX_WRITERS:
            gone = self.writers.pop(next(other for other in self.writers if other != PYTHON))
            # Its changes still make older edits stale, so they count as Python's.
            python = self.writers[PYTHON]
            python.changed = max(python.changed, gone.changed)
            python.replaced = max(python.replaced, gone.replaced)
        return writer

    def record(self, name: str, *, replaces: bool = False) -> None:
        self.revision += 1
        writer = self.writer(name)
        writer.changed = self.revision
        if replaces:
            writer.replaced = self.revision

    def acknowledge(self, name: str, number: int) -> None:
        """That writer's edits up to `number` have been applied or skipped."""
        if number:
            writer = self.writer(name)
            writer.applied = max(writer.applied, number)

    def note_attempt(self, name: str, attempt: int) -> None:
        writer = self.writer(name)
        writer.attempt = max(writer.attempt, attempt)

    def has_applied(self, name: str, number: int) -> bool:
        return name in self.writers and number <= self.writers[name].applied

    def replaced_since(self, revision: int, *, besides: str) -> bool:
        return any(writer.replaced > revision for writer in self._others(besides))

    def changed_since(self, revision: int, *, besides: str) -> bool:
        return any(writer.changed > revision for writer in self._others(besides))

    def show_notice(self, notice: str) -> None:
        """Show `notice` on the board, since what a handler prints is lost."""
        self.notice = notice[:400]
        self.notices += 1

    def _others(self, besides: str) -> list[Writer]:
        return [writer for name, writer in self.writers.items() if name != besides]
