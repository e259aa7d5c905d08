"""The reasons given for a verdict."""

import pytest

from games.domain import showdown
from games.domain.cards import spell
from games.domain.poker.deal import Deal
from games.domain.poker.outs import find_outs


@pytest.mark.parametrize(
    ("winner", "loser", "reason"),
    [
        (
            "KS KH 9D 9C QS",
            "KD KC 9S 9H JS",
            "Both have two pair, Kings and Nines; Player 1's Queen kicker beats the Jack.",
        ),
        (
            "KS KH 9D 9C 2S",
            "KD KC 8S 8H AS",
            "Kings on top; Player 1's second pair, Nines, beats the Eights.",
        ),
        (
            "KS KH AD 9C 3S",
            "KD KC AS 8H 7S",
            "Both have a pair of Kings with the Ace; Player 1's Nine kicker beats the Eight.",
        ),
        (
            "AS QS 9S 5S 3S",
            "AH QH 9H 5H 2H",
            "Ace-high flush; Player 1's fifth card, the Three, beats the Two.",
        ),
        (
            "7S 7H 7D AS AH",
            "7S 7H 7C KS KH",
            "three Sevens; Player 1's pair of Aces beats the Kings.",
        ),
        ("6S 5H 4D 3C 2S", "5S 4H 3D 2C AS", "Five-high straight, in which the ace counts low."),
        (
            "8S 6S 5S 3S 2S",
            "AS AH AD KC QS",
            "Player 1 has an Eight-high flush, which beats Player 2's three Aces.",
        ),
    ],
)
def test_the_deciding_difference_is_put_in_words(winner, loser, reason):
    assert showdown([winner, loser]).explanation.endswith(reason)


def test_a_split_says_which_cards_do_not_count():
    result = showdown(["AH 3H", "AD 4D"], "holdem", "6D JC TC 2C AC")
    assert result.explanation.endswith("Only five cards count, so 3♥ and 4♦ do not play.")


def test_a_split_says_when_the_board_plays_even_if_a_held_card_equals_one_of_it():
    result = showdown(["QC 5H", "AD JD"], "holdem", "TC KH QD JS AH")
    assert result.explanation.startswith("The board plays")


def test_a_split_on_suits_says_that_they_do_not_count():
    assert "suits never break a tie" in showdown(["AS KS 9S 5S 2H", "AH KH 9H 5H 2S"]).explanation


def test_omaha_says_what_the_two_card_rule_costs():
    board = "2H 7H 9H JH 3C"
    spoiled = showdown(["AH KS QD 4C", "JS JD 5C 6D"], "omaha", board)
    assert "but for that rule, Player 1 would have an Ace-high flush" in spoiled.explanation
    assert "that rule" not in showdown(["AH KH 4D 4C", "JS JD 5C 6D"], "omaha", board).explanation


def test_an_omaha_split_blames_the_two_card_rule_for_an_unused_high_card():
    result = showdown(["Ah Kd Qc 3s", "Ad Kc Jh 3c"], "omaha", "As Kh 7d 6c 4h")
    assert "Only two held cards count, so Q♣" in result.explanation


def test_short_deck_says_why_a_flush_beats_a_full_house():
    result = showdown(["AH 6H", "9S 9D"], "short-deck", "9H JH JS 7H 8C")
    assert result.winners == [1]
    assert "a flush ranks above a full house" in result.explanation


def test_each_player_has_a_deciding_card_a_rarity_and_below_second_a_reason():
    summaries = showdown(["KS QD", "KC JH", "KD TC"], "holdem", "KH 9D 9C 4S 2H").summaries()
    assert [spell(summary.deciding) for summary in summaries] == ["QD", "JH", "TC"]
    assert summaries[2].reason.endswith("Player 2's Jack kicker beats the Ten.")
    assert str(summaries[0].rarity) == "1 in 4.3 seven-card hands"


def test_outs_are_the_last_cards_that_win_or_split():
    ahead, behind = find_outs(Deal.read(["AH KD", "QS QC"], "holdem", "2C 7D JH KC"))
    assert (spell(behind.wins), len(ahead.wins), ahead.ties) == ("QH QD", 42, [])
