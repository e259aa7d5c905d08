"""Painting a range on a phone: by tap, drag and keyboard, in step with its text."""

from playwright.sync_api import expect

from tests.browser.test_every_page import problems_on
from tests.browser.test_showdown import hand, key, paste
from tests.support.browser import press

ACES = "/showdown/?variant=holdem&hand1=AhAs&edit=keep"


def cell(page, name):
    return page.locator(".range-grid").get_by_role("button", name=name, exact=True)


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def painted(page):
    return page.locator('.range-grid [aria-pressed="true"]')


def status(page):
    return page.locator(".range-status")


def open_grid(open_page, **options):
    page = open_page(ACES, **options)
    press(page, "Paint a range")
    expect(status(page)).to_have_text("No hands yet")
    page.locator(".range-grid").scroll_into_view_if_needed()
    return page


def test_taps_paint_a_range_and_the_answer_shades_it(open_page):
    page = open_grid(open_page, has_touch=True)
    for name in ("AA", "KK", "QQ", "AKs", "72o", "72o"):
        cell(page, name).tap()
    page.get_by_role("button", name="Who wins?").first.tap()  # Before the last stroke is answered.
    expect(page.locator("h1")).to_contain_text("Player 1 is the favourite")
    expect(hand(page, 2)).to_have_value("QQ+, AKs")
    expect(status(page)).to_contain_text("15 live of 22 combinations")
    expect(page.locator(".shading [class^=shade]")).to_have_text(
        ["AA 50", "AKs 12", "KK 18", "QQ 18"]
    )
    assert min(cell(page, "AA").bounding_box()[side] for side in ("width", "height")) >= 24
    assert problems_on(page) == []


def test_a_finger_paints_all_that_it_crosses_and_does_not_scroll(open_page):
    page = open_grid(open_page, has_touch=True)
    screen, scrolled = page.context.new_cdp_session(page), page.evaluate("scrollY")
    for kind, names in (("touchStart", ["A9o"]), ("touchMove", ["AKo"]), ("touchEnd", [])):
        points = [centre(cell(page, name)) for name in names]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    expect(hand(page, 2)).to_have_value("A9o+")
    assert page.evaluate("scrollY") == scrolled


def test_a_drag_from_a_painted_cell_clears_and_keeps_other_weights(open_page):
    page = open_grid(open_page)
    hand(page, 2).fill("a2s+ 99:0.5 KhQd")
    expect(painted(page)).to_have_count(12)
    expect(page.locator('.range-grid [aria-pressed="mixed"]')).to_have_text(["KQo", "99"])
    cell(page, "A9s").drag_to(cell(page, "A6s"))
    expect(hand(page, 2)).to_have_value("99:0.5, ATs+, A5s-A2s, KhQd")


def test_the_keyboard_paints_and_moves_the_slider(open_page):
    page = open_grid(open_page)
    expect(cell(page, "AA")).to_be_focused()
    for name in ("Space", "ArrowRight", "Shift+ArrowRight", "ArrowDown", "ArrowDown", "Enter"):
        page.keyboard.press(name)
    expect(hand(page, 2)).to_have_value("AA, QQ, AQs+")
    page.keyboard.press("Tab")  # The whole grid is one stop.
    expect(page.get_by_role("slider")).to_have_value("2")
    page.keyboard.press("ArrowRight")
    expect(hand(page, 2)).to_have_value("3%")
    expect(painted(page)).to_have_text(["AA", "KK", "QQ", "JJ", "TT", "99", "88"])
    page.keyboard.press("Home")
    expect(painted(page)).to_have_count(0)


def test_the_grid_follows_the_text_the_board_and_the_deck(open_page):
    page = open_page(ACES)
    hand(page, 2).fill("KK+")
    expect(status(page)).to_contain_text("7 live of 12")
    page.get_by_label("Board").focus()
    key(page, "AD").click()
    hand(page, 2).focus()
    expect(status(page)).to_contain_text("6 live of 12")
    expect(cell(page, "AA")).to_contain_class("is-dead")
    page.get_by_label("Short deck").check()
    expect(page.locator(".range-grid button:enabled")).to_have_count(81)
    page.get_by_label("Omaha").check()
    expect(page.locator(".range-editor")).to_be_hidden()


def test_a_mistake_is_shown_and_never_painted_over(open_page):
    page = open_grid(open_page)
    hand(page, 2).fill("QQ, AKx")
    expect(status(page)).to_contain_text("Did you mean AKs")
    with page.expect_response("**paint=72o*"):
        cell(page, "72o").click()
    expect(cell(page, "72o")).to_have_attribute("aria-pressed", "false")
    expect(hand(page, 2)).to_have_value("QQ, AKx")


def test_a_pasted_range_stays_in_its_field_and_a_pasted_deal_is_spread(open_page):
    page = open_page(ACES, permissions=["clipboard-read", "clipboard-write"])
    paste(page, hand(page, 2), "QQ:0.5, AKs")
    expect(status(page)).to_contain_text("8 live of 10")
    hand(page, 2).clear()
    paste(page, hand(page, 2), "Kh ? vs TT+, AK")
    expect(hand(page, 1)).to_have_value("Kh ?")
    expect(hand(page, 2)).to_have_value("TT+, AK")


def test_a_draw_is_entered_by_tapping_and_can_then_have_dead_cards(open_page):
    page = open_page("/showdown/?hand2=KcKd4h4s7c&edit=keep")
    expect(page.get_by_text("Dead cards and seed")).to_be_hidden()
    for card in ("9S", "9H"):
        key(page, card).click()
    for _ in range(3):
        press(page, "? (an unknown card)")
    expect(hand(page, 1)).to_have_value("9♠ 9♥ ? ? ?")
    page.get_by_text("Dead cards and seed").click()
    page.get_by_role("textbox", name="Dead cards").fill("Ac 7d 2c")
    page.get_by_role("textbox", name="Dead cards").press("Enter")
    expect(page.locator("h1")).to_contain_text("Player 2 is the favourite, with 84.5%")


def test_the_text_alone_works_without_scripts(open_page):
    page = open_page(ACES, java_script_enabled=False)
    hand(page, 2).fill("KK+")
    hand(page, 2).press("Enter")
    expect(page.locator(".range-text")).to_have_text("KK+ 7 live combinations")
    expect(page.locator(".range-editor")).to_be_hidden()
