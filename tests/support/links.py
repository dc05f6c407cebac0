"""Reads the link that Share gives."""


def link_of(board):
    board.choose("Share")
    link = board.root.get_by_role("textbox", name="Link").input_value()
    board.press("Close")
    return link
