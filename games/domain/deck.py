"""A deck: distinct cards in order, top card first."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from games.domain.cards import (
    FULL_DECK,
    Card,
    Cards,
    CardsLike,
    read_cards,
    require_distinct,
    spell,
)
from games.domain.generator import Purpose, Stream, read_seed, stream_start


@dataclass(frozen=True, init=False, repr=False)
class Deck:
    """Any distinct cards, top card first. With none given, all 52 from 2C, 2D up to AS."""

    cards: Cards

    def __init__(self, cards: CardsLike = FULL_DECK) -> None:
        object.__setattr__(self, "cards", read_cards(cards))
        require_distinct(self.cards)

    @classmethod
    def shuffled(cls, seed: int | None = None, cards: CardsLike = FULL_DECK) -> Self:
        """Give the order that a seed shuffles the cards into."""
        stream = Stream(stream_start(read_seed(seed), Purpose.DEAL))
        return cls(stream.shuffled(read_cards(cards)))

    def deal(self, players: int, *, evenly: bool = False) -> tuple[Cards, ...]:
        """Deal one card at a time around the table. `evenly` leaves out the leftover cards."""
        dealt = len(self) - (len(self) % players if evenly else 0)
        return tuple(self.cards[seat:dealt:players] for seat in range(players))

    def __len__(self) -> int:
        return len(self.cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __str__(self) -> str:
        return spell(self.cards)

    def __repr__(self) -> str:
        return f"Deck({str(self)!r})"
