"""The joker, which only a poker showdown takes."""

import re
from typing import Self

from games.domain.cards import Card, Cards, CardsLike, read_cards
from games.domain.notation import is_readable, readable_codes, tidy

MAX_JOKERS = 4
JOKER_CODE = "JOKER"
JOKER_TEXT = re.compile(r"joker(?!s\b)|[🃏🂿🃟]", re.IGNORECASE)


class Joker(Card):
    """A card that is always wild, and has no rank or suit. A deal's jokers are all distinct."""

    __slots__ = ()

    code, name, face = JOKER_CODE, "Joker", "the joker"

    def __new__(cls, text: object = None) -> Self:
        """Make another joker."""
        return object.__new__(cls)

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Joker, (self.code,)

    def __repr__(self) -> str:
        return "Joker()"


def read_with_jokers(source: CardsLike) -> Cards:
    """Read cards as `read_cards` does, and jokers among them."""
    if isinstance(source, str) and source.isascii() and "joker" not in source.lower():
        return read_cards(source)
    if isinstance(source, list | tuple):
        return tuple([card for item in source for card in _read_item(item)])
    return _read_item(source) if isinstance(source, str | Card) else read_cards(source)


def _read_item(item: str | Card) -> Cards:
    if isinstance(item, Joker):
        return (Joker(),)
    if not isinstance(item, str):
        return read_cards([item])
    first, *rest = JOKER_TEXT.split(tidy(item))
    return read_cards(first) + tuple([c for text in rest for c in (Joker(), *read_cards(text))])


def scan_with_jokers(text: str) -> tuple[list[str], bool]:
    """Give the codes that can be read in some text, and whether it holds nothing else."""
    plain, jokers = JOKER_TEXT.subn(" ", tidy(text))
    return [*readable_codes(plain), *[JOKER_CODE] * jokers], is_readable(plain)
