"""High Card and War, rule by rule and under every combination of rules."""

import hashlib
import random

import pytest

from games.domain import Deck, HighCardGame, WarGame
from games.domain.cards import spell
from games.domain.table.games import set_up_game
from tests.support.cases import cases, every_rule_set


def plain_round(played):
    plays = [{key: play[key] for key in ("seat", "card", "face")} for play in played["plays"]]
    return {"plays": plays, "winner": played["winner"], "taken": played["taken"]}


@cases("games")
def test_cases(case):
    game = set_up_game(
        case["game"], players=case["players"], deck=case["deck"], rules=case["rules"]
    )
    document = game.play().as_dict()
    document["round_count"] = len(document["rounds"])
    document["rounds"] = [plain_round(played) for played in document["rounds"]]
    assert {key: document[key] for key in case["expect"]} == case["expect"]


@pytest.mark.parametrize("ties", ["suit", "keep", "carry", "war"])
def test_for_every_number_of_players_each_card_ends_in_exactly_one_won_pile(ties):
    for players in range(2, 53):
        result = HighCardGame(players, seed=players, ties=ties).play()
        won = [[] for _ in range(players)]
        for played in result.rounds:
            won[(played.winner or 1) - 1] += played.taken
            for play in played.returned:
                won[play.seat - 1].append(play.card)
        assert sorted(card for pile in won for card in pile) == list(Deck())
        assert [len(pile) for pile in won] == result.scores


@pytest.mark.parametrize("players", [2, 3, 7, 30])
def test_under_any_rules_games_end_repeat_themselves_and_keep_every_card(players):
    rng = random.Random(players)
    for key, rules in every_rule_set(max_rounds=120):
        deck = Deck.shuffled(rng.randrange(2**53)).cards[: rng.randint(players, 52)]
        game = set_up_game(key, players=players, seed=rng.randrange(99), deck=deck, rules=rules)
        result = game.play()
        assert result == game.play()
        assert bool(result.winners) == (result.status in ("finished", "drawn"))
        dealt, aside = sorted(card for pile in result.piles for card in pile), []
        for played, piles in zip(result.rounds, result.piles_after_each_round(), strict=True):
            if not game.replays_won_cards:
                aside += [*played.taken, *(play.card for play in played.returned)]
            assert sorted([*aside, *played.carried, *(c for p in piles for c in p)]) == dealt
            assert tuple(map(len, piles)) == played.pile_sizes


@pytest.mark.parametrize(
    ("settings", "golden"),
    [
        ({"players": 2, "seed": 42}, ([2], 63, "1eae325115ad")),
        ({"players": 4, "seed": 7, "down": 1, "short": "forfeit"}, ([2], 247, "6799ed5ee1bf")),
        ({"piles": ["AD KC QC 2S", "KH QS 3D"]}, ([1], 3, "ea7dd8293f11")),
    ],
)
def test_golden_games_with_a_shuffled_pot(settings, golden):
    result = WarGame(**settings).play()
    pickups = "/".join(spell(played.taken) for played in result.rounds)
    assert (
        result.winners,
        len(result.rounds),
        hashlib.sha256(pickups.encode()).hexdigest()[:12],
    ) == golden
