"""How many random cases a test tries."""

import os
import sys

from hypothesis import HealthCheck, settings

# Fewer are tried by `run.py --quick`, and where the tests run again on another platform.
FEW = sys.platform == "emscripten" or "SPARSELIFE_FEW_EXAMPLES" in os.environ


def seeds(count):
    """That many seeds, or a third as many."""
    return range(count // 3 if FEW else count)


def examples(count):
    """Hypothesis's settings for that many examples, or a fifth as many.

    They are the same every time, and no verdict depends on how busy the machine is.
    """
    return settings(
        max_examples=count // 5 if FEW else count,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


def use_by_default():
    settings.register_profile("repeatable", examples(100))
    settings.load_profile("repeatable")
