"""A command that is printed for the user runs in their shell."""

import json
import subprocess
import sys

import pytest

from sparselife.cli.shell import command_lines


@pytest.mark.parametrize("word", ["public", "my site", "R&D", "Zoe's (2)", "a;b,c", "$x", "a^b"])
def test_this_system_s_shell_passes_each_word_on(word, tmp_path):
    script = tmp_path / "print words.py"
    script.write_text("import json, sys; print(json.dumps(sys.argv[1:]))")
    line = command_lines([sys.executable, str(script), word, "--bind", "127.0.0.1"])[-1]
    command = line.removeprefix("in Command Prompt:").strip()
    printed = subprocess.check_output(command, shell=True)
    assert json.loads(printed) == [word, "--bind", "127.0.0.1"]


def test_windows_has_one_line_unless_its_shells_quote_differently():
    assert command_lines([r"C:\env\python.exe", "-m", r"a\b"], "win32") == [
        r"C:\env\python.exe -m a\b"
    ]
    assert command_lines([r"C:\Program Files\python.exe", "-m", "Zoe's $1"], "win32") == [
        r"in PowerShell:      & 'C:\Program Files\python.exe' -m 'Zoe''s $1'",
        'in Command Prompt:  "C:\\Program Files\\python.exe" -m "Zoe\'s $1"',
    ]
