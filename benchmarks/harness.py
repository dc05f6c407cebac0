"""Lends the tests' browser harness, which is untyped and is not installed, to benchmarks."""

import sys
from importlib import import_module
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))


def support(name: str) -> Any:
    return import_module(f"support.{name}")
