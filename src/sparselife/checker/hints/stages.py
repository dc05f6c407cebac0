"""Mistakes that belong to expand, tally or evolve alone."""

from dataclasses import replace

from sparselife.checker.hints.evidence import Evidence


def wrong_stamp(evidence: Evidence) -> str | None:
    failure = evidence.failure
    if failure.missing == set(failure.case.cells) and not failure.extra:
        return "The cell itself is left out of the stamp. It stamps nine squares, its own included."
    if failure.extra & failure.expected.keys():
        return "It lists a square twice, which the tally would count twice. Check the offsets."
    if failure.extra:
        return "It stamps outside the 3 by 3 square. Both dx and dy go through -1, 0 and 1."
    if len(failure.returned or ()) in (1, 3):
        return "Most of the stamp is missing. It needs every dx with every dy, all in one list."
    return "Part of the stamp is missing. Check the offsets; range(-1, 2) gives -1, 0 and 1."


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
        return (
            "Its answer holds only one cell. "
            "Make the dictionary before the loop, and return it after the loop."
        )
    return None


def wrong_times(evidence: Evidence) -> str | None:
    runner = evidence.runner
    if runner.exercise.name != "evolve":
        return None
    cases = [replace(evidence.probes[0].case, times=times) for times in range(5)]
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
            "It takes one step, whatever times is. Each step must start from the result of the "
            "one before, and the return comes after the loop."
        )
    return None
