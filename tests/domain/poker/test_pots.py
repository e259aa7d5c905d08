"""Bets, side pots and payouts."""

import random
from decimal import Decimal

import pytest

from games.domain import InputError, showdown
from games.domain.cards import FULL_DECK

BOARD = "2h 7s 9d Jc 3s"
HANDS = ["Kc Kd", "Qc Qd", "Ac Ad"]


def payouts(bets, hands=HANDS, **settings):
    document = showdown(hands, "holdem", BOARD, bets=bets, **settings).as_dict()
    return [hand["payout"] for hand in document["hands"]]


@pytest.mark.parametrize("ranking", ["high", "hi-lo", "deuce-to-seven"])
def test_payouts_add_up_and_nobody_wins_more_from_a_player_than_they_put_in(ranking):
    rng = random.Random(ranking)
    for _ in range(150):
        cards, seats = rng.sample(FULL_DECK[:28], 21), rng.randint(2, 8)
        bets = [rng.choice([0, 1, 7, 10, 10, 33, 100]) for _ in range(seats)]
        hands = [
            "folded" if bet < max(bets) and rng.random() < 0.3 else cards[2 * seat :][:2]
            for seat, bet in enumerate(bets)
        ]
        result = showdown(hands, "holdem", cards[-5:], ranking=ranking, bets=bets)
        pots, paid = result.settlement
        assert sum(payout.amount for payout in paid) == sum(bets)
        assert all(set(pot.winners) <= set(pot.eligible) and pot.amount for pot in pots)
        for hand, bet, payout in zip(hands, bets, paid, strict=True):
            most = 0 if hand == "folded" else sum(min(bet, other) for other in bets)
            assert payout.amount <= most


@pytest.mark.parametrize(
    "bets",
    [
        [1050.5, 1050.5, 20],
        [Decimal("1050.50"), "1,050.50", "$20"],
        "1050.5 1050.5 20",
        "1050.50,1050.50,20",
        "£1,050.50, £1,050.50, £20",
        "1050,50; 1 050,50 €; 20",
        " [1050.5, 1050.5, 20.00] ",
    ],
)
def test_untidy_bets_give_the_same_payouts(bets):
    assert payouts(bets) == [2061, 0, 60]


def test_the_chip_is_the_smallest_unit():
    tied = ["Ac Kd", "Ad Kc", "folded"]
    assert payouts([10, 10, 5], tied) == [13, 12, 0]
    assert payouts([10, 10, 5], tied, chip=5) == [15, 10, 0]
    assert payouts([10, 10, 5], tied, chip="0.25") == [12.5, 12.5, 0]
    assert payouts([0.1, 0.1, 0.05], tied) == [0.13, 0.12, 0]


def test_each_pot_has_its_line():
    result = showdown(
        ["As Kd", "Ah Kc", "Qs Qd", "Js Jd", "folded"],
        "holdem",
        "Ad 8c 7h 3s 2d",
        names=["Ann", "Bob", "Cy", "Dee", "Eve"],
        bets=[50, 50, 200, 120, 5],
    )
    assert result.headline == "Ann and Bob split the main pot; Cy wins the side pot"
    main, side = result.as_dict()["pots"]
    assert (main["amount"], main["eligible"], main["winners"]) == (205, [1, 2, 3, 4], [1, 2])
    assert main["explanation"] == (
        "50 each from Ann, Bob, Cy and Dee; 5 from Eve (folded). Ann, Bob, Cy or Dee could win it. "
        "Ann and Bob share it with a pair of Aces. The odd chip goes to Ann, first from the "
        "dealer's left."
    )
    assert (side["amount"], side["eligible"], side["winners"]) == (140, [3, 4], [3])
    assert [(it.returned, it.net) for it in result.settlement.payouts] == [
        *[(0, 53), (0, 52), (80, 20), (0, -120), (0, -5)]
    ]


def test_the_last_player_in_wins_what_was_matched():
    result = showdown(["folded", "2c 4d"], "holdem", BOARD, bets=[10, 30])
    assert (result.verdict, result.shares) == ("Player 2", [0, 1])
    assert result.explanation.endswith("Everyone else folded.")
    assert [(it.returned, it.amount) for it in result.settlement.payouts] == [(0, 0), (20, 40)]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"bets": [5, 5]}, "3 hands and 2 bets"),
        ({"bets": "5 5 5 5"}, "3 hands and 4 bets"),
        ({"bets": 5}, "as a list"),
        ({"bets": [5, -5, 5]}, "Player 2's bet: An amount cannot be negative"),
        ({"bets": "5 -$0.50 5"}, "negative"),
        ({"bets": [5, 5, ""]}, "Player 3's bet: Give the amount"),
        ({"bets": [5, 5, 0.125]}, "two decimals"),
        ({"bets": [5, 5, "1.000"]}, "two decimals"),
        ({"bets": [5, 5, float("nan")]}, "nan"),
        ({"bets": [5, 5, 1e300]}, "1e"),
        ({"bets": [5, 5, True]}, "True"),
        ({"bets": [5, 5, 7], "chip": 5}, "7 is no whole number of chips of 5"),
        ({"bets": [5, 5, 5], "chip": 0}, "more than 0"),
        ({"bets": None, "chip": 5}, "needs them"),
    ],
)
def test_bad_bets_are_refused_by_name(settings, cause):
    with pytest.raises(InputError, match=cause):
        payouts(**settings)
