"""Each player's best hand and place."""

from typing import Any, NamedTuple

from games.domain.cards import Cards
from games.domain.poker import documents
from games.domain.poker.deal import Deal
from games.domain.poker.game import PokerGame
from games.domain.poker.hand import Hand
from games.domain.poker.rankings.base import Ranking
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


def rank_players(deal: Deal, ranking: Ranking) -> list[Standing]:
    """Give every player's standing under one of the variant's rankings, in seat order."""
    bests = [deal.variant.best_hand(held.cards, deal.board, ranking) for held in deal.holdings]
    seats = zip(deal.holdings, bests, PokerGame.between(bests).places, strict=True)
    return [
        Standing(seat, holding.name, holding.cards, best, place)
        for seat, (holding, best, place) in enumerate(seats, 1)
    ]
