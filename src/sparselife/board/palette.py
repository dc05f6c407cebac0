"""The board's colours, by theme and name, from the file that the page reads too."""

import json
from importlib.resources import files

PALETTE: dict[str, dict[str, str]] = json.loads(
    files(__package__).joinpath("palette.json").read_text("utf-8")
)
