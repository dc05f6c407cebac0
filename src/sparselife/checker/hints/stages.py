"""Mistakes that belong to expand, tally or evolve alone."""

from dataclasses import replace

from sparselife.checker.hints.coordinates import SQUARES
from sparselife.checker.hints.evidence import Evidence
from sparselife.checker.runner import Outcome
from sparselife.core import words

_MAX_STEPS = 100


def wrong_stamp(evidence: Evidence) -> str | None:
    failure = evidence.failure
    if failure.missing == set(failure.case.cells) and not failure.extra:
        return "The cell itself is left out of the stamp. It stamps nine squares, its own included."
    if failure.extra & failure.expected.keys():
        return f"It lists a square twice, which the tally would count twice. {SQUARES}"
    if failure.extra:
        return f"It stamps outside the 3 by 3 square. {SQUARES}"
    share = "Part" if len(failure.missing) < 5 else "Most" if failure.returned else "All"
    return f"{share} of the stamp is missing. {SQUARES}"


def miscounted(evidence: Evidence) -> str | None:
    probes = evidence.probes
    if all(probe.returned == dict.fromkeys(probe.expected, 1) for probe in probes):
        return "Every count is 1, so repeats are lost. Add to a cell's count each time it appears."
    for error, how in ((-1, "low"), (1, "high")):
        if all(
            probe.returned == {c: n + error for c, n in probe.expected.items() if n + error}
            for probe in probes
        ):
            return f"Every count is one too {how}. A cell's first appearance makes its count 1."
    if all(len(probe.returned or ()) == 1 for probe in probes):
        return "Its answer holds only one cell. Print the dictionary each time round the loop."
    return None


def wrong_times(evidence: Evidence) -> str | None:
    runner = evidence.runner
    if runner.exercise.name != "evolve" or evidence.failure.outcome is not Outcome.WRONG:
        return None
    # A glider, whose generations all differ.
    probe = runner.exercise.probes[runner.exercise.is_tally and not runner.rule.grid]
    cases = [replace(probe, times=times) for times in range(5)]
    returned = [runner.attempt(case).returned for case in cases[1:4]]
    expected = [runner.expected(case) for case in cases]
    if returned == expected[1:4]:
        if evidence.failure.case.times == 0:
            return "After 0 generations the population is the one that it was given."
        return None
    if returned == expected[:3]:
        return "It takes one step too few. range(times) repeats exactly that many times."
    if returned == expected[2:]:
        return "It takes one step too many. range(times) repeats exactly that many times."
    if returned == [expected[1]] * 3:
        return (
            "It takes one step, whatever times is. It should take `times` steps, each from the "
            "result of the one before."
        )
    if returned[0] and returned == [returned[0]] * 3:
        later = [expected[0]]
        for _ in range(_MAX_STEPS):
            later.append(runner.expected(replace(cases[1], cells=tuple(later[-1]))))
        if returned[0] in later[1:] and returned[0] != later[0]:
            is_known = later.count(returned[0]) == 1
            steps = (
                words.amount(later.index(returned[0]), "step")
                if is_known
                else "the same number of steps"
            )
            return f"It takes {steps}, whatever times is. Its loop should run `times` times."
    return None
