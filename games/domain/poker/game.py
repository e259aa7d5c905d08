"""Which of some five-card hands wins. Every showdown comes down to this."""

from collections.abc import Iterator
from typing import Self

from games.domain.cards import CardsLike
from games.domain.errors import CardCountError, InputError
from games.domain.names import default_name
from games.domain.poker.deal import MAX_HANDS, Deal
from games.domain.poker.hand import Hand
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

    @classmethod
    def between(cls, hands: list[Hand]) -> Self:
        """Make the game among hands that are already checked, as a showdown's best fives are."""
        game = cls.__new__(cls)
        game.hands = hands
        return game

    @property
    def warnings(self) -> list[str]:
        """A sentence for each card that is in two hands."""
        return list(Deal.read(self.hands, DEFAULT_VARIANT).warnings)

    @property
    def places(self) -> list[int]:
        """Each seat's place. Equal hands share one, so places run 1, 1, 3."""
        strengths = [hand.strength[:2] for hand in self.hands]  # The tier and the values.
        best_first = sorted(strengths, reverse=True)
        return [best_first.index(strength) + 1 for strength in strengths]

    @property
    def winners(self) -> list[int]:
        """The seats, from 1, that hold the best hand."""
        return [seat for seat, place in enumerate(self.places, 1) if place == 1]

    def determine_winner(self) -> str:
        """Give "Player N" for a sole winner, and "Tie" when the best hand is shared."""
        return verdict_for(self.winners)


def determine_winner(*hands: Hand | CardsLike) -> str:
    """Give "Player N" or "Tie" for two or more five-card hands."""
    return PokerGame(*hands).determine_winner()


def verdict_for(winners: list[int]) -> str:
    """Give "Player N" for one winning seat, and "Tie" for several."""
    return default_name(winners[0]) if len(winners) == 1 else "Tie"
