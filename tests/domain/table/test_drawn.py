"""War that ends in a draw when someone is short of cards."""

import pytest

from games.domain import HighCardGame, OptionError, WarGame
from games.domain.table.narration import narrate_round


def play(piles, **rules):
    return WarGame(piles=piles, short="draw", pickup="seat-order", **rules).play()


def test_the_round_has_no_winner_and_its_cards_go_back():
    result = play("KS 2C 3C 4C 5C | KH 6C 7C 8C")
    document = result.as_dict()
    assert [document[key] for key in ("status", "winners", "scores")] == ["drawn", [1, 2], [5, 4]]
    assert document["cycle"] is None
    [played] = document["rounds"]
    assert (played["winner"], played["taken"], played["reason"]) == (None, [], "drawn")
    assert played["returned"] == [{"seat": 1, "card": "KS"}, {"seat": 2, "card": "KH"}]
    assert list(result.piles_after_each_round()) == [result.piles]
    assert narrate_round(result, 1).endswith("Player 2 has too few cards, so the game is drawn.")


def test_exactly_enough_cards_fight_the_war():
    assert play("KS 2C 3C 4C AC | KH 6C 7C 8C 9C").winners == [1]


def test_running_short_in_a_second_war_gives_back_the_first_wars_cards():
    result = play("KS 2C QS 3C 4C | KH 6C QH 7C", down=1)
    assert (result.status, result.scores, len(result.rounds[0].plays)) == ("drawn", [5, 4], 6)


def test_all_who_began_the_round_share_the_draw_and_those_already_out_do_not():
    result = play("AS KS | 2C KH | 3C 4C | 5C")
    assert (result.winners, result.scores) == ([1, 2, 3], [5, 1, 1, 0])


def test_a_short_player_who_is_not_in_the_tie_draws_nothing():
    assert play("KS AC | KH 2C | 3C", down=0).winners == [1]


def test_a_draw_in_the_last_round_allowed_is_a_draw():
    assert play("KS | KH", max_rounds=1).status == "drawn"


def test_high_card_has_no_such_rule():
    with pytest.raises(OptionError, match='last-card or forfeit, not "draw"'):
        HighCardGame(ties="war", short="draw")
