"""The size of a page of 24 boards: as an output each, after `sparselife shrink`, and as a row."""

import sparselife as sl
from sparselife.export.pages.shrink import shrunk

BOARDS = 24


def main() -> None:
    boards = [sl.Life(sl.soup(16, 16, seed=seed), height=160) for seed in range(BOARDS)]
    separate = "".join(board.embed().html for board in boards)
    pages = {
        "one board": boards[0].embed().html,
        "an output each": separate,
        "an output each, shrunk": shrunk(separate),
        "one row": sl.row(*boards, linked=True).embed().html,
    }
    for name, page in pages.items():
        print(f"{name}: {len(page.encode()) / 1000:,.0f} kB")


if __name__ == "__main__":
    main()
