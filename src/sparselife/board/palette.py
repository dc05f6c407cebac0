"""The board's colours, by theme and name, from the file that the page reads too."""

import json
from importlib.resources import files

PALETTE: dict[str, dict[str, str]] = json.loads(
    files(__package__).joinpath("palette.json").read_text("utf-8")
)


def blend(under: str, over: str, opacity: float) -> str:
    channels = zip(bytes.fromhex(under[1:]), bytes.fromhex(over[1:]), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * opacity):02X}" for a, b in channels)
