#!/usr/bin/env bash
# Makes an environment with each dependency and extra at its floor: oldest.sh FOLDER
# It fails if the floors in pyproject.toml cannot all be had together.
set -euo pipefail
root="$(cd "$(dirname "$0")/../.." && pwd)"
cd "$1"

python3 - "$root/pyproject.toml" >floors.txt <<'PYTHON'
import re, sys, tomllib

with open(sys.argv[1], "rb") as file:
    project = tomllib.load(file)["project"]
# An extra's higher floor wins. That is ipywidgets, whose lower floor is Colab's version.
floors = dict(
    re.match(r"([\w-]+)>=([\d.]+)", requirement).groups()
    for group in (project["dependencies"], *project["optional-dependencies"].values())
    for requirement in group
    if not requirement.startswith("sparselife[")
)
for name, floor in floors.items():
    print(f"{name}=={floor}")
PYTHON

[ -x base/bin/python ] || micromamba create -q -y -p "$PWD/base" -c conda-forge python=3.11
uv venv -q --clear --python base/bin/python venv
uv pip install -q --python venv -r floors.txt -e "$root" \
  nbclient pypdfium2 pytest "$(grep ^hypothesis== "$root/requirements.lock")"
