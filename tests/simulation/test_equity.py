"""Chances to win."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations, islice

import pytest

from games.domain import InputError, showdown
from games.domain.cards import spell
from games.domain.generator import trial_draws
from games.domain.poker.deal import Deal
from games.domain.poker.variants import VARIANTS
from games.simulation import equity
from games.simulation.chances import count_deals, find_equity
from games.simulation.kernels import calls, preflop
from tests.support.cases import cases


def judged_by_the_domain(deal, completions):
    """Give each seat's (wins, ties), from lists of the cards to come and then the unknown hands."""
    counts = Counter()
    for cards in completions:
        board, rest = (*deal.board, *cards[: deal.to_come]), iter(cards[deal.to_come :])
        hands = [held.cards + tuple(islice(rest, held.unknown)) for held in deal.holdings]
        leaders = showdown(hands, deal.variant.key, board).winners
        counts.update((seat, len(leaders) > 1) for seat in leaders)
    return [(counts[seat, False], counts[seat, True]) for seat in range(1, len(deal.hands) + 1)]


def counts_of(result):
    return [(hand.wins, hand.ties) for hand in result.hands]


@cases("equity")
def test_cases(case):
    document = equity(case["hands"], case["variant"], case["board"]).as_dict()
    assert (document["method"], document["seed"], document["margin"]) == ("exact", None, 0)
    assert document["boards"] == case["boards"]
    assert [hand["wins"] for hand in document["hands"]] == case["wins"]
    assert [hand["ties"] for hand in document["hands"]] == case["ties"]
    assert sum(hand["equity"] for hand in document["hands"]) == pytest.approx(1)


@pytest.mark.parametrize(
    ("key", "hands", "board"),
    [
        ("holdem", ["AH KH", "random", "2C 2D"], ""),
        ("holdem", ["random"] * 9, "AH KH QH"),
        ("short-deck", ["AH 6H", "random", "random", "random"], ""),
        ("omaha", ["AH KH 2C 2D", "random"], ""),
        ("omaha", ["random", "AH KH 2C 2D 9S 8S"], "3H 4H 4S"),
    ],
)
def test_sampling_plays_the_very_deals_that_the_domain_would(key, hands, board):
    deal = Deal.read(hands, key, board, dead="7D")
    needed = deal.to_come + sum(holding.unknown for holding in deal.holdings)
    completions = (trial_draws(9, trial, deal.unseen, needed) for trial in range(600))
    assert counts_of(find_equity(deal, trials=600, seed=9)) == judged_by_the_domain(
        deal, completions
    )


def test_counting_with_unknown_hands_visits_every_deal_once():
    known = Deal.read(["AH KH", "random", "random"], "short-deck", "QH 9H 9S 6C")
    deal = replace(known, dead=known.unseen[8:])
    completions = [
        (river, *first, *second)
        for river in deal.unseen
        for first in combinations(set(deal.unseen) - {river}, 2)
        for second in combinations(set(deal.unseen) - {river, *first}, 2)
    ]
    result = find_equity(deal)
    assert (result.boards, counts_of(result)) == (
        len(completions),
        judged_by_the_domain(deal, completions),
    )


@pytest.mark.parametrize("key", ["holdem", "short-deck"])
def test_the_preflop_shortcut_equals_visiting_every_board(key, monkeypatch):
    rng, deals = random.Random(key), []
    for players in (2, 2, 3, 3, 4, 6, 9, 12):
        cards = rng.sample(VARIANTS[key].deck, 2 * players + rng.randrange(4))
        hands = [spell(cards[2 * seat :][:2]) for seat in range(players)]
        deals.append(Deal.read(hands, key, dead=cards[2 * players :]))
    shortcut = [calls.enumerate_pots(deal, count_deals(deal)) for deal in deals]
    monkeypatch.setattr(preflop, "MAX_PLAYERS", 0)
    assert shortcut == [calls.enumerate_pots(deal, count_deals(deal)) for deal in deals]


def test_too_much_work_is_sampled_and_reproducible_on_any_threads():
    result = equity(["AhAs", "random"], seed=1)
    assert (result.method, result.seed, result.boards) == ("monte-carlo", 1, 1_000_000)
    assert result.hands[0].equity == pytest.approx(
        0.85204, abs=2 * result.margin
    )  # The known figure.
    assert result == equity(["AhAs", "random"], seed=1, threads=3)


def test_the_margin_covers_the_exact_equity_about_95_times_in_100():
    hands = ["AH KH", "QS QC"]
    exact = equity(hands).hands[0].equity
    samples = [equity(hands, trials=2000, seed=seed, threads=1) for seed in range(400)]
    assert 365 <= sum(abs(s.hands[0].equity - exact) <= s.margin for s in samples) <= 394


def test_a_full_board_has_its_streets_and_a_turn_its_outs():
    hands = ["AH KD", "QS QC"]
    streets = equity(hands, board="2C 7D JH KC QD").as_dict()["streets"]
    assert [street["equity"][1] for street in streets[2:]] == [2 / 44, 1]
    assert equity(hands, board="2C 7D JH KC").as_dict()["hands"][1]["outs"]["wins"] == ["QH", "QD"]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"hands": ["AH KD"]}, "at least 2 hands"),
        ({"hands": ["AH KD", "QS QC"], "dead": "KD"}, "KD"),
        ({"hands": ["AH KD", "QS QC"], "trials": 0}, "trials"),
        ({"hands": ["random"] * 24}, "only 52 left"),
        ({"hands": ["AH KH QH JH TH"] * 2, "variant": "five-card"}, "no board"),
        (
            {"hands": ["AH KH QH JH", "2C 3C 4C 5C 6C", "random"], "variant": "omaha"},
            "different numbers",
        ),
    ],
)
def test_refusals_name_the_cause(settings, cause):
    with pytest.raises(InputError, match=cause):
        equity(**settings)


def test_a_sampled_street_uses_and_reports_the_seed_of_an_exact_answer():
    document = equity(["AhKd", "random"], board="Kh7c2d9s3h", seed=5).as_dict()
    assert (document["method"], document["streets"][0]["seed"]) == ("exact", 5)
    assert document["streets"][0]["margin"] > 0
