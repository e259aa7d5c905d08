"""Each ranking's evaluator against the domain, hand for hand."""

import random
from itertools import combinations, pairwise

import pytest

from games.domain.cards import FULL_DECK
from games.domain.poker.grades import different_hands
from games.domain.poker.rankings.high import SHORT_DECK
from games.domain.poker.rankings.low import DEUCE_TO_SEVEN
from games.simulation.kernels.poker.layouts import strengths_of
from games.simulation.kernels.support import EVALUATORS

every_ranking = pytest.mark.parametrize("ranking", EVALUATORS, ids=lambda ranking: ranking.key)


def deck_for(ranking):
    return SHORT_DECK.deck if ranking is SHORT_DECK else FULL_DECK


def assert_each_is_its_best_five(hands, ranking):
    fives = [five for hand in hands for five in combinations(hand, 5)]
    best = strengths_of(fives, ranking).reshape(len(hands), -1).max(axis=1)
    assert strengths_of(hands, ranking).tolist() == best.tolist()


@every_ranking
def test_every_different_five_cards_are_in_the_domains_order(ranking):
    hands = sorted(different_hands(deck_for(ranking)), key=ranking.strength)
    strengths = [ranking.strength(hand) for hand in hands]
    pairs = list(zip(strengths, strengths_of(hands, ranking).tolist(), strict=True))
    assert all(bool(number) == ranking.qualifies(strength) for strength, number in pairs)
    for (worse, lower), (better, higher) in pairwise(pair for pair in pairs if pair[1]):
        assert (lower < higher, lower == higher) == (worse < better, worse == better)


@every_ranking
@pytest.mark.parametrize("size", [6, 7])
def test_more_cards_are_worth_their_best_five(ranking, size):
    rng, deck, hands = random.Random(size), deck_for(ranking), []
    for _ in range(1500):
        # A few ranks make pairs, and a run of ranks mostly in one suit makes straights and flushes.
        ranks = rng.sample(range(len(deck) // 4), rng.randint(2, 9))
        hands.append(
            rng.sample([deck[4 * rank + suit] for rank in ranks for suit in range(4)], size)
        )
        run = (deck[-4:] + deck)[4 * rng.randrange(len(deck) // 4 - 6) :][:32]
        hands.append(rng.sample([*run[::4], *rng.sample(run[1::4], 2)], size))
    assert_each_is_its_best_five(hands, ranking)


@pytest.mark.parametrize("size", [6, 7])
def test_deuce_to_seven_finds_its_way_out_of_every_flush(size):
    clubs, others = FULL_DECK[:36:4], FULL_DECK[1:36:4]
    hands = [hand for hand in combinations(clubs + others, size) if len(set(hand) & set(clubs)) > 4]
    assert_each_is_its_best_five(hands, DEUCE_TO_SEVEN)
