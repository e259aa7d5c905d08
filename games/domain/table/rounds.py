"""The events of a game: cards laid, and the rounds that they make up."""

from enum import StrEnum
from typing import Any, NamedTuple

from games.domain.cards import Card, Cards, codes


class Reason(StrEnum):
    """Why a round ended as it did."""

    RANK = "rank"
    SUIT = "suit"
    WAR = "war"
    OUT_OF_CARDS = "out-of-cards"  # The other tied players could not go on.
    WAR_SUIT = "war-suit"  # None of the tied players could go on.
    NO_OPPONENT = "no-opponent"
    KEPT = "kept"
    CARRIED = "carried"


class Play(NamedTuple):
    """One card laid. `war` is 0 for the opening cards, then 1, 2… for each war of the round."""

    seat: int
    card: Card
    face: str
    war: int

    def as_dict(self) -> dict[str, Any]:
        """Give the play's document."""
        return {"seat": self.seat, "card": self.card.code, "face": self.face, "war": self.war}


class Round(NamedTuple):
    """What happened in one round, and the counts after it."""

    plays: tuple[Play, ...]
    winner: int | None
    reason: Reason
    wars: int
    taken: Cards  # By the winner, in the order picked up.
    returned: tuple[Play, ...]  # To their owners' won piles.
    carried: Cards  # Left on the table for a later round.
    pile_sizes: tuple[int, ...]
    scores: tuple[int, ...]

    def as_dict(self) -> dict[str, Any]:
        """Give the round's document."""
        return {
            "plays": [play.as_dict() for play in self.plays],
            "winner": self.winner,
            "taken": codes(self.taken),
            "reason": self.reason.value,
            "wars": self.wars,
            "returned": [{"seat": play.seat, "card": play.card.code} for play in self.returned],
            "carried": codes(self.carried),
            "pile_sizes": list(self.pile_sizes),
            "scores": list(self.scores),
        }
