"""The hand kernels against the domain and the known counts."""

from collections import Counter
from itertools import chain, combinations
from math import comb

import numpy as np
import pytest

from games.domain.cards import FULL_DECK
from games.domain.poker import frequencies
from games.domain.poker.rankings.high import ACE_LOW, STANDARD
from games.simulation.kernels.blocks import BLOCK
from games.simulation.kernels.hands import classify_five, classify_seven
from games.simulation.kinds import read_plan
from games.simulation.runner import count_trials
from tests.support.poker import FIVE_CARD_COUNTS, SEVEN_CARD_COUNTS


@pytest.fixture(scope="module")
def all_fives():
    """Give every five-card hand as a column, in the order of `combinations`."""
    flat = np.fromiter(chain.from_iterable(combinations(range(52), 5)), np.uint8)
    return flat.reshape(-1, 5).T


def classify(columns, kernel, setting):
    block = np.zeros((len(columns), BLOCK), np.uint8)
    categories = np.empty(columns.shape[1] + BLOCK, np.uint8)
    for first in range(0, columns.shape[1], BLOCK):
        part = columns[:, first : first + BLOCK]
        block[:, : part.shape[1]] = part
        kernel(block, setting, categories[first : first + BLOCK])
    return categories[: columns.shape[1]]


@pytest.mark.parametrize(("ace", "ranking"), [("both", STANDARD), ("low", ACE_LOW)])
@pytest.mark.slow
def test_all_2598960_hands_have_the_known_counts_and_the_kernel_agrees_on_each(
    ace, ranking, all_fives
):
    strengths = [ranking.strength(cards) for cards in combinations(FULL_DECK, 5)]
    categories = np.array(bytearray(strength.category for strength in strengths))
    assert np.bincount(categories, minlength=10)[::-1].tolist() == FIVE_CARD_COUNTS[ace]
    assert len(set(strengths)) == 7_462
    assert np.array_equal(classify(all_fives, classify_five, ace == "low"), categories)


def test_all_133784560_seven_card_hands_have_the_known_counts(all_fives):
    counts, suits = np.zeros(10, np.int64), np.empty((4, BLOCK), np.uint16)
    for second in range(1, 47):
        higher = all_fives[:, -comb(51 - second, 5) :]
        hands = np.vstack([np.full((2, higher.shape[1]), second, np.uint8), higher])
        for first in range(second):
            hands[0] = first
            counts += np.bincount(classify(hands, classify_seven, suits), minlength=10)
    assert (
        counts[::-1].tolist() == SEVEN_CARD_COUNTS == list(frequencies.SEVEN_CARD_COUNTS.values())
    )


@pytest.mark.parametrize("settings", [{}, {"rules": {"ace": "low"}}, {"cards": 7}])
@pytest.mark.parametrize("start", [0, 10**11 - 3000])
def test_the_kernel_deals_the_very_hands_that_the_domain_does(settings, start):
    plan = read_plan("hands", seed=2**53 - 1, **settings)
    dealt = Counter(str(plan.hand(trial).best.category) for trial in range(start, start + 2500))
    assert count_trials(plan, start, start + 2500).counts == [dealt[name] for name in plan.outcomes]
