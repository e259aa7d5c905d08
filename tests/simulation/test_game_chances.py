"""Each player's chance of winning, round by round."""

from itertools import pairwise, permutations, product

import pytest

from games.domain import HighCardGame, WarGame
from games.simulation import game_chances, simulate
from games.simulation.game_chances import MAX_POINTS, find_chances


@pytest.fixture(autouse=True)
def less_work(monkeypatch):
    monkeypatch.setattr(game_chances, "MAX_WORK", 20_000_000)


@pytest.mark.parametrize(
    "game",
    [
        HighCardGame(piles="7S KS 2C 9D | 7H 3C QD 9S | 4C 8H AD", ties="carry", ace="low"),
        WarGame(piles="AS 2C 7H | KD 7S 3D", pickup="winner-first", down=1, max_rounds=7),
        WarGame(piles="AS 2C 7H | KD 7S | 3D", pickup="seat-order", down=1, short="draw"),
    ],
)
def test_the_chances_are_those_over_every_order_of_the_piles(game):
    played = game.record()
    found = find_chances(played)
    for number, wins in found.points[:-1][:5]:
        position, rules = played.position_after(number), dict(game.rules)
        if "max_rounds" in rules:
            rules["max_rounds"] -= number
        onward = type(game)(piles=game.piles, **rules)
        orders = list(product(*map(permutations, position.piles)))
        winners = [onward.play(position._replace(piles=piles)).winners for piles in orders]
        exact = [winners.count([seat]) / len(orders) for seat in range(1, len(wins) + 1)]
        assert wins == pytest.approx(exact, abs=2 * found.margin)


def test_the_first_point_is_a_simulation_of_the_piles_as_dealt():
    game = WarGame(3, seed=8)
    found = find_chances(game.record())
    report = simulate("war", found.trials, seed=8, piles=game.piles)
    assert found.points[0] == (0, [row.probability for row in report.outcomes[:3]])


@pytest.mark.parametrize(
    ("game", "last"),
    [
        (WarGame(seed=42), [0, 1]),
        (HighCardGame(deck="TC 9S JC TS"), [1, 0]),
        (HighCardGame(deck="AS KD 2C 3H"), [0, 0]),
        (WarGame(deck="AS 2C 3C KD", pickup="seat-order"), [0, 0]),
        (WarGame(piles="AS | AH", short="draw"), [0, 0]),
    ],
)
def test_a_short_game_has_every_round_and_ends_in_its_result(game, last):
    played = game.record()
    points = find_chances(played).points
    assert [point.round for point in points] == list(range(len(played.rounds) + 1))
    assert points[-1].wins == last


@pytest.mark.parametrize("seed", [5, 6, 9])
def test_a_thinned_game_finds_the_swing_that_every_round_would(seed, monkeypatch):
    played = WarGame(seed=seed).record()
    thinned = find_chances(played)
    assert len(thinned.points) <= MAX_POINTS < len(played.rounds)
    monkeypatch.setattr(game_chances, "MAX_POINTS", len(played.rounds))
    monkeypatch.setattr(game_chances, "MAX_TRIALS", thinned.trials)
    monkeypatch.setattr(game_chances, "MAX_WORK", 10**12)
    whole = find_chances(played)
    assert whole.swing == thinned.swing
    changes = [abs(later.wins[0] - earlier.wins[0]) for earlier, later in pairwise(whole.points)]
    assert changes[whole.swing.round - 1] == pytest.approx(max(changes), abs=0.01)


def test_the_longest_game_is_thinned_and_gets_fewer_trials():
    game = WarGame(8, seed=3820090416417665, pickup="seat-order", max_rounds=100_000)
    found = find_chances(game.record())
    assert len(found.points) <= MAX_POINTS
    assert (found.points[0].round, found.points[-1].round) == (0, 100_000)
    assert found.trials < 200
