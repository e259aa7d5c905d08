"""Five-card hands."""

from collections import Counter
from itertools import combinations, pairwise

import pytest

from games.domain import Card, Category, Hand, PokerGame, determine_winner
from games.domain.poker.frequencies import five_card_working
from games.domain.poker.rankings.high import ACE_LOW, SHORT_DECK, STANDARD
from games.domain.poker.variants import VARIANTS
from tests.support.poker import FIVE_CARD_COUNTS, STRONGEST_FIRST, VERDICTS


def test_each_hand_beats_the_next():
    for stronger, weaker in pairwise(Hand(cards) for cards, _, _ in STRONGEST_FIRST):
        assert stronger > weaker


@pytest.mark.parametrize(("cards", "category", "description"), STRONGEST_FIRST)
def test_a_hand_has_one_category_and_a_name(cards, category, description):
    hand = Hand(cards)
    assert (str(hand.category), hand.description) == (category, description)
    true = [str(c) for c in Category if getattr(hand, f"is_{c.name.lower()}")()]
    assert true == [category]
    assert [card.rank for card in Hand(cards.split()[::-1]).ordered] == [card.rank for card in hand]


def test_hands_are_equal_and_hash_by_strength():
    assert len({Hand("KH KD 2S 5C 7H"), Hand([Card("KS"), "KC", "2D", "5D", "7D"])}) == 1


def test_with_the_ace_low_it_is_the_lowest_card_everywhere():
    assert Hand("TH JS QH KH AH", ace="low").is_high_card()
    assert Hand("TH JH QH KH AH", ace="low").is_flush()
    assert Hand("AH 2S 3H 4H 5H", ace="low").is_straight()
    assert Hand("AH AS 9H 4H 5H", ace="low") < Hand("2H 2S 9H 4H 5H", ace="low")


def test_a_random_hand_is_seeded_and_prints_one_long_name_a_line():
    hand = Hand.random(seed=7)
    assert hand.cards == Hand.random(seed=7).cards != Hand.random(seed=8).cards
    assert str(hand).splitlines() == [card.name for card in hand.cards]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["AH KH"], "not 2"), (["AH AH 2C 3C 4C"], "AH"), (["AH KH QH JH TH", "high"], "both or low")],
)
def test_a_bad_hand_names_its_fault(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        Hand(*arguments)


@pytest.mark.parametrize(("first", "second", "verdict"), VERDICTS)
def test_verdicts(first, second, verdict):
    assert PokerGame(Hand(first), Hand(second)).determine_winner() == verdict
    assert determine_winner(first.split(), second.split()) == verdict


def test_equal_hands_tie_whatever_their_suits():
    assert determine_winner("AS KS 9S 5S 2H", "AH KH 9H 5H 2S", "7S 5C 4D 3C 2C") == "Tie"


def test_a_short_deck_has_1404_strengths_in_the_worked_numbers():
    hands = combinations(VARIANTS["short-deck"].deck, 5)
    strengths = Counter(SHORT_DECK.strength(cards) for cards in hands)
    assert (len(strengths), strengths.total()) == (1_404, 376_992)
    for category, term in five_card_working(SHORT_DECK.lowest_rank).items():
        assert sum(n for s, n in strengths.items() if s.category is category) == term.value


@pytest.mark.parametrize(("ace", "ranking"), [("both", STANDARD), ("low", ACE_LOW)])
def test_the_working_gives_the_known_counts(ace, ranking):
    working = five_card_working(ranking.lowest_rank, ranking.ace_always_low)
    assert [term.value for term in working.values()] == FIVE_CARD_COUNTS[ace]
    assert working[Category.FULL_HOUSE].working == "13 × C(4,3) × 12 × C(4,2)"
