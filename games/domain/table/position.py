"""Where the cards lie between rounds. A game can be played from any position."""

from typing import NamedTuple

from games.domain.cards import Cards
from games.domain.table.rounds import Play


class Position(NamedTuple):
    """Each seat's pile, top card first. A deal is a position with nothing won or carried."""

    piles: tuple[Cards, ...]
    won: tuple[Cards, ...] = ()  # Each seat's cards set aside, in games that do that.
    carried: tuple[Play, ...] = ()  # Left on the table for a later round.
