"""Record what a release promises, so that the tests here hold every later commit to it.

To add a release, run this with its version and its commit or tag, and commit the new folder:

    .venv/bin/python tests/released/record.py 0.2.0 e09219d

The script unpacks that commit, and runs itself again on the unpacked package and test support. In
tests/vectors/released/VERSION/ it writes manual.json, for what the manual showed, and stored.json,
for what users stored, with the stored files beside it. Never edit an older record. If a release
stores something new, first add it to stored.py.

Pickles are left out: they are promised only within one version.
"""

import argparse
import io
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from contextlib import chdir
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
RECORDS = TESTS / "vectors" / "released"


def entries(record, *sections):
    """(version, section, key, value) from each release's manual.json or stored.json."""
    return [
        (path.parent.name, section, key, value)
        for path in sorted(RECORDS.glob(f"*/{record}.json"))
        for section, values in json.loads(path.read_bytes()).items()
        if section in sections or not sections
        for key, value in values.items()
    ]


def record(checkout, folder):
    from released import manual, stored

    import sparselife

    assert Path(sparselife.__file__).is_relative_to(checkout), sparselife.__file__
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        _write(folder / "manual.json", manual.promises(checkout))
    _write(folder / "stored.json", stored.store(folder, folder.name))


def _write(path, sections):
    """A line an entry, so that the record can be read and searched."""
    blocks = (
        f'"{section}": {{\n'
        + ",\n".join(f"  {json.dumps(key)}: {json.dumps(value)}" for key, value in values.items())
        + "\n}"
        for section, values in sections.items()
    )
    path.write_text("{" + ",\n".join(blocks) + "}\n", "utf-8", newline="\n")


def main():
    parser = argparse.ArgumentParser(description="Record what a release promises.")
    parser.add_argument("version")
    parser.add_argument("commit", nargs="?", help="left out, the working folder's checkout")
    arguments = parser.parse_args()
    if arguments.commit is None:
        return record(Path.cwd(), RECORDS / arguments.version)
    archive = subprocess.check_output(["git", "archive", arguments.commit], cwd=TESTS.parent)
    with tempfile.TemporaryDirectory() as scratch:
        checkout = Path(scratch).resolve()
        with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
            tar.extractall(checkout, filter="data")
        # `released` is this folder, and `support` the release's own.
        (checkout / "src" / "released").symlink_to(TESTS / "released")
        path = os.pathsep.join([str(checkout / "src"), str(checkout / "tests")])
        command = [sys.executable, Path(__file__).resolve(), arguments.version]
        subprocess.run(command, cwd=checkout, env=os.environ | {"PYTHONPATH": path}, check=True)


if __name__ == "__main__":
    main()
