"""The test command's verdict, on which every other test's worth depends."""

import pytest
from run import Results

PASSED = '<testcase name="a"/>'
FAILED = '<testcase name="b"><failure/></testcase>'
BROKEN = '<testcase name="c"><error/></testcase>'
SKIPPED = '<testcase name="d"><skipped message="bgolly is not installed"/></testcase>'


@pytest.mark.parametrize(
    ("cases", "runner_status", "allow_skips", "status", "last_line"),
    [
        (PASSED * 2, 0, False, 0, "2 passed, 0 failed, 0 skipped"),
        (PASSED + FAILED + BROKEN, 1, True, 1, "1 passed, 2 failed, 0 skipped"),
        (PASSED + SKIPPED * 2, 0, True, 0, "1 passed, 0 failed, 2 skipped"),
        (PASSED + SKIPPED * 2, 0, False, 1, "1 passed, 0 failed, 2 skipped"),
        (PASSED, 3, True, 1, "1 passed, 1 failed, 0 skipped"),
        (None, 1, True, 1, "0 passed, 1 failed, 0 skipped"),
    ],
    ids=["passes", "failures", "skips allowed", "skips refused", "crash", "no report"],
)
def test_verdict(cases, runner_status, allow_skips, status, last_line, tmp_path, capsys):
    report = tmp_path / "report.xml"
    if cases:
        report.write_text(f"<testsuites><testsuite>{cases}</testsuite></testsuites>")
    results = Results()
    results.add(runner_status, report)

    assert results.conclude(allow_skips) == status
    lines = capsys.readouterr().out.splitlines()
    assert lines[-1] == last_line
    assert ("Skipped 2: bgolly is not installed" in lines) == (SKIPPED in (cases or ""))
