"""The plainest question: which of these five-card hands wins."""

from collections.abc import Iterator

from games.domain.cards import CardsLike
from games.domain.errors import CardCountError, InputError
from games.domain.poker.deal import MAX_HANDS, Deal
from games.domain.poker.hand import Hand
from games.domain.poker.standing import verdict_for
from games.domain.poker.variants import DEFAULT_VARIANT


class PokerGame:
    """Two or more five-card hands. A `Hand` keeps the ace rule that it was made with."""

    def __init__(self, *hands: Hand | CardsLike) -> None:
        if not 2 <= len(hands) <= MAX_HANDS:
            message = f"A game takes at least 2 hands and at most {MAX_HANDS}, not {len(hands):,}."
            raise CardCountError(message, field="hands")
        given = [tuple(hand) if isinstance(hand, Iterator) else hand for hand in hands]
        try:
            self.hands = [hand if isinstance(hand, Hand) else Hand(hand) for hand in given]
        except InputError:
            Deal.read(given, DEFAULT_VARIANT)  # Slower, but its error says whose hand it is.
            raise

    @property
    def warnings(self) -> list[str]:
        """A sentence for each card that is in two hands."""
        return list(Deal.read(self.hands, DEFAULT_VARIANT).warnings)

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
