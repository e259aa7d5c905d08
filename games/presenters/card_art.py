"""Where the pips go on each card of the sprite. A card is 100 wide and 140 high."""

from typing import NamedTuple

from games.domain.cards import FULL_DECK, Card, Rank

_LEFT, _MIDDLE, _RIGHT = 37, 50, 63
_CENTRE = 70


class Pip(NamedTuple):
    """One suit sign. Those below the centre are upside down."""

    x: int
    y: int

    @property
    def turn(self) -> int:
        """Its rotation in degrees."""
        return 180 if self.y > _CENTRE else 0


def _pairs(*heights: int) -> list[Pip]:
    return [Pip(x, y) for y in heights for x in (_LEFT, _RIGHT)]


def _singles(*heights: int) -> list[Pip]:
    return [Pip(_MIDDLE, y) for y in heights]


_PIPS = {
    Rank.TWO: _singles(36, 104),
    Rank.THREE: _singles(36, 70, 104),
    Rank.FOUR: _pairs(36, 104),
    Rank.FIVE: _pairs(36, 104) + _singles(70),
    Rank.SIX: _pairs(36, 70, 104),
    Rank.SEVEN: _pairs(36, 70, 104) + _singles(53),
    Rank.EIGHT: _pairs(36, 70, 104) + _singles(53, 87),
    Rank.NINE: _pairs(34, 58, 82, 106) + _singles(70),
    Rank.TEN: _pairs(34, 58, 82, 106) + _singles(46, 94),
}


def faces() -> list[tuple[Card, list[Pip]]]:
    """Give every card with its pips. Aces and court cards have none, and are drawn otherwise."""
    return [(card, _PIPS.get(card.rank, [])) for card in FULL_DECK]
