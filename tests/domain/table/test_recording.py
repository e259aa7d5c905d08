"""A recording against the same game played in full."""

import pytest

from games.domain import WarGame
from games.domain.table.games import set_up_game
from tests.support.cases import every_rule_set


def test_under_any_rules_a_recording_is_the_game_that_play_gives():
    for seed, (key, rules) in enumerate(every_rule_set(max_rounds=40)):
        game = set_up_game(key, players=2 + seed % 7, seed=seed, rules=rules)
        played, recorded = game.play(), game.record()
        assert recorded.as_dict() == played.as_dict()
        for number, piles in enumerate(played.piles_after_each_round(), 1):
            assert recorded.rounds[number - 1] == played.rounds[number - 1]
            assert recorded.scores_after(number) == played.scores_after(number)
            assert recorded.position_after(number).piles == piles


@pytest.mark.parametrize(
    "index", [0, -1, slice(5, 9), slice(-3, None), slice(None, None, -7), slice(99, 999)]
)
def test_its_rounds_are_indexed_as_a_list_is(index):
    game = WarGame(seed=42)
    assert game.record().rounds[index] == game.play().rounds[index]


def test_the_rounds_that_play_gives_are_a_list():
    assert type(WarGame(seed=42).play().rounds) is list


def test_a_game_can_be_recorded_in_stages():
    game = WarGame(seed=42)
    table = game.table_at()
    assert not table.play_on(62)
    assert table.play_on(1)
    assert game.record(table).as_dict() == game.play().as_dict()
