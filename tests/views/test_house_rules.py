"""House rules on the showdown page."""

import html
import re

import pytest

from tests.support.cases import cases
from tests.support.saved import text_of

KINGS = {"hand1": "Kc 2d 9h 7s 4c", "hand2": "Kd Kh 9s 7c 4d"}


def page_for(client, case):
    fields = {f"hand{seat}": hand for seat, hand in enumerate(case["hands"], 1)}
    fields |= {name: case[name] for name in ("variant", "board", "ranking", "wild") if name in case}
    bets = " ".join(map(str, case.get("bets", [])))
    return client.get("/showdown/", fields | {"bets": bets}, follow=True)


@cases("house-rules")
def test_cases_and_their_links(client, case):
    page = page_for(client, case)
    if "error_mentions" in case:
        assert case["error_mentions"] in str(page.context["form"].errors)
        return
    result = page.context["showdown"]
    if "payouts" in case:
        assert [payout.amount for payout in result.settlement.payouts] == case["payouts"]
        assert all(pot.explanation in text_of(page) for pot in result.settlement.pots)
    else:
        assert result.shares == case["shares"]
    link = html.unescape(re.search(r'data-copy-link="([^"]+)"', page.text)[1])
    assert client.get(link).context["showdown"].as_dict() == result.as_dict()


@pytest.mark.parametrize(
    ("fields", "is_open"),
    [({}, False), ({"ranking": "high"}, False), ({"wild": "2"}, True), ({"folded1": "on"}, True)],
)
def test_the_fold_opens_when_a_rule_is_in_use(client, fields, is_open):
    assert ('house-rules" open' in client.get("/showdown/", KINGS | fields).text) == is_open


def test_a_short_form_chooses_its_ranking(client):
    page = client.get("/showdown/", KINGS | {"variant": "razz"})
    assert "Seven-card · Ace-to-five low Player 1 wins" in text_of(page)


def test_a_wild_card_is_drawn_as_what_it_stands_for_and_marked(client):
    page = client.get("/showdown/", {"hand1": "Ah joker 9h 7h 4h"})
    labels = re.findall(r'aria-label="([^"]+)" data-card', page.text)
    assert labels[:3] == ["Ace of Hearts", "King of Hearts", "Joker, wild"]


def test_each_half_has_its_hands_and_a_missing_low_its_reason(client):
    deal = {"variant": "omaha-hi-lo", "hand1": "Ah2c3sQd", "hand2": "KhKc9d9c"}
    text = text_of(client.get("/showdown/", deal | {"board": "4h7d8cKsJs"}))
    assert re.search("High 1st Player 2 Three of a kind.* Low 1st Player 1 8-7 low", text)
    assert "Player 2 has no low: exactly two held cards must play" in text


def test_every_bad_bet_is_marked_at_its_seat(client):
    page = client.get("/showdown/", KINGS | {"bet1": "-5", "bet2": "", "wild": "2s"})
    assert set(page.context["form"].errors) == {"bet1", "bet2", "wild"}
