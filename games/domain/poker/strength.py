"""What five cards are worth."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from games.domain.cards import Card, Rank
from games.domain.options import Choice
from games.domain.poker.categories import Category


@dataclass(frozen=True, eq=False)
class Ranking:
    """A way of ranking hands: the order of the categories, and what the ace may be."""

    weakest_first: tuple[Category, ...] = tuple(Category)
    ace_always_low: bool = False
    lowest_rank: Rank = Rank.TWO


STANDARD = Ranking()
ACE_LOW = Ranking(ace_always_low=True)
SHORT_DECK = Ranking(
    weakest_first=(
        *STANDARD.weakest_first[: Category.FLUSH],
        Category.FULL_HOUSE,
        Category.FLUSH,
        *STANDARD.weakest_first[Category.FOUR_OF_A_KIND :],
    ),
    lowest_rank=Rank.SIX,
)

HAND_ACE = Choice(
    "ace",
    "Ace",
    "With the ace always low, 10-J-Q-K-A is no straight and there is no royal flush.",
    {"both": "High or low, as in poker", "low": "Always low"},
)

_BY_GROUP_SIZES = {
    (4, 1): Category.FOUR_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (3, 1, 1): Category.THREE_OF_A_KIND,
    (2, 2, 1): Category.TWO_PAIR,
    (2, 1, 1, 1): Category.PAIR,
}


class Strength(NamedTuple):
    """Compares as hands do: by the category's tier, then by `values` in the order they count."""

    tier: int
    values: tuple[int, ...]
    category: Category
    ranks: tuple[Rank, ...]  # The cards' ranks, in the same order as `values`.


def strength_of(cards: Sequence[Card], ranking: Ranking = STANDARD) -> Strength:
    """Evaluate five distinct cards, in constant time."""
    suited = len({card.suit for card in cards}) == 1
    return _strength(tuple(sorted([card.rank for card in cards])), suited, ranking)


@cache  # Bounded: a ranking has at most 7,462 strengths.
def _strength(ranks: tuple[Rank, ...], suited: bool, ranking: Ranking) -> Strength:
    value = {rank: rank.value_with(ace_low=ranking.ace_always_low) for rank in ranks}
    lowest = ranking.lowest_rank
    if ranks == (*range(lowest, lowest + 4), Rank.ACE):
        value[Rank.ACE] = lowest - 1
    ordered = tuple(sorted(ranks, key=lambda rank: (ranks.count(rank), value[rank]), reverse=True))
    values = tuple(value[rank] for rank in ordered)
    category = _category(values, suited=suited)
    return Strength(ranking.weakest_first.index(category), values, category, ordered)


def _category(values: tuple[int, ...], *, suited: bool) -> Category:
    group_sizes = tuple(values.count(value) for value in dict.fromkeys(values))
    if group_sizes in _BY_GROUP_SIZES:
        return _BY_GROUP_SIZES[group_sizes]
    in_sequence = values[0] - values[4] == 4
    if in_sequence and suited:
        return Category.ROYAL_FLUSH if values[0] == Rank.ACE else Category.STRAIGHT_FLUSH
    if suited:
        return Category.FLUSH
    return Category.STRAIGHT if in_sequence else Category.HIGH_CARD
