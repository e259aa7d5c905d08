"""The plainest question: which of these five-card hands wins."""

from games.domain.cards import CardsLike
from games.domain.errors import CardCountError
from games.domain.poker.deal import Deal
from games.domain.poker.hand import Hand
from games.domain.poker.standing import verdict_for
from games.domain.poker.variants import DEFAULT_VARIANT


class PokerGame:
    """Two or more five-card hands. A `Hand` keeps the ace rule that it was made with."""

    def __init__(self, *hands: Hand | CardsLike) -> None:
        if len(hands) < 2:
            raise CardCountError(f"A game needs at least 2 hands, not {len(hands)}.", field="hands")
        deal = Deal.read(hands, DEFAULT_VARIANT)
        self.warnings = list(deal.warnings)
        self.hands = [
            given if isinstance(given, Hand) else Hand(cards)
            for given, cards in zip(hands, deal.hands, strict=True)
        ]

    @property
    def winners(self) -> list[int]:
        """The seats, from 1, that hold the best hand."""
        best = max(self.hands)
        return [seat for seat, hand in enumerate(self.hands, 1) if hand == best]

    def determine_winner(self) -> str:
        """Give "Player N" for a sole winner, and "Tie" when the best hand is shared."""
        return verdict_for(self.winners)


def determine_winner(*hands: Hand | CardsLike) -> str:
    """Give "Player N" or "Tie" for two or more five-card hands."""
    return PokerGame(*hands).determine_winner()
