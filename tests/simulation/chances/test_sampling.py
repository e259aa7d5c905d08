"""Sampled chances: the deals are fair, the margin is honest, and a seed keeps its figures."""

import random
from itertools import islice

import pytest

from games.domain import InputError
from games.domain.generator import trial_draws
from games.domain.poker.deal import Deal
from games.simulation import equity
from games.simulation.chances import find_equity
from tests.support.chances import brute_force, every_game, figures

# The first seat's kings block most of the others' hands, so they are in one whole deal of ten,
# which they win. Its deuces win three of the other nine. Drawing hand by hand would give it the
# kings half of the time, and 69% of the pots.
BLOCKERS = {"hands": ["KhKs, 2c2d", "AhKh, AsKs, AdKh, 4h3h", "QhKs, QsKh, 6h5h"]}
BLOCKERS["board"] = "4c 5d 9s Jc 8d"


@every_game
def test_sampling_plays_the_very_deals_that_the_domain_would(game):
    rng = random.Random(game.key)
    cards = iter(rng.sample(game.deck, 20))
    whole, part = (list(islice(cards, size)) for size in (game.usual_held, game.usual_held - 1))
    board, dead = list(islice(cards, game.board_size // 2)), [next(cards)]
    deal = Deal.read([["?", *part], whole, "random"], game, board, dead, for_chances=True)

    def trial(number):
        drawn = iter(trial_draws(9, number, deal.unseen, deal.to_come + 1 + game.usual_held))
        board = (*deal.board, *islice(drawn, deal.to_come))
        return 1, [(*it.cards, *islice(drawn, it.unknown)) for it in deal.holdings], board

    assert figures(find_equity(deal, trials=80, seed=9)) == brute_force(game, map(trial, range(80)))


@pytest.mark.parametrize("trials", [2_000, 300_000])
def test_three_ranges_are_sampled_as_whole_deals_and_not_hand_by_hand(trials):
    exact, sampled = equity(**BLOCKERS), equity(**BLOCKERS, trials=trials, seed=1)
    assert exact.hands[0].equity == pytest.approx(4 / 10)
    assert sampled.margin < 0.025
    for found, truth in zip(sampled.hands, exact.hands, strict=True):
        assert found.equity == pytest.approx(truth.equity, abs=2 * sampled.margin)


@pytest.mark.parametrize(
    ("settings", "trials"),
    [
        ({"hands": ["AH KH", "QS QC"]}, 2_000),
        # With no board to come, a chain's trials are at their most alike.
        ({"hands": ["AA,KK:0.5,QQ", "AK,QQ", "KQ,AA@20"], "board": "2c 7d 9h Js 3c"}, 20_000),
    ],
)
def test_the_margin_covers_the_exact_equity_about_95_times_in_100(settings, trials):
    exact = [hand.equity for hand in equity(**settings).hands]
    samples = [equity(**settings, trials=trials, seed=seed, threads=1) for seed in range(400)]
    covered = [
        sum(abs(it.hands[seat].equity - truth) <= it.margin for it in samples)
        for seat, truth in enumerate(exact)
    ]
    assert 365 <= min(covered) <= 394


def test_ranges_and_unknown_cards_are_sampled_together_in_hi_lo():
    settings = {
        "hands": ["Ah ?", "A2s-A5s, 22:0.2", "KK, 32s"],
        "board": "4c 5d Kh",
        "ranking": "hi-lo",
    }
    exact, sampled = equity(**settings), equity(**settings, trials=200_000, seed=1)
    assert exact.method == "exact"
    for found, truth in zip(sampled.hands, exact.hands, strict=True):
        assert (found.equity, found.win) == pytest.approx((truth.equity, truth.win), abs=0.005)


def test_a_seed_gives_the_same_figures_on_any_threads_however_the_ranges_are_written():
    result = equity(["22+, AK:0.5", "15%", "random", "JTs-54s"], trials=300_001, seed=7, threads=1)
    again = equity(["AK@50, AA-22", "15%", "? ?", "54s-JTs"], trials=300_001, seed=7, threads=3)
    assert (again.boards, again.hands, again.margin) == (300_001, result.hands, result.margin)
    assert [hand.wins for hand in result.hands] == [94295, 88826, 47418, 62883]  # Pins the seed.


@pytest.mark.parametrize(
    ("settings", "wins", "margin"),
    [
        ({"hands": ["AhAs", "random"], "seed": 1}, [849495, 144921], 0.0006915600893383015),
        ({"hands": ["AhKh", "QsQc"], "trials": 5000, "seed": 2}, [2280, 2707], 0.01379036084938627),
        (
            {"hands": ["random", "Ah6h", "9c9d"], "variant": "short-deck", "dead": "7d", "seed": 3},
            [15168214, 17373797, 20086771],
            0.0,
        ),
        (
            {
                "hands": ["AhKh2c2d", "random"],
                "variant": "omaha",
                "board": "3h4h4s",
                "trials": 20000,
                "seed": 4,
            },
            [11870, 7984],
            0.006771653546356785,
        ),
    ],
)
def test_what_the_first_release_sampled_keeps_its_figures(settings, wins, margin):
    result = equity(**settings)
    assert [hand.wins for hand in result.hands] == wins
    assert result.margin == pytest.approx(margin, rel=1e-12)


def test_a_seed_alone_does_not_force_sampling_of_anything_new():
    assert equity(["AhAs", "random"]).method == "exact"
    assert equity(["AA", "random"], seed=1).method == "exact"
    assert equity(["AhAs", "random"], seed=1, ranking="hi-lo").method == "exact"


def test_a_sampled_street_uses_and_reports_the_seed_of_an_exact_answer():
    settings = {"hands": ["AhKd", "random"], "board": "Kh7c2d9s3h"}
    document = equity(**settings, seed=5).as_dict()
    assert (document["method"], document["streets"][0]["seed"]) == ("exact", 5)
    assert document["streets"][0]["margin"] > 0
    assert equity(**settings).streets["Before the flop"].method == "exact"


def test_the_one_possible_deal_has_no_margin():
    result = equity(["AhKd", "QsQc"], board="Kh7c2d9s3h", trials=100)
    assert (result.margin, "margin" in result.basis) == (0, False)


def test_ranges_that_often_clash_are_answered():
    result = equity(["JJ+, AK"] * 6, seed=1)
    assert [hand.equity for hand in result.hands] == pytest.approx(
        [1 / 6] * 6, abs=2 * result.margin
    )


@pytest.mark.parametrize(
    ("hands", "cause"),
    [
        (["A2+"] * 5, "No deal is possible"),
        (["TT+, AT+, KT+, QT+, JT"] * 11, "No deal is possible"),
        (["TT+, AT+, KT+, QT+, JT"] * 10, "nearly always share a card"),
    ],
)
def test_ranges_that_cannot_be_sampled_are_refused(hands, cause):
    with pytest.raises(InputError, match=cause):
        equity(hands)
