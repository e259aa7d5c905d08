"""The events of a game: cards laid, and the rounds that they make up."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from games.domain.cards import Card, Cards
from games.domain.serializing import dump
from games.domain.table import documents
from games.domain.table.documents import Reason as Reason


class Play(NamedTuple):
    """One card laid. `war` is 0 for the opening cards, then 1, 2… for each war of the round."""

    seat: int
    card: Card
    face: str
    war: int

    def as_dict(self) -> dict[str, Any]:
        """Give the play's document."""
        return dump(self, documents.Play)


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
        return dump(self, documents.Round)


def cards_of(plays: Iterable[Play]) -> Cards:
    """Give the cards that were laid."""
    return tuple([play.card for play in plays])
