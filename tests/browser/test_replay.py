"""Stepping, seeking and linking through a game, with the screen checked against its record."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import DESKTOP, LAN_NAME, clipboard, press

ON_SCREEN = """() => [...document.querySelectorAll("[data-seat]")].map((seat) => ({
  count: Number(seat.querySelector("[data-pile] b").textContent),
  plays: [...seat.querySelectorAll("[data-plays] .card")].map((card) =>
    [card.dataset.card, card.firstChild.getAttribute("href").endsWith("#back") ? "down" : "up"]),
}))"""
DOUBLE_WAR = 3  # The round, in the game below.


@pytest.fixture(scope="module")
def game(site):
    piles = "AS 2C 7H 3C 9D 4C KS 5C 5D | KD 6S 7D 3D 9H 4D QS 8C 8D"
    body = {"game": "war", "piles": piles, "rules": {"down": 1, "pickup": "seat-order"}}
    document = site.api("games", body)
    assert document["rounds"][DOUBLE_WAR - 1]["wars"] == 2
    return document


def assert_shows(page, game, number):
    played = game["rounds"][number - 1]
    expect(page.locator("[data-round-number]")).to_contain_text(f"Round {number:,} of")
    expect(page.locator("[data-announcer]")).to_have_text(re.compile(f"^$|^Round {number}\\."))
    expect(page.locator(".log [aria-current] b")).to_have_text(str(number))
    expect(page.locator("[data-sentence]")).to_contain_text(f"Player {played['winner']}")
    assert page.evaluate(ON_SCREEN) == [
        {
            "count": size,
            "plays": [[p["card"], p["face"]] for p in played["plays"] if p["seat"] == seat],
        }
        for seat, size in enumerate(played["pile_sizes"], 1)
    ]


def test_a_game_is_dealt_listed_and_replayed(open_page):
    page = open_page("/games/new/")
    page.get_by_label("Players").fill("3")
    page.get_by_label("Label").fill("Friday")
    press(page, "Deal")
    expect(page.locator("[data-pile] b")).to_have_text(["18", "17", "17"])
    address = page.url
    press(page, "Saved games")
    press(page, "High Card, 3 players")
    assert page.url == address
    page.get_by_label("Speed").select_option("16")
    press(page, "Play")
    expect(page.locator("[data-game-over]")).to_be_visible()
    assert sum(map(int, page.locator("[data-won] b").all_inner_texts())) == 52


def test_only_the_rules_that_apply_are_shown(open_page):
    page = open_page("/games/new/")
    page.get_by_text("House rules").click()
    ties, down, pickup = (page.locator(f"[name={name}]") for name in ("ties", "down", "pickup"))

    def shown():
        return [field.is_visible() for field in (ties, down, pickup)]

    assert shown() == [True, False, False]
    ties.select_option("war")
    assert shown() == [True, True, False]
    page.get_by_label("War", exact=True).check()
    assert shown() == [False, True, True]


def test_a_double_war_plays_out_step_by_step(open_page, game):
    page = open_page(game["url"])
    press(page, "Next war")
    expect(page.locator("[data-sentence]")).to_have_text("War!")
    expect(page.locator("[data-sentence]")).to_have_text("War again!")
    expect(page.locator("[data-announcer]")).to_contain_text(f"Round {DOUBLE_WAR}.")
    assert_shows(page, game, DOUBLE_WAR)


def test_keys_step_and_the_address_follows_without_filling_the_history(open_page, game):
    page = open_page(game["url"], reduced_motion="reduce", viewport=DESKTOP)
    entries, last = page.evaluate("history.length"), len(game["rounds"])
    steps = [("ArrowRight", 1), ("ArrowRight", 2), ("End", last), ("ArrowLeft", last - 1)]
    for key, number in steps:
        page.keyboard.press(key)
        assert_shows(page, game, number)
    expect(page).to_have_url(f"{game['url']}?round={last - 1}")
    assert page.evaluate("history.length") == entries

    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_be_visible()


def test_the_scrubber_and_the_graph_seek_through_a_long_game(open_page, site):
    game = site.api("games", {"game": "war", "players": 6, "seed": 2})
    last = len(game["rounds"])
    assert last > 300
    page = open_page(game["url"], viewport=DESKTOP)
    page.get_by_role("slider").fill(str(last - 7))
    assert_shows(page, game, last - 7)
    graph = page.locator(".plot > svg")
    graph.click(position={"x": graph.bounding_box()["width"] / 2, "y": 50})
    middle = int(page.get_by_role("slider").input_value())
    assert middle == pytest.approx(last / 2, rel=0.02)
    assert_shows(page, game, middle)


@pytest.mark.parametrize("script", [True, False])
def test_a_link_opens_at_its_round_and_steps_from_there(open_page, game, script):
    page = open_page(f"{game['url']}?round={DOUBLE_WAR}", java_script_enabled=script)
    assert_shows(page, game, DOUBLE_WAR)
    press(page, "Previous round")
    assert_shows(page, game, DOUBLE_WAR - 1)


def test_a_carried_pot_stays_in_view(open_page):
    page = open_page("/games/watch/?game=high-card&ties=carry&deck=7S+7D+8S+8D+AS+2C")
    carried = page.locator("[data-carried] .card")
    for count in (2, 4, 0):
        press(page, "Next round")
        expect(carried).to_have_count(count)
    expect(page.locator("[data-won] b")).to_have_text(["6", "0"])


def test_on_the_local_network_forms_and_copy_link_work(open_page, processes):
    site = processes.serve("--lan", "--host", "127.0.0.1", "--no-worker")
    page = open_page(site.url.replace("127.0.0.1", LAN_NAME))
    assert page.evaluate("navigator.clipboard") is None
    press(page, "Deal High Card for four")
    press(page, "Next round")
    press(page, "Copy link")
    assert re.fullmatch(rf"http://{LAN_NAME}:\d+/games/\w+/\?round=1", clipboard(page))
