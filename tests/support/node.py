"""Runs the page's TypeScript under Node, so that a test can hold it against Python.

@needs_node
def test_rule_text():
    source = '''
        import { parseRule, ruleText } from "./core/rule-text";
        export default (text: string) => ruleText(parseRule(text));
    '''
    with NodeScript(source) as canonical:
        assert canonical("23/3") == "B3/S23"
"""

import json
import shutil
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

JS = Path(__file__).resolve().parents[2] / "js"
NODE = shutil.which("node")
ESBUILD = shutil.which("esbuild", path=JS / "node_modules" / ".bin")

needs_node = pytest.mark.skipif(
    not (NODE and ESBUILD), reason="Node, or js/node_modules, is not installed"
)

# Answers each line of arguments with one line. What the script logs goes to standard error.
SERVE = """
import { createInterface } from "node:readline";
console.log = console.error;
const { default: answer } = await import("./script.mjs");
for await (const line of createInterface({ input: process.stdin })) {
  let reply;
  try {
    reply = { value: (await answer(...JSON.parse(line))) ?? null };
  } catch (error) {
    reply = { error: error.message };
  }
  process.stdout.write(JSON.stringify(reply) + "\\n");
}
"""


class NodeError(Exception):
    """The script threw; this holds its message."""


class NodeScript:
    """Calls the default export of `source`, with JSON in and out. State lasts between calls.

    `source` is TypeScript text whose imports start from `js/`, or the path of a file.
    """

    def __init__(self, source):
        if isinstance(source, Path):
            source = f"export {{ default }} from {json.dumps(str(source))};"
        self._source = source

    def __enter__(self):
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            options = ["--bundle", "--format=esm", "--platform=node", "--loader=ts"]
            options.append("--loader:.py=text")
            subprocess.run(
                [ESBUILD, *options, "--log-level=warning", f"--outfile={folder / 'script.mjs'}"],
                input=self._source.encode(),
                cwd=JS,
                check=True,
            )
            (folder / "serve.mjs").write_text(SERVE, encoding="utf-8")
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
            self._process = stack.enter_context(
                subprocess.Popen([NODE, folder / "serve.mjs"], **pipes)
            )
            stack.callback(self._process.kill)
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *exception):
        self._cleanup.close()

    def __call__(self, *arguments):
        print(json.dumps(arguments), file=self._process.stdin, flush=True)
        line = self._process.stdout.readline()
        if not line:
            raise RuntimeError("Node stopped: see its standard error")
        reply = json.loads(line)
        if "error" in reply:
            raise NodeError(reply["error"])
        return reply["value"]
