"""Cards and decks."""

import copy
import pickle

import pytest

from games.domain import Card, Deck, Player, Rank, RepeatedCardError, Suit


def test_a_card_has_a_code_a_name_and_a_face():
    card = Card("10h")
    assert (str(card), card.name, card.face) == ("TH", "Ten of Hearts", "10♥")
    assert Card("KC").name == "King of Clubs"


def test_ranks_and_suits_are_ordered():
    assert Card("TH").rank > Card("9S").rank
    assert max(Rank) is Rank.ACE
    assert Suit.SPADES > Suit.HEARTS > Suit.DIAMONDS > Suit.CLUBS


def test_a_card_is_one_unchangeable_value():
    card = Card("KC")
    assert card == Card("king of clubs") == copy.deepcopy(card) == pickle.loads(pickle.dumps(card))
    with pytest.raises(AttributeError):
        card.rank = Rank.ACE


@pytest.mark.parametrize("text", ["", "KC KD"])
def test_a_card_is_exactly_one_card(text):
    with pytest.raises(ValueError, match="not one"):
        Card(text)


def test_a_new_deck_has_each_card_once():
    assert len(set(Deck())) == len(Deck()) == 52


def test_a_deck_names_its_repeated_card():
    with pytest.raises(RepeatedCardError, match="KD"):
        Deck("AS KD 2C kd")


def test_three_players_are_dealt_18_17_17_one_card_at_a_time():
    piles = Deck().deal(3)
    assert [len(pile) for pile in piles] == [18, 17, 17]
    assert [str(pile[0]) for pile in piles] == ["2C", "2D", "2H"]
    assert [len(pile) for pile in Deck().deal(3, evenly=True)] == [17, 17, 17]


def test_a_player_draws_from_the_top():
    player = Player("Ann", "AS KD")
    assert player.draw() == Card("AS")
    assert (list(player.pile), player.won) == ([Card("KD")], [])
