"""A player at the table."""

from collections import deque

from games.domain.cards import Card, CardsLike, read_cards


class Player:
    """Someone with a pile to play from, top card first, and a pile of cards won."""

    def __init__(self, name: str, pile: CardsLike = ()) -> None:
        self.name = name
        self.pile: deque[Card] = deque(read_cards(pile))
        self.won: list[Card] = []

    def draw(self) -> Card:
        """Take the top card off the pile."""
        return self.pile.popleft()

    def __repr__(self) -> str:
        return f"<Player {self.name!r}: {len(self.pile)} to play, {len(self.won)} won>"
