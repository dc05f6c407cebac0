"""The Game of Life on an endless plane, for teaching and play."""

from importlib import import_module
from typing import TYPE_CHECKING

from sparselife.analysis.census import Census, census
from sparselife.analysis.identify import identify
from sparselife.analysis.identity import Identity
from sparselife.analysis.rule_range import rule_range
from sparselife.analysis.search import Search, search
from sparselife.analysis.settle import Settlement, settle
from sparselife.analysis.survey import Survey, survey
from sparselife.board.goal import Goal
from sparselife.checker.check import check
from sparselife.checker.report import Report
from sparselife.core.errors import LimitError
from sparselife.core.memory import memory_budget, set_memory_budget
from sparselife.core.pattern import Pattern
from sparselife.core.rule import Rule
from sparselife.engines import evolve, generations
from sparselife.engines.soup import soup
from sparselife.export.handouts.worksheets import Worksheet, worksheet
from sparselife.formats.files import parse, read
from sparselife.formats.library import library
from sparselife.tracing.trace import Trace, trace

if TYPE_CHECKING:
    from sparselife.widget.life import Life, explain
    from sparselife.widget.row import Row, row

# The build reads the package's version from this line.
__version__ = "0.3.0.dev0"

__all__ = [
    "Census",
    "Goal",
    "Identity",
    "Life",
    "LimitError",
    "Pattern",
    "Report",
    "Row",
    "Rule",
    "Search",
    "Settlement",
    "Survey",
    "Trace",
    "Worksheet",
    "census",
    "check",
    "evolve",
    "explain",
    "generations",
    "identify",
    "library",
    "memory_budget",
    "parse",
    "read",
    "row",
    "rule_range",
    "search",
    "set_memory_budget",
    "settle",
    "soup",
    "survey",
    "trace",
    "worksheet",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """The widget stack is slow to import, and scripts and worker processes do without it."""
        modules = {"Life": "life", "explain": "life", "Row": "row", "row": "row"}
        if name not in modules:
            raise AttributeError(f"module 'sparselife' has no attribute {name!r}")
        return getattr(import_module(f"sparselife.widget.{modules[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
