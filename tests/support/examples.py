"""How many random cases a test tries."""

import sys

from hypothesis import HealthCheck, settings


def seeds(count):
    """That many seeds; under Pyodide, which is several times slower, a third as many."""
    return range(count // 3 if sys.platform == "emscripten" else count)


def examples(count):
    """Hypothesis's settings for that many examples; under Pyodide, a fifth as many.

    They are the same every time, and no verdict depends on how busy the machine is.
    """
    return settings(
        max_examples=count // 5 if sys.platform == "emscripten" else count,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


def use_by_default():
    settings.register_profile("repeatable", examples(100))
    settings.load_profile("repeatable")
