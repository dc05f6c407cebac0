"""`Trace.save`: the five stages as one strip, as one figure, or as a file a step."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from sparselife.board.view import STAGES
from sparselife.core import checks
from sparselife.core.disk import write_atomically
from sparselife.core.errors import LimitError
from sparselife.figures.figure import Figure, Graphic
from sparselife.figures.files import encoder, save_figure
from sparselife.tracing.stages import Stages
from sparselife.tracing.trace_figure import stamp_panels, trace_figure

MAX_STAMPS = 90


def save(trace: Stages, path: str | os.PathLike[str], stage: str | None) -> None:
    stage = checks.choice(stage, "stage", (None, *STAGES))
    figure = trace_figure(trace)
    if stage is not None:
        dot, *fates = figure.keys
        keys = {"expand": [dot], "select": fates}.get(stage, [])
        figure = Figure([figure.panels[STAGES.index(stage)]], keys, figure.notes)
    save_figure(figure, path, "a trace")


def save_steps(trace: Stages, path: str | os.PathLike[str]) -> list[Path]:
    encode = encoder(path, "a trace")
    if trace.population.population > MAX_STAMPS:
        raise LimitError(
            f"{trace.population.population:,} cells would each need a file, and the limit is "
            f"{MAX_STAMPS}. Trace a smaller pattern, or use save(path, stage=...)."
        )
    figure = trace_figure(trace)
    steps = list(zip(STAGES, figure.panels, strict=True))
    steps[1:2] = [("expand", panel) for panel in stamp_panels(trace)] or steps[1:2]
    panels = _same_width([panel for _, panel in steps])
    target = Path(path)
    contents = {
        target.with_stem(f"{target.stem}-{number:02}-{stage}"): Figure([panel], notes=figure.notes)
        for number, ((stage, _), panel) in enumerate(zip(steps, panels, strict=True), 1)
    }
    for name, step in contents.items():
        write_atomically(name, encode(step.svg()))
    return list(contents)


def _same_width(panels: Sequence[Graphic]) -> list[Graphic]:
    """So that nothing jumps from one slide to the next."""
    width = max(panel.width for panel in panels)
    return [replace(panel, width=width) for panel in panels]
