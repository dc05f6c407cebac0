"""Who changed the board, and when: enough to apply each edit once and to spot a stale one."""

from __future__ import annotations

from dataclasses import dataclass, field

PYTHON = "python"
_MOST_WRITERS = 64


@dataclass
class Writer:
    applied: int = 0
    """The number of its last edit that is done with."""
    attempt: int = 0
    """The number of its last message that was read."""
    changed: int = 0
    """The revision of its last change."""
    replaced: int = 0
    """The revision at which it last replaced the cells or rewound."""


@dataclass
class Ledger:
    revision: int = 0
    writers: dict[str, Writer] = field(default_factory=lambda: {PYTHON: Writer()})
    notice: str = ""
    notices: int = 0

    def writer(self, name: str) -> Writer:
        """The record of `name`. Every reload is a new page, so the longest silent is forgotten."""
        writer = self.writers[name] = self.writers.pop(name, Writer())
        if len(self.writers) > _MOST_WRITERS:
            gone = self.writers.pop(next(other for other in self.writers if other != PYTHON))
            heir = self.writers[PYTHON]
            heir.changed = max(heir.changed, gone.changed)
            heir.replaced = max(heir.replaced, gone.replaced)
        return writer

    def record(self, name: str, *, replaces: bool = False) -> None:
        self.revision += 1
        writer = self.writer(name)
        writer.changed = self.revision
        if replaces:
            writer.replaced = self.revision

    def replaced_since(self, revision: int, *, besides: str) -> bool:
        return any(writer.replaced > revision for writer in self._others(besides))

    def changed_since(self, revision: int, *, besides: str) -> bool:
        return any(writer.changed > revision for writer in self._others(besides))

    def tell(self, notice: str) -> None:
        """Show `notice` on the board, since what a handler prints is lost."""
        self.notice = notice[:400]
        self.notices += 1

    def _others(self, besides: str) -> list[Writer]:
        return [writer for name, writer in self.writers.items() if name != besides]
