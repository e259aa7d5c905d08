"""The high ranking with wild cards, each of which stands for whatever makes the best hand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from games.domain.cards import FULL_DECK, Card, Cards, Rank, Suit
from games.domain.poker.categories import FIVE_OF_A_KIND, Category
from games.domain.poker.jokers import Joker
from games.domain.poker.rankings.base import Strength
from games.domain.poker.rankings.high import STANDARD, HighRanking, strength_of_ranks

_SUITED = (Category.FLUSH, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH)


@dataclass(frozen=True, eq=False)
class WildRanking(HighRanking):
    """The `natural` ranking, with jokers and the `wild` cards wild."""

    natural: HighRanking = STANDARD
    wild: frozenset[Card] = frozenset()

    def is_wild(self, card: Card) -> bool:
        """Whether a card may stand for any other."""
        return card in self.wild or isinstance(card, Joker)

    def strength(self, cards: Sequence[Card]) -> Strength:
        """Evaluate the best that the wild cards can make of the rest."""
        naturals = [card for card in cards if not self.is_wild(card)]
        suited = len({card.suit for card in naturals}) == 1
        return _best(tuple(sorted([card.rank for card in naturals])), suited, self.natural)

    def arrange(self, cards: Cards, hand: Strength) -> Cards:
        """Give each rank of the hand its natural card, or else a wild one."""
        naturals = sorted(card for card in cards if not self.is_wild(card))
        wilds = [card for card in cards if self.is_wild(card)]
        arranged: list[Card] = []
        for rank in hand.ranks:
            own = [card for card in naturals if card.rank is rank and card not in arranged]
            arranged.append(own[-1] if own else wilds.pop(0))
        return tuple(arranged)

    def stands_for(self, cards: Cards, hand: Strength) -> Cards:
        """Give a wild card the flush's suit, or one that its rank lacks. The fifth must repeat."""
        arranged = self.arrange(cards, hand)
        taken = [card for card in arranged if not self.is_wild(card)]
        suits = [taken[0].suit] if hand.category in _SUITED else list(reversed(Suit))
        counted_as = []
        for card, rank in zip(arranged, hand.ranks, strict=True):
            if self.is_wild(card):
                choices = [FULL_DECK[4 * (rank - Rank.TWO) + suit] for suit in suits]
                taken.append(next((it for it in choices if it not in taken), choices[0]))
            counted_as.append(taken[-1] if self.is_wild(card) else card)
        return tuple(counted_as)

    def surprise(self, best: Strength, other: Strength) -> str:
        """Say that five of a kind is the best of all."""
        if best.category is FIVE_OF_A_KIND and other.category in _SUITED[1:]:
            return ": five of a kind is the best hand of all"
        return super().surprise(best, other)

    def rarity(self, hand: Strength, deck: Cards, *, best_of_seven: bool) -> None:
        """The usual odds do not hold."""


@cache  # Bounded, as the strengths are.
def _best(naturals: tuple[Rank, ...], suited: bool, ranking: HighRanking) -> Strength:
    return max(
        strength_of_ranks(tuple(sorted(ranks)), is_flush, ranking)
        for ranks, is_flush in _completions(naturals, suited, ranking.lowest_rank)
    )


def _completions(
    naturals: tuple[Rank, ...], suited: bool, lowest: Rank
) -> Iterator[tuple[Sequence[Rank], bool]]:
    """Give the few ways of using the wild cards that could be the best."""
    wilds = 5 - len(naturals)
    largest_group = max(naturals, key=lambda rank: (naturals.count(rank), rank), default=Rank.ACE)
    yield (*naturals, *[largest_group] * wilds), False
    if suited:
        missing = [rank for rank in reversed(Rank) if rank not in naturals]
        yield (*naturals, *missing[:wilds]), True
    if len(set(naturals)) == len(naturals):
        line = [Rank.ACE, *(rank for rank in Rank if rank >= lowest)]
        runs = (line[start : start + 5] for start in range(len(line) - 4))
        yield from ((run, suited) for run in runs if set(naturals) <= set(run))
