"""Simulations from given piles, and of War that can be drawn."""

import pytest

from games.domain import InputError, WarGame
from games.simulation import simulate
from games.simulation.kinds import read_plan

FOUR_ACES = ["AS AH AD AC", "rest"]


@pytest.mark.parametrize(("down", "published"), [(1, 0.809), (2, 0.717), (3, 0.655)])
def test_four_aces_against_the_rest(down, published):
    """The figures are hectorpefo's, from 2017, and are rounded to a tenth of a point."""
    report = simulate("war", 200_000, seed=1, piles=FOUR_ACES, short="forfeit", down=down)
    aces = report.outcome("seat-1")
    assert aces.low - 0.0005 <= published <= aces.high + 0.0005
    assert report.headline.startswith(f"Seat 1 wins {aces.probability:.1%} of games; seat 2 wins")
    assert [finding.title for finding in report.findings] == ["Is it fair?"]


def test_each_pile_is_shuffled_for_each_trial():
    # Of the two orders, only the ace against the king takes both rounds.
    report = simulate("high-card", 4_000, seed=1, piles="AS 3C | KS 2C")
    wins = report.outcome("seat-1")
    assert wins.low < 0.5 < wins.high
    assert (wins.exact, report.outcome("draw").count) == (None, 4_000 - wins.count)


def test_the_order_and_form_of_the_typed_piles_change_no_count():
    rest = WarGame(piles=FOUR_ACES).piles[1]
    first, second = (simulate("war", 500, 1, piles=p) for p in (FOUR_ACES, ["ac ad ah as", rest]))
    assert first.tally == second.tally


def test_an_example_gives_the_piles_that_replay_it():
    document = simulate("war", 500, seed=1, piles=FOUR_ACES).as_dict()
    assert document["piles"] == [["AS", "AH", "AD", "AC"], ["rest"]]
    longest = document["examples"][0]
    replayed = WarGame(piles=longest["piles"], seed=longest["seed"]).play()
    assert len(replayed.rounds) == document["round_stats"]["max"]


def test_a_run_without_the_new_options_is_stored_and_counted_as_in_the_first_release():
    plan = read_plan("war")
    assert set(plan.parameters) == {"players", "rules"}
    assert plan.outcomes == ["seat-1", "seat-2", "draw", "endless", "round-limit"]
    assert read_plan("war", rules={"short": "draw"}).outcomes == [*plan.outcomes, "drawn"]


def test_drawn_games_are_counted_by_name():
    report = simulate("war", 200, seed=1, short="draw")
    games = [report.plan.game(trial).play() for trial in range(200)]
    assert report.outcome("drawn").count == sum(game.status == "drawn" for game in games) > 0
    assert WarGame(seed=report.examples["drawn"], short="draw").play().status == "drawn"


@pytest.mark.parametrize(
    ("kind", "settings", "cause"),
    [
        ("war", {"piles": FOUR_ACES, "players": 3}, "2 piles for 3 players"),
        ("war", {"piles": "AS | AS"}, "more than once"),
        ("hands", {"piles": FOUR_ACES}, "piles does not apply"),
        ("high-card", {"ties": "war", "short": "draw"}, "last-card or forfeit"),
    ],
)
def test_refusals_name_the_cause(kind, settings, cause):
    with pytest.raises(InputError, match=cause):
        simulate(kind, 10, **settings)
