"""The limits that Python and the page share, from the one file that both read."""

import json
from importlib.resources import files

_LIMITS = json.loads(files(__package__).joinpath("limits.json").read_text("utf-8"))

PLAY_POPULATION: int = _LIMITS["playPopulation"]
PLAY_TILES: int = _LIMITS["playTiles"]
COPY_POPULATION: int = _LIMITS["copyPopulation"]
COPY_BYTES: int = _LIMITS["copyBytes"]
MESSAGE_BYTES: int = _LIMITS["messageBytes"]
PAINT_CELLS: int = _LIMITS["paintCells"]
FILE_BYTES: int = _LIMITS["fileBytes"]
CREDIT_LENGTH: int = _LIMITS["creditLength"]
COMMENTS_LENGTH: int = _LIMITS["commentsLength"]
CHART_POINTS: int = _LIMITS["chartPoints"]
DRAWINGS: int = _LIMITS["drawings"]
GOAL_CELLS: int = _LIMITS["goal"]["cells"]
"""Of the given cells, and of those added. Either fits in one edit, and both in one frame."""
GOAL_GENERATIONS: int = _LIMITS["goal"]["generations"]
GOAL_POPULATION: int = _LIMITS["goal"]["population"]
KEPT_STEPS: int = _LIMITS["keptSteps"]
SPEED_RANGE: tuple[float, float] = tuple(_LIMITS["speed"])
ZOOM_RANGE: tuple[float, float] = tuple(_LIMITS["zoom"])
HEIGHT_RANGE: tuple[int, int] = tuple(_LIMITS["height"])
FIT_MARGIN: float = _LIMITS["fit"]["margin"]
FIT_ZOOM: float = _LIMITS["fit"]["zoom"]
EMPTY_ZOOM: float = _LIMITS["fit"]["emptyZoom"]
FIT_GRID_SIDE: int = _LIMITS["fit"]["gridSide"]
