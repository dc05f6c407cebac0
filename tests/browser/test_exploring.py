"""The gallery of a search or a survey, and a rule that is near a named one."""

import pytest
from playwright.sync_api import expect
from support.board import Board

import sparselife as sl


def board_of(page):
    rule, status = page.get_by_label("Rule text"), page.locator(".status")
    return rule, status


def test_a_search_shows_its_rarest_find_first_and_opens_it_or_its_soup(open_page, tmp_path):
    haul = sl.search(6, rule="HighLife", size=8, seed=3)
    page, rows = open_page(haul), haul.rows()
    rule, status = board_of(page)
    cards = page.get_by_role("group", name="Finds").get_by_role("button")
    counts = [int(text.splitlines()[-1].split()[0]) for text in cards.all_inner_texts()]
    assert counts == sorted(haul.counts.values())

    row = next(row for row in rows if f"soup {row['soup']}" not in cards.first.inner_text())
    card = cards.filter(has_text=row["apgcode"]).first
    card.click()
    soup = haul.soup(row["soup"])
    expect(card).to_have_attribute("aria-current", "true")
    expect(rule).to_have_value("B36/S23")
    find = sl.parse(row["apgcode"]).replace(rule="HighLife")
    fitted = sl.Life(find, height=320)
    board = Board(page.locator("main"), fitted.center, fitted.zoom)
    assert board.zoom >= 24
    board.wait_for_cells(find)

    page.get_by_role("button", name="Its soup").click()
    board.press("Step")
    expect(status).to_contain_text(f"Population {sl.evolve(soup).population}")

    with pytest.raises(ValueError, match=r"does not end in \.html"):
        haul.save(tmp_path / "haul.csv")


def test_a_survey_opens_each_rule_and_a_near_one_is_named(open_page):
    near = sl.Rule("Life").with_entry(True, 253, True).with_entry(True, 254, True)
    page = open_page(sl.survey(["B/S2", near, "B/S"], soups=1, seed=1))
    rule, _ = board_of(page)
    cards = page.get_by_role("group", name="Finds").get_by_role("button")
    expect(cards.first).to_contain_text("Life but for 2 entries")
    expect(rule).to_have_value(str(near))
    words = page.locator(".status").get_by_text("Life but for 2 entries")
    expect(words).to_be_visible()
    rule.focus()
    expect(words).to_be_hidden()

    cards.last.click()
    expect(rule).to_have_value("B/S")
    expect(words).to_have_count(0)
