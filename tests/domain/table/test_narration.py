"""The sentences for rounds and endings."""

import pytest

from games.domain import HighCardGame, WarGame
from games.domain.table.narration import narrate_result, narrate_round


@pytest.mark.parametrize(
    ("deck", "rules", "number", "sentence"),
    [
        (
            "AS KD 2C",
            {"leftovers": "set-aside"},
            0,
            "2 players start with 1 card each, with 1 card set aside.",
        ),
        ("9S TC", {}, 1, "Bob takes 2 cards: 10♣ beats 9♠."),
        ("AS 2C", {"ace": "low"}, 1, "Bob takes 2 cards: 2♣ beats A♠."),
        ("7H 7S", {}, 1, "Ann and Bob tie with Sevens. Bob takes 2 cards by suit: 7♠ beats 7♥."),
        ("7H 7S", {"ties": "keep"}, 1, "so everyone keeps their own card."),
        ("7H 7S 2C 3C", {"ties": "carry"}, 2, "Bob takes 4 cards, 2 of them carried: 3♣ beats 2♣."),
        ("7H 7S", {"ties": "carry"}, 1, "the carried cards go back to their owners."),
        ("AS KD 2C", {}, 2, "Ann has no opponent left and keeps 2♣."),
        (
            "KS KH 8D 8H 9S TS",
            {"ties": "war", "down": 0},
            1,
            "a double war! Bob takes 6 cards: 10♠ beats 9♠.",
        ),
        (
            "5C 5S 2D",
            {"ties": "war"},
            1,
            "Ann takes 2 cards, as nobody else has the cards to fight on.",
        ),
        ("9D 9C KD KH", {"ties": "war", "down": 0}, 1, "Bob takes 4 cards by suit: K♥ beats K♦."),
    ],
)
def test_each_round_says_who_won_and_why(deck, rules, number, sentence):
    result = HighCardGame(["Ann", "Bob"], deck=deck, **rules).play()
    assert narrate_round(result, number).endswith(sentence)


def test_a_player_who_runs_out_in_war_is_said_to():
    assert narrate_round(WarGame(deck="AS KD").play(), 1).endswith("Player 2 is out.")


@pytest.mark.parametrize(
    ("game", "sentence"),
    [
        (HighCardGame(deck="TC 9S JC TS"), "Player 1 wins with 4 cards after 2 rounds."),
        (
            HighCardGame(deck="AS KD 2C 3H"),
            "A draw between Player 1 and Player 2, with 2 cards each.",
        ),
        (
            HighCardGame(["Sam", "Sam", "Ann"], deck="2C AS 3C"),
            "Sam (seat 2) wins with 3 cards after 1 round.",
        ),
        (
            HighCardGame(list("ABCDEF"), deck="AS AH 2C 3C 4C 5C", ties="keep"),
            "A draw between all 6 players, with 1 card each.",
        ),
        (
            HighCardGame(list("ABCDEF"), piles="AS KS|AH KH|3C 2C|4C 2D|5C 3D|6C", ties="keep"),
            "A draw between A, B, C, D and E, with 2 cards each.",
        ),
        (
            WarGame(["Ann", "Bob"], piles="AS | AH 2C", short="draw"),
            "A draw between Ann and Bob after 1 round: a war could not be fought.",
        ),
        (WarGame(deck="AS 2C 3C KD", pickup="seat-order"), "Endless: repeats every 4 rounds."),
        (
            WarGame(deck="AS 2C 3C KD", max_rounds=1),
            "Stopped at the round limit of 1, with no winner.",
        ),
    ],
)
def test_the_ending_is_honest(game, sentence):
    assert narrate_result(game.play()) == sentence
