"""What is known of one player's cards."""

from typing import NamedTuple, Self

from games.domain.cards import Cards, CardsLike, spell
from games.domain.errors import CardCountError
from games.domain.poker.jokers import read_with_jokers

UNKNOWN_HAND = "random"
FOLDED = "folded"

_FOLDS = (FOLDED, "fold", "folds")


def is_fold(hand: object) -> bool:
    """Whether a hand was given as a word for folding."""
    return isinstance(hand, str) and hand.strip().lower() in _FOLDS


class Holding(NamedTuple):
    """A player's known cards, and how many more they hold."""

    name: str
    cards: Cards
    unknown: int = 0
    is_random: bool = False  # As many unknown cards as the other hands have.
    folded: bool = False

    @classmethod
    def read(cls, name: str, hand: CardsLike) -> Self:
        """Read a hand's cards, or the word for an unknown opponent or a fold."""
        word = hand.strip().lower() if isinstance(hand, str) else ""
        if word == UNKNOWN_HAND or is_fold(hand):
            return cls(name, (), is_random=word == UNKNOWN_HAND, folded=is_fold(hand))
        if cards := read_with_jokers(hand):
            return cls(name, cards)
        raise CardCountError("The hand has 0 cards.")

    @property
    def size(self) -> int:
        """How many cards the player holds."""
        return len(self.cards) + self.unknown

    def __str__(self) -> str:
        return FOLDED if self.folded else spell(self.cards) or UNKNOWN_HAND
