"""Panels set side by side: as one SVG, or as HTML that wraps and follows the notebook's theme."""

from collections.abc import Sequence
from dataclasses import dataclass

from sparselife.board.palette import PALETTE
from sparselife.figures import svg
from sparselife.figures.svg import Markup, element

_GAP = 12
_PAGE_WIDTH = 1000


@dataclass(frozen=True)
class Graphic:
    content: Markup
    width: float
    height: float
    description: str

    def svg(self) -> Markup:
        return element(
            "svg",
            self.content,
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {self.width:g} {self.height:g}",
            width=self.width,
            height=self.height,
            font_family=svg.FONT,
            role="img",
            aria_label=self.description,
        )


@dataclass(frozen=True)
class Figure:
    panels: Sequence[Graphic]
    keys: Sequence[Graphic] = ()
    notes: Sequence[str] = ()

    def svg(self) -> Markup:
        """For a file, with a white background."""
        notes = [
            Graphic(svg.text(note, 0, 8, 12, "quiet"), svg.text_width(note, 12), 16, note)
            for note in self.notes
        ]
        parts, width, bottom = [], 0.0, 0.0
        for group in filter(None, [self.panels, self.keys, *([note] for note in notes)]):
            x, y = float(_GAP), bottom + _GAP
            for graphic in group:
                if x > _GAP and x + graphic.width > _PAGE_WIDTH:
                    x, y = _GAP, bottom + _GAP
                parts.append(svg.moved(graphic.content, x, y))
                x += graphic.width + _GAP
                width, bottom = max(width, x), max(bottom, y + graphic.height)
        paper = svg.shape("rect", fill="paper", width=width, height=bottom + _GAP)
        description = " ".join(panel.description for panel in self.panels)
        return Graphic(svg.joined(paper, *parts), width, bottom + _GAP, description).svg()

    def rows(self) -> Markup:
        """The figure as a part of a `card`."""
        rows = [
            element("div", *(graphic.svg() for graphic in group), class_="sl-row")
            for group in (self.panels, self.keys)
            if group
        ]
        return svg.joined(*rows, *(element("div", note, class_="sl-note") for note in self.notes))

    def html(self) -> Markup:
        return card(self.rows())


def card(*content: str, style: str = "") -> Markup:
    """A notebook output. It paints its own background, so it is legible under any theme."""
    # MathJax would take the text between two dollar signs for a formula.
    classes = "sl-card tex2jax_ignore mathjax_ignore"
    return element("div", element("style", Markup(_STYLE + style)), *content, class_=classes)


def colour_variables(theme: str) -> str:
    return "".join(f"--sl-{name}:{colour};" for name, colour in PALETTE[theme].items())


_DARK_HOSTS = '[data-jp-theme-light="false"],.vscode-dark,[data-theme="dark"],html[theme="dark"]'
_STYLE = (
    f".sl-card{{{colour_variables('light')}background:var(--sl-paper);color:var(--sl-text);"
    f"font:13px/1.5 {svg.FONT};padding:10px 12px;border-radius:6px;display:grid;gap:8px;"
    "grid-template-columns:minmax(0,1fr)}"
    f"@media screen{{:is({_DARK_HOSTS}) .sl-card{{{colour_variables('dark')}}}}}"
    f".sl-card .sl-row{{display:flex;flex-wrap:wrap;gap:8px {_GAP}px}}"
    ".sl-card svg{max-width:100%;height:auto}"
    ".sl-card .sl-note{color:var(--sl-quiet);font-size:12px;overflow-wrap:anywhere}"
) + "".join(
    f".sl-card .{use}-{name}{{{use}:var(--sl-{name})}}"
    for name in PALETTE["light"]
    for use in ("fill", "stroke")
)
