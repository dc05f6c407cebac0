#!/usr/bin/env bash
# Makes an environment with Colab's Python and package versions: colab.sh FOLDER
# It holds what Colab has of our dependencies, and the test tools. It does not hold sparselife.
set -euo pipefail
here="$(cd "$(dirname "$0")" && pwd)"
cd "$1"

[ -x base/bin/python ] || micromamba create -q -y -p "$PWD/base" -c conda-forge python=3.13
uv venv -q --clear --python base/bin/python venv
uv pip install -q --python venv -c "$here/colab.txt" \
  anywidget charset-normalizer distributed ipykernel ipywidgets matplotlib nbclassic nbclient \
  numba pillow pytest tinycss2 tqdm "$(grep ^hypothesis== "$here/../../requirements.lock")"
