"""Text grids in many forms, written from known cells."""

from typing import NamedTuple

SYMBOLS = [
    *("O.", "*.", "X-", "#.", "10", "#_", "1.", "ob", "TF", "■□", "X0", "@.", "+-", "♥‧", "x."),
    *("XO", "21", "#-", "* ", "# ", "1 ", "█ ", "⬛⬜"),
    *(("🟩", "⬜\ufe0f"), ("👩\u200d🌾", "·"), ("▓▓", "░░"), ("██", "  "), ("[]", "..")),
    *(("TRUE", "FALSE"), ("alive", "dead"), ("1.0", "0.0"), ("255", "0"), ("red", "blue")),
]
SEPARATORS = ["", "", "", " ", " ", ",", ", ", ";", "\t", " | "]
SIZES = [
    *("", "", "", "{h}\n{w}\n", "{w} {h}\n", "{h},{w}\n", "{h}x{w}\n", "{h}\n", "{h}\n{w}\n10\n"),
    *("25\n{h} {w}\n", "{h} {w} 100\n", "rows: {h}\ncolumns: {w}\n"),
]
TITLES = [
    "",
    "",
    "",
    "Generation 1:\n",
    "My board\n\n",
    "# A comment\n",
    "!Name: Mine\n",
    "Планер\n",
]
RULES = ["", "", "", "Rule = B36/S23\n", "B36/S23\n", "# rule: HighLife\n", "23/36\n", "HighLife\n"]
FRAMES = ["", "", "", "", "plus", "box", "lines", "Markdown"]
LABELS = ["", "", "", "", "columns", "rows", "both", "R"]
ENCODINGS = ["utf-8", "utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"]


class Case(NamedTuple):
    content: bytes
    text: str
    live: str
    cells: set
    size: tuple
    rule: str


def random_case(chance):
    live, dead = chance.choice(SYMBOLS)
    width, height = chance.choice([3, 4, 5, 10, 11]), chance.choice([2, 3, 4, 5, 10, 11])
    places = [(x, -y) for x in range(width) for y in range(height)]
    cells = set(chance.sample(places, chance.randint(2, len(places) // 2)))
    separator, frame, labels = map(chance.choice, (SEPARATORS, FRAMES, LABELS))
    if live[1:] and live.isascii() and live != "[]":
        separator = separator or ","
    if height == 2 and labels == "rows":  # The labels 0 and 1 would be a column of cells.
        labels = "both"
    if dead.isspace() and separator in (" ", " | "):
        separator = ""
    rows = [
        separator.join(live if (x, -y) in cells else dead for x in range(width))
        for y in range(height)
    ]
    if frame == "Markdown":
        rows = [[live if (x, -y) in cells else dead for x in range(width)] for y in range(height)]
        rows = [f"| {' | '.join(row)} |" for row in (map(str, range(width)), *rows)]
        rows.insert(1, "|" + chance.choice(["---|", " :-: |"]) * width)
    elif frame:
        rows = _framed(rows, frame)
    elif separator:
        rows = _labelled(rows, labels, separator, width)
    is_spaced = not frame and chance.random() < 0.1 and not dead.isspace()
    indent = "" if dead.isspace() and not frame else chance.choice(["", "", "", "  ", "    "])
    rule, size = chance.choice(RULES), chance.choice(SIZES).format(w=width, h=height)
    text = chance.choice(TITLES) + chance.choice([rule + size, size + rule])
    text += "".join(indent + row + "\n" * (1 + is_spaced) for row in rows)
    text = text[: len(text) - chance.choice([0, 0, 1])].replace("\n", chance.choice(["\n", "\r\n"]))
    try:
        content = text.encode(chance.choice(ENCODINGS))
    except UnicodeEncodeError:
        content = text.encode()
    return Case(content, text, live, cells, (width, height), "B36/S23" if rule else "B3/S23")


def _framed(rows, frame):
    width = max(map(len, rows))
    if frame == "lines":
        return ["=" * width, *rows, "=" * width]
    if frame == "plus":
        return [f"+{'-' * width}+", *(f"|{row}|" for row in rows), f"+{'-' * width}+"]
    return [f"┌{'─' * width}┐", *(f"│{row}│" for row in rows), f"└{'─' * width}┘"]


def _labelled(rows, labels, separator, width):
    first = int(labels == "R")
    names = [f'"V{x + 1}"' if first else str(x) for x in range(width)]
    if labels in ("rows", "both", "R"):
        rows = [f"{y + first}{separator}{row}" for y, row in enumerate(rows)]
        names.insert(0, "")
    return [separator.join(names), *rows] if labels in ("columns", "both", "R") else rows
