"""Bets, folds and jokers on a phone, and edits that must not lose work."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_showdown import hand, key
from tests.support.browser import clipboard, press


@pytest.mark.parametrize("script", [True, False])
def test_three_all_ins_and_a_fold(open_page, script):
    page = open_page("/showdown/?variant=holdem", java_script_enabled=script)
    for seat in (3, 4):
        press(page, "Add a player")
        expect(hand(page, seat)).to_be_editable()
    for seat, cards in enumerate(["Kc Kd", "Qc Qd", "Ac Ad"], 1):
        hand(page, seat).fill(cards)
    page.get_by_label("Board").fill("2h 7s 9d Jc 3s")
    page.get_by_text("House rules").click()
    for seat, bet in enumerate(["50", "50", "20", "5"], 1):
        page.get_by_label(f"Player {seat}'s bet").fill(bet)
    page.get_by_label("Player 4 folded").check()
    press(page, "Who wins?")
    expect(page.locator("h1")).to_have_text(
        "Player 3 wins the main pot; Player 1 wins the side pot"
    )
    expect(page.locator(".settlement b")).to_have_text(["60", "0", "65", "0"])
    if script:
        press(page, "Copy link")
        expect(open_page(clipboard(page)).locator(".settlement b")).to_have_text(
            ["60", "0", "65", "0"]
        )


def test_the_picker_has_a_joker_only_when_it_can_be_used(open_page):
    page = open_page("/showdown/")
    joker = page.locator(".picker").get_by_role("button", name="Joker")
    expect(joker).to_be_hidden()
    page.get_by_text("House rules").click()
    page.get_by_label("Who wins", exact=True).select_option("hi-lo")
    expect(joker).to_be_hidden()
    page.get_by_label("Who wins", exact=True).select_option("high")
    for button in (key(page, "AS"), joker, joker):
        button.click()
    expect(hand(page, 1)).to_have_value("A♠ joker joker")


def test_a_double_click_removes_one_hand_and_its_bet(open_page):
    seats = "&".join(f"hand{seat}={seat + 1}c&bet{seat}={seat}" for seat in range(1, 5))
    page = open_page(f"/showdown/?edit=keep&{seats}")
    page.get_by_label("Remove Player 1").dblclick(delay=150)
    expect(page.get_by_label("Player 1's bet")).to_have_value("2")
    page.wait_for_load_state("networkidle")
    expect(page.locator("[name^=hand]")).to_have_count(3)


def test_an_edit_says_so_when_the_site_is_down(browser, site):
    page = browser.new_page()
    page.goto(f"{site.url}/showdown/")
    hand(page, 1).fill("Ah")
    page.context.set_offline(True)
    press(page, "Add a player")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(hand(page, 1)).to_be_editable()
    page.close()
