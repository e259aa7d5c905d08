"""Each player's best hand and place."""

from typing import Any, NamedTuple

from games.domain.cards import Cards
from games.domain.names import default_name
from games.domain.poker import documents
from games.domain.poker.deal import Deal
from games.domain.poker.hand import Hand
from games.domain.serializing import dump


class Standing(NamedTuple):
    """One player at a showdown. Equal hands share a place, so places run 1, 1, 3."""

    seat: int
    name: str
    cards: Cards
    best: Hand
    place: int

    @property
    def unused(self) -> Cards:
        """The held cards that are not among the best five."""
        return tuple(card for card in self.cards if card not in self.best.cards)

    def as_dict(self) -> dict[str, Any]:
        """Give this hand's part of the showdown document."""
        return dump(self, documents.ShownHand)


def rank_players(deal: Deal) -> list[Standing]:
    """Give every player's standing, in seat order."""
    bests = [deal.variant.best_hand(held, deal.board) for held in deal.hands]
    strengths = sorted([best.strength for best in bests], reverse=True)
    return [
        Standing(seat, name, held, best, place=strengths.index(best.strength) + 1)
        for seat, (name, held, best) in enumerate(
            zip(deal.names, deal.hands, bests, strict=True), 1
        )
    ]


def verdict_for(winners: list[int]) -> str:
    """Give "Player N" for one winning seat, and "Tie" for several."""
    return default_name(winners[0]) if len(winners) == 1 else "Tie"
