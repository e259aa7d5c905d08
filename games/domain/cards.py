"""Ranks, suits and the 52 cards."""

import re
from collections.abc import Iterable, Mapping
from enum import IntEnum
from functools import total_ordering
from typing import NoReturn

from games.domain import hints, notation
from games.domain.errors import CardCountError, RepeatedCardError, UnreadableCardError
from games.domain.spellings import RANK_CODES, SUIT_CODES, SUIT_SYMBOLS
from games.domain.wording import counted, quoted


class Rank(IntEnum):
    """A card's rank, ordered with the ace high."""

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    def __str__(self) -> str:
        return self.name.title()

    @property
    def plural(self) -> str:
        """The name for several, such as "Sixes"."""
        return f"{self!s}{'es' if self is Rank.SIX else 's'}"

    @property
    def mark(self) -> str:
        """What is printed in the card's corner."""
        return "10" if self is Rank.TEN else RANK_CODES[self - 2]

    def value_with(self, *, ace_low: bool) -> int:
        """Give the number that this rank compares by: a low ace is 1."""
        return 1 if ace_low and self is Rank.ACE else int(self)


class Suit(IntEnum):
    """A card's suit, ordered as the table games break ties. Poker never ranks suits."""

    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    def __str__(self) -> str:
        return self.name.title()

    @property
    def symbol(self) -> str:
        """The suit's sign, such as ♣."""
        return SUIT_SYMBOLS[self]


@total_ordering
class Card:
    """One of the 52 cards, from any notation. Each exists once, and sorts by rank, then suit."""

    __slots__ = ("code", "index", "rank", "suit")

    rank: Rank
    suit: Suit
    code: str
    index: int  # Its place in `FULL_DECK`, which is how the kernels know it.

    def __new__(cls, text: "str | Card") -> "Card":
        """Look up the card that the text names."""
        cards = read_cards(text)
        if len(cards) != 1:
            raise CardCountError(f"{quoted(text)} is {counted(len(cards), 'card')}, not one.")
        return cards[0]

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A card cannot be changed.")

    def __reduce__(self) -> tuple[type["Card"], tuple[str]]:
        return Card, (self.code,)

    def __lt__(self, other: "Card") -> bool:
        return self.index < other.index if isinstance(other, Card) else NotImplemented

    def __str__(self) -> str:
        return self.code

    def __repr__(self) -> str:
        return f"Card({self.code!r})"

    @property
    def name(self) -> str:
        """The long name, such as "King of Clubs"."""
        return f"{self.rank!s} of {self.suit!s}"

    @property
    def face(self) -> str:
        """The short form for people, such as "10♥"."""
        return self.rank.mark + self.suit.symbol


def _make_card(index: int) -> Card:
    rank, suit = divmod(index, 4)
    code = RANK_CODES[rank] + SUIT_CODES[suit]
    card = object.__new__(Card)
    fields = {"rank": Rank(rank + 2), "suit": Suit(suit), "code": code, "index": index}
    for name, value in fields.items():
        object.__setattr__(card, name, value)
    return card


FULL_DECK = tuple(_make_card(index) for index in range(52))
_BY_CODE = {card.code: card for card in FULL_DECK}
_IN_TWOS = re.compile(r"\S\S?")

Cards = tuple[Card, ...]
CardsLike = str | Card | Iterable[str | Card]


def read_cards(source: CardsLike) -> Cards:
    """Read cards from text, or from a list of texts and cards. Nothing is skipped or guessed."""
    if isinstance(source, str | Card):
        return _read_text(str(source))
    if not isinstance(source, Iterable) or isinstance(source, Mapping | bytes):
        raise UnreadableCardError(f"Give cards as text or a list, not {quoted(source)}.")
    cards: list[Card] = []
    for item in source:
        if type(item) is Card:  # A joker is not, and is refused as its text would be.
            cards.append(item)
        elif isinstance(item, str | Card):
            cards += _read_text(str(item))
        else:
            raise UnreadableCardError(f"Give each card as text, not {quoted(item)}.")
    return tuple(cards)


def _read_text(text: str) -> Cards:
    try:
        # Most text is plain codes, spaced or not, which need none of the scanner's work.
        return tuple([_BY_CODE[code] for code in _IN_TWOS.findall(text.upper())])
    except KeyError:
        pass
    cards = []
    for item in notation.scan(text):
        if isinstance(item, notation.Unreadable):
            raise UnreadableCardError(hints.explain(item))
        cards.append(_BY_CODE[item])
    return tuple(cards)


def require_distinct(cards: Cards) -> None:
    """Refuse cards among which one is repeated, naming it."""
    if len(set(cards)) < len(cards):
        repeat = next(card for place, card in enumerate(cards) if card in cards[:place])
        raise RepeatedCardError(f"{repeat} ({repeat.name}) appears more than once.")


def codes(cards: Iterable[Card]) -> list[str]:
    """Give the canonical codes, as documents hold them."""
    return [card.code for card in cards]


def spell(cards: Iterable[Card]) -> str:
    """Write cards as one line that `read_cards` reads back."""
    return " ".join(codes(cards))
