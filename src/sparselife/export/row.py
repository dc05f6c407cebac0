"""Boards side by side at one moment, and the layout that a live row and a published one share.

A row is `.sparselife-row` > `-grid` > `-place` > `-figure` > a `-caption` and a board.
`js/ui/row/member.ts` puts each board's toolbar in its place, if the row is linked.
"""

from dataclasses import dataclass, replace

from sparselife.board.controls import shows
from sparselife.core.words import amount
from sparselife.export.snapshot import Snapshot

GAP = 8
# The least width of a board in CSS pixels: a share of its height, or what its controls need.
_WIDTH_SHARE, _WIDTH_RANGE = 0.7, (120, 280)
_TOOLBAR_WIDTH, _PANEL_WIDTH = 300, 420
_MAX_COLUMNS = 12
_CAPTIONS_IN_TITLE = 3

# Once the kernel is gone, ipywidgets puts an icon before each box, which would take a grid's cell.
_STYLE = f"""
.sparselife-row.jupyter-widgets::before,
.sparselife-row .jupyter-widgets::before {{ content: none }}
.sparselife-row {{ display: block; container-type: inline-size; width: 100% }}
.sparselife-row .sparselife-row-grid {{ display: grid; gap: 0 {GAP}px;
  grid-template-columns: repeat(var(--columns, 1), minmax(0, 1fr)); overflow: visible }}
.sparselife-row .sparselife-row-place {{ display: contents }}
.sparselife-row .sparselife-row-figure {{ display: grid; grid-row: span 2; overflow: visible;
  grid-template: auto 1fr / minmax(0, 1fr); grid-template-rows: subgrid;
  padding-bottom: {GAP}px; break-inside: avoid }}
.sparselife-row-figure[data-wide] {{ grid-column: 1 / -1 }}
.sparselife-row .sparselife-row-figure > * {{ margin: 0; min-height: 0 }}
.sparselife-row .sparselife-row-figure > .sparselife-row-caption {{ align-self: end; height: auto }}
.sparselife-row .sparselife-row-caption p {{ margin: 0; padding: 2px 2px 4px; text-align: left;
  font: 600 14px / 1.3 system-ui, sans-serif; white-space: pre-line; overflow-wrap: anywhere }}
.sparselife-row-linked .sparselife-row-grid {{ grid-template-rows: auto }}
.sparselife-row-linked .sparselife-row-grid::before {{ content: ""; grid-area: 1 / 1 / 2 / -1 }}
.sparselife-row-toolbar {{ grid-area: 1 / 1 / 2 / -1; z-index: 5; margin-bottom: 6px;
  position: sticky; top: 0 }}
.sparselife-row-toolbar[hidden], :not([data-active]) > .sparselife-row-toolbar {{ display: none }}
@media screen {{ [data-active] > [data-edits-one] + * {{ --sparselife-active: 2px }} }}
"""


@dataclass(frozen=True)
class RowSnapshot:
    boards: tuple[Snapshot, ...]
    captions: tuple[str, ...]
    """One for each board, which may be empty."""
    linked: bool

    @property
    def title(self) -> str:
        """Not the patterns' names, since a reader may replace the patterns."""
        captions = [caption for caption in self.captions if caption]
        return " · ".join(captions) if 0 < len(captions) <= _CAPTIONS_IN_TITLE else "Game of Life"

    @property
    def summary(self) -> str:
        boards = amount(len(self.boards), "linked board" if self.linked else "board")
        captions = ", ".join(filter(None, self.captions))
        return f"{boards}: {captions}" if captions else boards

    @property
    def classes(self) -> list[str]:
        return ["sparselife-row", self._layout_class, *["sparselife-row-linked"] * self.linked]

    @property
    def is_trial(self) -> bool:
        return any(board.is_trial for board in self.boards)

    def for_readers(self) -> "RowSnapshot":
        boards = tuple(board.for_readers() for board in self.boards)
        given = [one.board.generation for one in boards if one.is_trial]
        if self.linked and given:  # The others go back too, to share its time.
            boards = tuple(_back_at(one, min(given)) for one in boards)
        return replace(self, boards=boards)

    def columns_in(self, width: int) -> int:
        """As few as take no more lines: four boards make two lines of two, not three and one."""
        fitting = min(max(1, (width + GAP) // (self._board_width + GAP)), _MAX_COLUMNS)
        lines = -(-len(self.boards) // fitting)
        return -(-len(self.boards) // lines)

    def style(self) -> str:
        widths = [n * (self._board_width + GAP) - GAP for n in range(_MAX_COLUMNS, 1, -1)]
        least_widths = {self.columns_in(width): width for width in widths}
        return _STYLE + "".join(
            f"@container (width >= {width}px) {{ "
            f".{self._layout_class} .sparselife-row-grid {{ --columns: {columns} }} }}\n"
            for columns, width in sorted(least_widths.items())
        )

    @property
    def _layout_class(self) -> str:
        """The rows of a notebook share one document, so their rules must not meet."""
        return f"sparselife-row-{len(self.boards)}x{self._board_width}"

    @property
    def _board_width(self) -> int:
        return max(map(self._least_width, self.boards))

    def _least_width(self, board: Snapshot) -> int:
        view, (least, most) = board.view, _WIDTH_RANGE
        if view["panel"]:
            return _PANEL_WIDTH
        if not self.linked and shows(view, "edit", "view", "panels"):
            return _TOOLBAR_WIDTH
        return min(max(round(_WIDTH_SHARE * view["height"]), least), most)


def _back_at(board: Snapshot, generation: int) -> Snapshot:
    if board.timeline is None:
        return board
    timeline = board.timeline.at(max(generation, board.timeline.first))
    return replace(board, board=timeline.board, timeline=timeline)
