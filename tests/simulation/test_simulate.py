"""Whole simulations: reproducibility, and the known figures."""

import json
import statistics
from functools import reduce
from itertools import pairwise, permutations

import pytest

from games.domain import HighCardGame, InputError, WarGame
from games.domain.table.high_card_odds import high_card_chances
from games.simulation import simulate
from games.simulation.kinds import read_plan
from games.simulation.runner import count_trials
from games.simulation.tally import Tally

# Players, leftovers, then the percentages for seat 1, the last seat and a draw.
HIGH_CARD_FIGURES = [
    (2, "deal", 42.251, 42.251, 15.498),
    (3, "deal", 39.737, 26.929, 6.404),
    (3, "set-aside", 26.929, 26.929, 19.212),
    (4, "deal", 18.959, 18.959, 24.164),
    (5, "deal", 20.692, 13.849, 17.068),
]


@pytest.mark.parametrize(("players", "leftovers", "first", "last", "draw"), HIGH_CARD_FIGURES)
def test_high_card_gives_the_exact_figures(players, leftovers, first, last, draw):
    report = simulate("high-card", 500_000, seed=1, players=players, leftovers=leftovers)
    for name, expected in (("seat-1", first), (f"seat-{players}", last), ("draw", draw)):
        assert report.outcome(name).exact * 100 == pytest.approx(expected, abs=0.0005)
        assert report.outcome(name).probability * 100 == pytest.approx(expected, abs=0.25)


@pytest.mark.parametrize(("players", "cards"), [(2, "AS AH KD 2C 2D"), (4, "AS AH KD 2C 2D 9S")])
def test_the_exact_formula_equals_playing_every_order_of_a_small_deck(players, cards):
    winners = [
        HighCardGame(players, deck=order).play().winners for order in permutations(cards.split())
    ]
    chances = high_card_chances(players, len(cards.split()))
    assert [chance * len(winners) for chance in chances] == [
        winners.count([s + 1]) for s in range(players)
    ]


def test_war_gives_the_published_lengths():
    assert simulate("war", 300_000, seed=1).tally.mean_length == pytest.approx(270.6, abs=1.5)
    lengths = simulate("war", 300_000, seed=1, down=1, short="forfeit").as_dict()["round_stats"]
    assert 440 <= lengths["mean"] <= 445
    assert 330 <= lengths["median"] <= 335


@pytest.mark.parametrize(
    ("kind", "trials", "settings"),
    [
        ("hands", 300_001, {}),
        ("high-card", 5_001, {"players": 3}),
        ("war", 1_201, {"players": 3, "pickup": "seat-order", "max_rounds": 900}),
    ],
)
def test_results_do_not_depend_on_threads_or_chunks(kind, trials, settings):
    report = simulate(kind, trials, seed=5, threads=1, **settings)
    assert simulate(kind, trials, seed=5, threads=7, **settings).tally == report.tally
    parts = [count_trials(report.plan, *cut) for cut in pairwise([0, 1, 10, 777, 1000, trials])]
    stored = [Tally.from_dict(json.loads(json.dumps(part.as_dict()))) for part in parts]
    assert reduce(Tally.then, stored) == report.tally
    assert report.done == trials


def test_checkpoints_are_the_counts_of_shorter_runs():
    history = {
        point.trials: point.count for point in simulate("hands", 12_345, seed=5).history("pair")
    }
    for trials in (100, 10_000, 12_345):
        assert history[trials] == simulate("hands", trials, seed=5).outcome("pair").count


def test_length_statistics_and_examples_are_those_of_the_very_games():
    rules = {"pickup": "seat-order", "max_rounds": 500}
    report = simulate("war", 60, seed=2, **rules)
    results = [report.plan.game(trial).play() for trial in range(60)]
    finished = [result for result in results if result.status == "finished"]
    lengths, document = [len(result.rounds) for result in finished], report.as_dict()
    assert document["round_stats"] == {
        "mean": statistics.mean(lengths),
        "median": statistics.median_low(lengths),
        "max": max(lengths),
    }
    assert document["war_stats"] == {"mean": statistics.mean(result.wars for result in finished)}
    replayed = {e["name"]: WarGame(seed=e["seed"], **rules).play() for e in document["examples"]}
    assert replayed["longest"] == finished[lengths.index(max(lengths))]
    assert replayed["shortest"] == finished[lengths.index(min(lengths))]
    assert replayed["endless"] == next(result for result in results if result.status == "endless")


def test_with_no_finished_game_there_are_no_lengths():
    document = simulate("war", 10, seed=1, max_rounds=1).as_dict()
    assert document["round_stats"] == {"mean": None, "median": None, "max": None}


def test_golden_counts():
    assert simulate("hands", 100_000, seed=1).tally.counts == [
        0,
        3,
        28,
        145,
        173,
        386,
        2156,
        4722,
        42216,
        50171,
    ]
    assert simulate("hands", 100_000, seed=1, cards=7).tally.counts == [
        3,
        37,
        205,
        2528,
        3032,
        4541,
        4806,
        23439,
        44063,
        17346,
    ]


@pytest.mark.parametrize(
    ("kind", "settings", "cause"),
    [
        ("poker", {}, "hands, high-card, war or question"),
        ("hands", {"trials": 10**11 + 1}, "100,000,000,000"),
        ("war", {"trials": 10**9 + 1}, "1,000,000,000,"),
        ("hands", {"cards": 6}, "5 or 7"),
        ("hands", {"players": 3}, "players does not apply"),
        ("war", {"cards": 5}, "cards does not apply"),
        ("hands", {"cards": 7, "rules": {"ace": "low"}}, '"ace" does not apply to seven-card'),
    ],
)
def test_refusals_name_the_cause(kind, settings, cause):
    with pytest.raises(InputError, match=cause):
        read_plan(kind, **settings)
