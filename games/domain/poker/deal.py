"""A poker deal, read and checked: the hands, the board and any dead cards."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from games.domain.cards import Card, Cards, CardsLike, read_cards, require_distinct
from games.domain.deck import Deck
from games.domain.errors import CardCountError, ErrorLocation, InputError, RepeatedCardError
from games.domain.names import read_names
from games.domain.poker.variants import FLOP, FULL_BOARD, Variant, read_variant, variant_that_fits
from games.domain.wording import counted, listed, quoted

UNKNOWN_HAND = "random"
MAX_HANDS = 100


def is_unknown(hand: object) -> bool:
    """Whether a hand was given as the word for an unknown opponent."""
    return isinstance(hand, str) and hand.strip().lower() == UNKNOWN_HAND


@dataclass(frozen=True)
class Deal:
    """Cards that could have been dealt in the variant. An unknown opponent's hand is empty."""

    variant: Variant
    hands: tuple[Cards, ...]
    names: tuple[str, ...]
    board: Cards = ()
    dead: Cards = ()
    warnings: tuple[str, ...] = ()

    @classmethod
    def read(
        cls,
        hands: Sequence[CardsLike],
        variant: str,
        board: CardsLike | None = None,
        dead: CardsLike | None = None,
        names: Sequence[str] | None = None,
    ) -> Self:
        """Read every card, and refuse wrong counts and impossible repeats."""
        if not isinstance(hands, list | tuple):
            raise InputError(f"Give the hands as a list, not {quoted(hands)}.", field="hands")
        if not 1 <= len(hands) <= MAX_HANDS:
            message = f"Give 1 to {MAX_HANDS} hands, not {len(hands):,}."
            raise CardCountError(message, field="hands")
        players = read_names(names or (), len(hands))
        held = []
        for seat, hand in enumerate(hands, 1):
            with ErrorLocation("hands", players[seat - 1], seat):
                held.append(_read_hand(hand))
        with ErrorLocation("board", "The board"):
            shared = read_cards(() if board is None else board)
        with ErrorLocation("dead", "The dead cards"):
            out = read_cards(() if dead is None else dead)
        deal = cls(read_variant(variant), tuple(held), players, shared, out)
        deal._check_counts()
        warnings = (*deal._check_cards(), *deal._check_unknown_hands())
        return replace(deal, warnings=warnings) if warnings else deal

    @classmethod
    def random(cls, variant: Variant, players: int, seed: int | None = None) -> Self:
        """Deal a complete hand to as many of the players as one deck serves."""
        cards = Deck.shuffled(seed, variant.deck).cards
        board = cards[: variant.board_size]
        rest = cards[len(board) :]
        size = max(variant.held.start, min(variant.usual_held, len(rest) // players))
        seats = range(min(players, len(rest) // size))
        return cls.read([rest[seat * size :][:size] for seat in seats], variant.key, board)

    @property
    def unknown_hands(self) -> int:
        """How many opponents' cards are not known."""
        return self.hands.count(())

    @property
    def hand_size(self) -> int:
        """How many cards an unknown opponent holds."""
        return max(map(len, self.hands)) or self.variant.usual_held

    @property
    def to_come(self) -> int:
        """How many board cards are still to be dealt."""
        return self.variant.board_size - len(self.board)

    @property
    def can_be_judged(self) -> bool:
        """Whether every player has five known cards to make a hand from."""
        return not self.unknown_hands and (not self.variant.has_board or len(self.board) >= FLOP)

    @property
    def unseen(self) -> Cards:
        """The cards that could still be dealt, in deck order."""
        seen = {card for _, cards in self._places() for card in cards}
        return tuple(card for card in self.variant.deck if card not in seen)

    def with_board(self, board: Cards) -> Self:
        """Give the same hands at another street."""
        return replace(self, board=board)

    def _places(self) -> Iterator[tuple[ErrorLocation, Cards]]:
        for seat, (name, hand) in enumerate(zip(self.names, self.hands, strict=True), 1):
            yield ErrorLocation("hands", name, seat), hand
        yield ErrorLocation("board", "The board"), self.board
        yield ErrorLocation("dead", "The dead cards"), self.dead

    def _check_counts(self) -> None:
        variant = self.variant
        for seat, hand in enumerate(self.hands, 1):
            if hand and len(hand) not in variant.held:
                has = f"{self.names[seat - 1]} has {counted(len(hand), 'card')}"
                needs = f"{variant.title} takes {listed(variant.held, 'or')}"
                raise self._count_error(f"{has}; {needs}.", "hands", seat)
        if self.board and not variant.has_board:
            raise self._count_error(f"{variant.title} has no board.", "board")
        if len(self.board) > FULL_BOARD:
            message = f"The board has {len(self.board):,} cards; the most is {FULL_BOARD}."
            raise CardCountError(message, field="board")

    def _count_error(self, message: str, field: str, seat: int | None = None) -> CardCountError:
        error = CardCountError(message, field=field, seat=seat)
        if other := variant_that_fits([len(hand) for hand in self.hands if hand], len(self.board)):
            error.suggest(other.key)
        return error

    def _check_cards(self) -> Iterator[str]:
        """Refuse cards that the deck cannot supply, and warn of the repeats that are allowed."""
        holders: dict[Card, str] = {}
        for place, cards in self._places():
            with place:
                require_distinct(cards)
                for card in cards:
                    if card.rank < self.variant.ranking.lowest_rank:
                        raise InputError(f"{card} is not in a short deck, which starts at sixes.")
                    if card in holders and (self.variant.one_deck or place.seat is None):
                        raise RepeatedCardError(f"{card} ({card.name}) is also {holders[card]}.")
                    if card in holders:
                        yield (
                            f"{card} is {holders[card]} and in {place.owner}'s, "
                            "so these hands are not from one deck."
                        )
                    holders[card] = f"in {place.owner}'s hand" if place.seat else "on the board"

    def _check_unknown_hands(self) -> Iterator[str]:
        if not self.variant.has_board:
            return
        sizes = sorted({len(hand) for hand in self.hands if hand})
        if len(sizes) > 1:
            uneven = f"The hands have different numbers of cards ({listed(sizes)})"
            if self.unknown_hands:
                message = f"{uneven}, so it is unclear how many a random hand holds."
                raise CardCountError(message, field="hands")
            yield f"{uneven}."


def _read_hand(hand: CardsLike) -> Cards:
    if is_unknown(hand):
        return ()
    cards = read_cards(hand)
    if not cards:
        raise CardCountError("The hand has 0 cards.")
    return cards
