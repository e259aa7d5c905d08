"""Setting up a game."""

import pytest

from games.domain import Deck, HighCardGame, InputError, WarGame


def test_the_rules_hold_every_option_that_applies_and_can_be_sent_back():
    rules = HighCardGame(seed=1).rules
    assert rules == {"ace": "high", "leftovers": "deal", "ties": "suit"}
    assert list(HighCardGame(ties="war").rules)[3:] == ["down", "short"]
    war = WarGame(seed=1, pickup=" Winner First ")
    assert war.rules["pickup"] == "winner-first"
    assert WarGame(seed=1, **war.rules).play() == war.play()


def test_given_cards_alone_fix_the_game():
    assert WarGame(deck="AS KD 2C 3H").seed == WarGame(piles="AS | KD").seed == 0
    assert WarGame().seed != WarGame().seed


def test_a_seeded_games_own_deck_and_seed_give_the_same_game():
    assert WarGame(3, seed=5, deck=Deck.shuffled(5)).play() == WarGame(3, seed=5).play()


def test_piles_may_be_uneven_and_set_the_number_of_players():
    document = WarGame(piles=["AD KC QC", "KH QS", "2C"], pickup="seat-order").play().as_dict()
    assert (document["deck"], document["piles"][2], len(document["players"])) == (None, ["2C"], 3)


def test_players_are_a_number_or_names():
    assert [player.name for player in HighCardGame(["Ann", "Bob"]).players] == ["Ann", "Bob"]
    assert HighCardGame(3, names=["Ann"]).names == ("Ann", "Player 2", "Player 3")


@pytest.mark.parametrize(
    ("game", "settings", "cause"),
    [
        (HighCardGame, {"players": 1}, "players as a whole number from 2 to 52"),
        (HighCardGame, {"players": 53}, "53"),
        (HighCardGame, {"pickup": "shuffled"}, '"pickup" does not apply to High Card'),
        (HighCardGame, {"down": 1}, "down applies to High Card only when ties is war"),
        (WarGame, {"ties": "keep"}, '"ties" does not apply to War'),
        (WarGame, {"down": 5}, "down as a whole number from 0 to 4"),
        (WarGame, {"max_rounds": 100_001}, "max_rounds"),
        (WarGame, {"ace": "both"}, "high or low"),
        (WarGame, {"deck": "AS KD AS"}, "AS"),
        (WarGame, {"deck": "AS KX"}, "KX"),
        (WarGame, {"deck": "AS | KD"}, "piles"),
        (WarGame, {"deck": "AS KD", "players": 3}, "2 cards"),
        (WarGame, {"deck": "AS KD", "piles": "AS | KD"}, "not both"),
        (WarGame, {"piles": "AS KD"}, "piles, not 1"),
        (WarGame, {"piles": "AS | | KD"}, "Pile 2"),
        (WarGame, {"piles": "AS KD | KD"}, "KD"),
        (WarGame, {"piles": "AS | KD", "players": 3}, "2 piles for 3 players"),
    ],
)
def test_refusals_name_the_cause(game, settings, cause):
    with pytest.raises(InputError, match=cause):
        game(**settings)


def test_piles_can_be_pasted_from_the_log():
    pasted = WarGame(piles="  Player 1: AD KC QC\n  Player 2: KH KS\n")
    assert pasted.piles == WarGame(piles=["AD KC QC", "KH KS"]).piles
