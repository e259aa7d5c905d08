"""What is known of one player's cards."""

from typing import NamedTuple

from games.domain.cards import Cards, CardsLike, read_cards, spell
from games.domain.errors import CardCountError

UNKNOWN_HAND = "random"


class Holding(NamedTuple):
    """A player's known cards, and how many more they hold."""

    name: str
    cards: Cards
    unknown: int = 0

    @property
    def size(self) -> int:
        """How many cards the player holds."""
        return len(self.cards) + self.unknown

    def __str__(self) -> str:
        return spell(self.cards) or UNKNOWN_HAND


def read_known_cards(hand: CardsLike) -> Cards:
    """Read a hand's cards. The word for an unknown opponent gives none."""
    if isinstance(hand, str) and hand.strip().lower() == UNKNOWN_HAND:
        return ()
    if cards := read_cards(hand):
        return cards
    raise CardCountError("The hand has 0 cards.")
