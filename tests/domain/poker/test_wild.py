"""Wild cards, against published counts and against trying every substitution."""

import random
from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb, prod

import pytest

from games.domain import showdown
from games.domain.cards import FULL_DECK
from games.domain.poker.house_rules import read_variant
from games.domain.poker.jokers import Joker

TWOS_WILD = {
    "five-of-a-kind": 672,
    "royal-flush": 484,
    "straight-flush": 2_068,
    "four-of-a-kind": 31_552,
    "full-house": 12_672,
    "flush": 14_472,
    "straight": 62_232,
    "three-of-a-kind": 355_080,
    "two-pair": 95_040,
    "pair": 1_225_008,
    "high-card": 799_680,
}


def test_the_counts_of_all_hands_with_twos_wild():
    """One hand stands for all that have its ranks, and its natural cards suited or not."""
    [ranking], counts = read_variant("five-card", wild="twos").rankings, Counter()
    for ranks in combinations_with_replacement(range(13), 5):
        wilds, hands = ranks.count(0), prod(comb(4, ranks.count(rank)) for rank in set(ranks))
        mixed = [FULL_DECK[4 * rank + place % 4] for place, rank in enumerate(ranks)]
        if hands and len(set(ranks[wilds:])) == 5 - wilds:
            suited = [*mixed[:wilds], *(FULL_DECK[4 * rank] for rank in ranks[wilds:])]
            counts[str(ranking.strength(suited).category)] += 4 * comb(4, wilds)
            hands -= 4 * comb(4, wilds)
        counts[str(ranking.strength(mixed).category)] += hands
    assert counts == TWOS_WILD


@pytest.mark.slow
def test_the_same_counts_hand_by_hand():
    [ranking] = read_variant("five-card", wild="twos").rankings
    counts = Counter(ranking.strength(cards).category for cards in combinations(FULL_DECK, 5))
    assert {str(category): count for category, count in counts.items()} == TWOS_WILD


@pytest.mark.parametrize("key", ["five-card", "short-deck"])
def test_a_wild_hand_is_the_best_of_its_substitutions(key):
    variant, rng = read_variant(key, wild=["KS"]), random.Random(key)
    [ranking] = variant.rankings
    for wilds in [1] * 150 + [2] * 25 + [3] * 2:
        pool = [card for card in variant.deck if card not in variant.wild]
        naturals = rng.sample(rng.choice([pool, pool[::4], pool[-14:], pool[:16]]), 5 - wilds)
        hands = ([*naturals, *more] for more in combinations_with_replacement(variant.deck, wilds))
        # A card can be repeated, but not to make a flush.
        legal = (h for h in hands if len(set(h)) == 5 or len({card.suit for card in h}) > 1)
        played = (*naturals, *(Joker() for _ in range(wilds)))
        strength = ranking.strength(played)
        assert strength == max(map(ranking.natural.strength, legal))
        assert ranking.natural.strength(ranking.stands_for(played, strength)) == strength
        assert set(ranking.arrange(played, strength)) == set(played)


def test_a_wild_card_is_shown_as_played_and_as_what_it_counts_as():
    result = showdown(["Ah joker 9h 7h 2c", "3c 3d 3h 3s 2s"], wild="deuces")
    flush, fives = result.as_dict()["hands"]
    assert flush["best"] == ["AH", "JOKER", "2C", "9H", "7H"]
    assert flush["stands_for"] == ["AH", "KH", "QH", "9H", "7H"]
    assert (fives["category"], fives["description"]) == ("five-of-a-kind", "Five of a kind, Threes")
    assert result.explanation == (
        "Player 2 has five Threes, which beats Player 1's Ace-high flush. 2♠ counts as 3♠."
    )


def test_five_wild_cards_are_five_aces():
    assert showdown(["2c 2d 🃏 2h joker"], wild=2).headline == "Five of a kind, Aces"
