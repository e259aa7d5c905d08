"""Choosing a ranking and wild cards, and the sample deals for all the house rules."""

import json

import pytest

from games.domain import Card, Category, Deck, Hand, InputError, read_cards, showdown
from games.domain.poker.house_rules import read_variant, spell_wild
from tests.support.cases import cases
from tests.support.saved import post_json

FIELDS = {"shares": "share", "categories": "category", "payouts": "payout"}
KINGS = ["Kc 2d 9h 7s 4c", "Kd Kh 9s 7c 4d"]


@cases("house-rules")
def test_cases_through_python_the_api_and_the_command(case, client, command):
    rules = {name: case[name] for name in ("ranking", "wild", "bets") if name in case}
    body = {name: case[name] for name in ("variant", "board")} | rules
    flags = [f"--{name}={value}" for name, value in body.items()]
    printed = command("compare", *case["hands"], *flags, "--json")
    answer = post_json(client, "showdowns", body | {"hands": case["hands"]}).json()
    if "error_mentions" in case:
        with pytest.raises(InputError, match=case["error_mentions"]):
            showdown(case["hands"], **body)
        assert case["error_mentions"] in printed.err
        assert case["error_mentions"] in answer["error"]
        return
    document = showdown(case["hands"], **body).as_dict()
    assert document == answer == json.loads(printed.out)
    for plural in FIELDS.keys() & case.keys():
        assert [hand[FIELDS[plural]] for hand in document["hands"]] == case[plural]


@pytest.mark.parametrize(
    ("short_form", "variant", "ranking"),
    [
        ("Razz", "seven-card", "ace-to-five"),
        ("stud hi-lo", "seven-card", "hi-lo"),
        ("omaha-hi-lo", "omaha", "hi-lo"),
    ],
)
def test_short_forms(short_form, variant, ranking):
    assert read_variant(short_form) == read_variant(variant, ranking)
    assert read_variant(short_form, ranking) == read_variant(short_form)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *(
            (typed, ["twos"])
            for typed in (2, "2", "twos", "Deuces wild", "2's", ["two"], "2c2d2h2s")
        ),
        *((typed, ["J♠", "J♥"]) for typed in ("JS JH", "jh, js", ["JS", "JH"], "one-eyed jacks")),
        ("sixes and 10", ["sixes", "tens"]),
        ("two of spades", ["2♠"]),
        ("2 ♠", ["2♠"]),
        ("A, K♥ and jokers", ["aces", "K♥"]),
        ("", []),
    ],
)
def test_ways_of_naming_wild_cards(typed, meant):
    wild = read_variant("five-card", wild=typed).wild
    assert spell_wild(wild) == meant
    assert read_variant("five-card", wild=meant).wild == wild


@pytest.mark.parametrize(
    ("settings", "field", "cause"),
    [
        ({"ranking": "lowball"}, "ranking", "ace-to-five"),
        ({"variant": "razz", "ranking": "high"}, "ranking", "razz is ace-to-five"),
        ({"variant": "short-deck", "ranking": "hi-lo"}, "ranking", "Short deck"),
        ({"variant": "short-deck", "wild": "twos"}, "wild", "no twos"),
        ({"wild": "twos", "ranking": "ace-to-five"}, "wild", "not ace-to-five"),
        ({"wild": "twos", "ranking": "hi-lo"}, "wild", "not hi-lo"),
        ({"wild": "2s 3s"}, "wild", "all the twos or only the Two of Spades"),
        ({"wild": "banana"}, "wild", "banana"),
        ({"wild": {"a": 1}}, "wild", "ranks or cards"),
        ({"wild": 10**5000}, "wild", "not a rank"),
        ({"hands": ["joker 2c 3c 4c 5c"], "ranking": "deuce-to-seven"}, "ranking", "jokers"),
        ({"hands": ["🃏🃏🃏 2c 3c", "joker JOKER 4c 5c 6c"]}, "hands", "5 jokers"),
        ({"hands": ["folded", "Fold"]}, "hands", "Everyone has folded"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(settings, field, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        showdown(**{"hands": KINGS} | settings)
    assert refusal.value.field == field


def test_the_public_classes_know_nothing_of_jokers():
    joker = showdown(["joker 2c 3c 4c 5c"]).hands[0].cards[0]
    for read in (Card, read_cards, lambda card: Hand([card, "2c 3c 4c 5c"])):
        for given in ("joker", "🃏", joker):
            with pytest.raises(InputError, match="no jokers"):
                read(given)
    assert (len(Deck()), len(Category)) == (52, 10)
