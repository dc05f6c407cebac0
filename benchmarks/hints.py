"""Check every program that is one slip from a right one, and count the hints that are false.

Usage: python benchmarks/hints.py [SEED]
"""

import sys
from collections import Counter
from importlib import import_module
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

# The tests' helpers have no annotations.
judged = import_module("support.hint_truths").judged
mutants = import_module("support.mutants").mutants

MEANINGS = {
    "passed": "still right",
    "true": "a true hint",
    "general": "only a case to work by hand",
    "false": "a false hint, or the wrong function blamed",
}


def main(seed: int = 0) -> int:
    verdicts: Counter[str] = Counter()
    for mutant in mutants(seed):
        report, verdict = judged(mutant)
        verdicts[verdict] += 1
        if verdict == "false":
            print(f"{mutant}\n    {report.line}\n    {report.hint}", flush=True)
    print(f"{verdicts.total():5} mutants")
    for verdict, meaning in MEANINGS.items():
        print(f"{verdicts[verdict]:5} {meaning}")
    return int(verdicts["false"] > 0)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
