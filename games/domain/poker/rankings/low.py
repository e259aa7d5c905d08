"""The rankings under which the lowest hand wins, and the low half of hi-lo."""

from abc import abstractmethod
from collections.abc import Sequence

from games.domain.cards import Card, Cards, Rank
from games.domain.poker.categories import Category
from games.domain.poker.rankings.base import Ranking, Strength
from games.domain.poker.rankings.high import (
    ACE_LOW,
    POSITIONS,
    STANDARD,
    HighRanking,
    strength_of_ranks,
)
from games.domain.wording import spelled

_ACE_HIGH = HighRanking("ace-high", "High, with the ace always high", ace_always_high=True)


class LowRanking(Ranking):
    """A high ranking turned over. A hand that makes nothing is named by its top two cards."""

    @abstractmethod
    def height(self, cards: Sequence[Card]) -> Strength:
        """Evaluate five cards, the worse low being the greater."""

    def strength(self, cards: Sequence[Card]) -> Strength:
        """Turn the height over."""
        tier, values, category, ranks = self.height(cards)
        return Strength(-tier, tuple([-value for value in values]), category, ranks)

    def describe(self, hand: Strength) -> str:
        """Say "8-6 low", or name what spoils the hand."""
        if hand.tier:
            return STANDARD.describe(hand)
        return f"{hand.ranks[0].mark}-{hand.ranks[1].mark} low"

    def grade(self, hand: Strength) -> str:
        """An unspoiled low is counted by its top card, such as "eight-low"."""
        if not self.qualifies(hand):
            return "no-low"
        return super().grade(hand) if hand.tier else f"{hand.ranks[0].name.lower()}-low"

    def noun(self, hand: Strength) -> str:
        """A spoiled hand has its usual name."""
        return STANDARD.noun(hand) if hand.tier else self.describe(hand)

    def phrase(self, hand: Strength) -> str:
        """The article follows the sound of the top card."""
        if hand.tier:
            return STANDARD.phrase(hand)
        return f"{'an' if hand.ranks[0] in (Rank.EIGHT, Rank.ACE) else 'a'} {self.noun(hand)}"

    def deciding(self, hand: Strength, rival: Strength) -> Sequence[int]:
        """A hand that loses by its category is marked by what spoils it."""
        if hand.tier == rival.tier:
            return super().deciding(hand, rival)
        return range(hand.category.made_cards)

    def edge(self, best: Strength, other: Strength) -> tuple[str, str] | None:
        """Lows of one name go on comparing from the top down."""
        if self.describe(best) != self.describe(other):
            return None
        position = best.first_difference(other)
        ours, theirs = best.ranks[position], other.ranks[position]
        lower = f"{POSITIONS[position]} card, the {ours!s}, is lower than the {theirs!s}"
        return self.phrase(best), lower

    def surprise(self, best: Strength, other: Strength) -> str:
        """Say what counts against the loser, or why the lower top card is all that matters."""
        if best.tier != other.tier:
            return f": {other.category.phrase} counts against a low hand"
        position = best.first_difference(other)
        if other.values[position] == -Rank.ACE:
            return ", in which the ace counts high"
        if best.ranks[position] is Rank.ACE:
            return ": the ace counts low"
        return "" if best.tier else ": lows compare from the top card down"


class AceToFive(LowRanking):
    """The ace is low, and straights and flushes are ignored."""

    def height(self, cards: Sequence[Card]) -> Strength:
        """Count only the groups of a rank."""
        high = strength_of_ranks(tuple(sorted([card.rank for card in cards])), False, ACE_LOW)
        if high.category is Category.STRAIGHT:
            return high._replace(tier=0, category=Category.HIGH_CARD)
        return high


class DeuceToSeven(LowRanking):
    """The worst high hand wins, and the ace is always high."""

    def height(self, cards: Sequence[Card]) -> Strength:
        """Count everything against the hand."""
        return _ACE_HIGH.strength(cards)


class EightOrBetter(AceToFive):
    """Ace-to-five, but only five different ranks of eight or lower can win."""

    def qualifies(self, hand: Strength) -> bool:
        """Whether there is no pair, and nothing above an eight."""
        return hand.tier == 0 and -hand.values[0] <= Rank.EIGHT

    def why_unqualified(self, held: Cards, board: Cards, must_use: int | None) -> str:
        """Count the low ranks, wherever they fall short."""
        own, shared = _low_ranks(held), _low_ranks(board)
        if must_use is None:
            return (
                f"that takes five ranks of eight or lower, and the cards have {_few(own | shared)}"
            )
        rule = f"exactly {spelled(must_use, 'held card')} must play"
        if len(own) < must_use:
            return f"{rule}, and the hand has {_few(own)} of eight or lower"
        if len(shared) < 5 - must_use:
            return f"{rule}, and the board has {_few(shared)} of eight or lower"
        return f"{rule}, and the low ones pair the board, leaving under five different ranks"


def _low_ranks(cards: Cards) -> set[Rank]:
    return {card.rank for card in cards if card.rank.value_with(ace_low=True) <= Rank.EIGHT}


def _few(ranks: set[Rank]) -> str:
    return f"only {spelled(len(ranks), 'rank')}" if ranks else "no ranks"


ACE_TO_FIVE = AceToFive(
    "ace-to-five",
    "Ace-to-five low",
    "The lowest hand wins. The ace is low, and straights and flushes are ignored.",
)
DEUCE_TO_SEVEN = DeuceToSeven(
    "deuce-to-seven",
    "Deuce-to-seven low",
    "The lowest hand wins. The ace is high, and straights and flushes count against you.",
)
EIGHT_OR_BETTER = EightOrBetter("low", "Low")
