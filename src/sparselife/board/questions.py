"""Answers a page's questions. None of them changes anything, so they need no transaction."""

import time
from typing import Any

import numpy as np

from sparselife.board import analysis_card
from sparselife.board.chart import Chart
from sparselife.board.drawings import Drawings
from sparselife.board.outbox import SLICE_SECONDS
from sparselife.board.session import Session
from sparselife.board.streaming import density_map
from sparselife.board.upload import answer_paste
from sparselife.core.pattern import Pattern

_THUMBNAIL_SIDE = 64


def answer(question: dict[str, Any], session: Session, chart: Chart) -> dict[str, Any]:
    now = session.history.now
    match question.get("kind"):
        case "chart":
            return chart.to_json(now, time.monotonic() + SLICE_SECONDS)
        case "paste":
            return answer_paste(question.get("text"))
        case "drawings":
            return {"drawings": _list(session.drawings)}
    return analysis_card.answer(question, now.board.pattern)


def _list(drawings: Drawings) -> list[dict[str, Any]]:
    return [
        {
            "id": drawing.number,
            "latest": drawing is drawings.latest,
            "generation": drawing.pattern.generation,
            "population": str(drawing.pattern.population),  # It may be too large for JSON.
            "rule": str(drawing.pattern.rule),
            "background": drawing.pattern.background,
            "cells": _thumbnail(drawing.pattern),
        }
        for drawing in drawings.listed()
    ]


def _thumbnail(pattern: Pattern) -> list[int]:
    """The x and y, in turn, of each block that has a cell in it."""
    assert pattern.bounds
    blocks = density_map(pattern, pattern.bounds, _THUMBNAIL_SIDE**2, max_side=_THUMBNAIL_SIDE)
    flat: list[int] = np.argwhere(blocks.densities.T).ravel().tolist()
    return flat
