"""Ranges and unknown cards on the showdown page."""

import html
import re

import pytest

from tests.support.saved import text_of


def page(client, *hands, **fields):
    seats = {f"hand{seat}": hand for seat, hand in enumerate(hands, 1)}
    return client.get("/showdown/", {"variant": "holdem"} | seats | fields, follow=True)


def grid(client, text, **fields):
    query = {"variant": "holdem", "hand2": text, "into": "hand2"} | fields
    return client.get("/showdown/range", query).json()


def test_two_ranges_are_exact_and_shaded_and_their_link_shows_the_same(client):
    response = page(client, "qq+", "TT+ 76s+", name1="Ann")
    text = text_of(response)
    for part in ("Exact", "18 live combinations", "Which of Ann's hands are ahead", "AKs-76s"):
        assert part in text
    link = html.unescape(re.search(r'data-copy-link="([^"]+)"', response.text)[1])
    assert text_of(client.get(link)) == text


def test_three_ranges_are_sampled_alike_each_time_and_not_shaded(client):
    text = text_of(page(client, *["20%"] * 3))
    assert ("with seed 1;" in text, "hands are ahead" in text) == (True, False)
    assert text_of(page(client, *["20%"] * 3)) == text


def test_a_link_with_a_seed_keeps_its_sample(client):
    assert "Exact" in text_of(page(client, "AhAs", "random"))
    assert "84.95%" in text_of(page(client, "AhAs", "random", seed="1"))


def test_stud_has_chances_and_a_last_card_its_outs(client):
    hands = "Ah Kh 7h 2h 9c 3d ?", "Qs Qc 4s 4d Jc 8s 2c"
    assert "Wins the pot with 9 cards" in text_of(page(client, *hands, variant="seven-card"))


def test_hi_lo_shows_scoops_and_no_folded_hand(client):
    hands = "As2d3h4c", "folded", "KhKdQhJc"
    text = text_of(page(client, *hands, variant="omaha-hi-lo", board="Ks9c5d8h"))
    assert "Scoop 50.00% Part 50.00% Equity 75.00%" in text
    assert text.count("Scoop ") == 3  # Two hands, and the note.


@pytest.mark.parametrize(
    ("hand", "fields", "shown"),
    [
        ("AhKh", {"board": "2h7h9c"}, "Ace high now, and most often a flush by the last card"),
        ("QQ+, AK:0.5", {}, "What it will become"),
        ("Ah 2c 3d 4s ?", {"variant": "five-card", "ranking": "ace-to-five"}, "Five low 8.33%"),
        ("AhAs", {"board": "AcAd2c"}, "always four of a kind"),
    ],
)
def test_one_hand_alone_shows_what_it_will_become(client, hand, fields, shown):
    assert shown in text_of(page(client, hand, **fields))


@pytest.mark.parametrize(
    ("hands", "fields", "shown"),
    [
        (["AKx", "QQ+-"], {}, ["Did you mean AKs, AKo or AK?", "Did you mean QQ+?"]),
        (["AA", "AA", "AA"], {}, ["No deal is possible"]),
        (["TT+, AT+, KT+, QT+, JT"] * 10, {}, ["nearly always share a card"]),
        (["AK", "QQ"], {"wild": "twos"}, ["not offered with wild cards"]),
        (["AK", "QQ"], {"variant": "five-card"}, ["Judge as Hold'em"]),
        (["<b>+", "QQ"], {}, ['"<b>+" is not part of a range']),
    ],
)
def test_refusals_are_shown_with_the_text_kept(client, hands, fields, shown):
    response = page(client, *hands, **fields)
    assert [
        part for part in shown if html.escape(part) not in response.text.replace("'", "&#x27;")
    ] == []
    assert f'value="{html.escape(hands[0])}"' in response.text


@pytest.mark.parametrize(
    ("typed", "fields"),
    [
        ("AhKh vs TT+, AQs:0.5 board: 2c 7d Jh", ["AH KH", "TT+, AQs:0.5", "2C 7D JH"]),
        ("QQ:0.5, AKs", ["QQ:0.5, AKs", "", ""]),
        ("AhKh, AhKd", ["AhKh, AhKd", "", ""]),
        ("AhKh, QsQc", ["AH KH", "QS QC", ""]),
        ("TJ:AhKh AJ:2c2d", ["AH KH", "2C 2D", ""]),
    ],
)
def test_only_a_whole_deal_is_spread_over_the_fields(client, typed, fields):
    data = page(client, typed).context["form"].typed.as_data()
    assert [data["hand1"], data["hand2"], data["board"]] == fields


def test_the_grid_is_told_what_is_held_and_live(client):
    answer = grid(client, "KK+, AKs:0.5", hand1="Ah ?", hand3="AsKs, QQ", board="Ad", dead="Ac")
    assert {name: share for name, share in answer["held"].items() if share} == {
        "AA": 1,
        "AKs": 0.5,
        "KK": 1,
    }
    assert (answer["dead"], answer["status"].split()[:4]) == (["AA"], ["7", "live", "of", "16"])


@pytest.mark.parametrize(
    ("text", "stroke", "written"),
    [
        ("", {"paint": "AA KK nonsense"}, "KK+"),
        ("Ah Kh", {"paint": "QQ"}, "QQ, AhKh"),
        ("1%", {"clear": "AA KK"}, ""),
        ("QQ+:0.5", {"paint": "KK"}, "AA:0.5, KK, QQ:0.5"),
    ],
)
def test_a_stroke_rewrites_the_text(client, text, stroke, written):
    assert grid(client, text, **stroke)["text"] == written


@pytest.mark.parametrize(
    "fields",
    [
        {"into": "board"},
        {"variant": "omaha"},
        {"ranking": "x"},
        {"hand2": "joker"},
        {"hand2": "2c3c4c"},
    ],
)
def test_what_cannot_be_painted_is_said(client, fields):
    assert list(grid(client, "AA", **fields)) == ["problem"]
