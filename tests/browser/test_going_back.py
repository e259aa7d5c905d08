"""Back keeps what was typed. Under automation, Chromium never keeps a page that it has left."""

import re

from playwright.sync_api import expect

from tests.browser.test_showdown import hand
from tests.support.browser import press

SAVED_GAME = re.compile(r"/games/\w{12}/")


def test_a_game_form_is_as_it_was_and_deals_another_game(open_page):
    page = open_page("/games/new/")
    page.get_by_label("War", exact=True).check()
    page.get_by_label("Label").fill("Friday")
    press(page, "Deal")
    page.wait_for_url(SAVED_GAME)
    first = page.url
    page.go_back()
    expect(page.get_by_label("Label")).to_have_value("Friday")
    expect(page.get_by_label("War", exact=True)).to_be_checked()
    press(page, "Deal")
    page.wait_for_url(SAVED_GAME)
    assert page.url != first


def test_a_showdown_keeps_a_hand_that_was_added(open_page):
    page = open_page("/showdown/?hand1=AhKhQhJhTh&hand2=2c2d5s7h9c")
    press(page, "Add a player")
    hand(page, 3).fill("3c 3d")
    press(page, "Cardsite")
    expect(hand(page, 1)).to_have_count(0)
    page.go_back()
    expect(hand(page, 3)).to_have_value("3c 3d")
    expect(page.locator("h1")).to_have_text("Player 1 wins")
