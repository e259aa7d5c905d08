"""The poker variants: how many cards are dealt, and which five may make a hand."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations

from games.domain.cards import FULL_DECK, Cards
from games.domain.options import read_choice
from games.domain.poker.hand import Hand
from games.domain.poker.strength import SHORT_DECK, STANDARD, Ranking

FLOP = 3
FULL_BOARD = 5


@dataclass(frozen=True)
class Variant:
    """One way of playing poker."""

    key: str
    title: str
    help: str
    held: range  # How many cards a player may hold.
    usual_held: int
    has_board: bool = False
    must_use: int | None = None  # Exactly this many held cards play.
    ranking: Ranking = STANDARD
    one_deck: bool = True

    @property
    def board_size(self) -> int:
        """How many cards a full board has."""
        return FULL_BOARD if self.has_board else 0

    @property
    def deck(self) -> Cards:
        """The cards that this variant is played with."""
        return tuple(card for card in FULL_DECK if card.rank >= self.ranking.lowest_rank)

    def best_hand(self, held: Cards, board: Cards = ()) -> Hand:
        """Find a player's best five cards. Among equals the board's are preferred."""
        choices: Iterable[Cards]
        if self.must_use is None:
            choices = combinations(board + held, 5)
        else:
            choices = (
                own + shared
                for own in combinations(held, self.must_use)
                for shared in combinations(board, 5 - self.must_use)
            )
        return Hand.best_of(choices, self.ranking)


VARIANTS = {
    variant.key: variant
    for variant in (
        Variant(
            "five-card",
            "Five-card",
            "Five cards each, and no board.",
            held=range(5, 6),
            usual_held=5,
            one_deck=False,  # People compare hands from separate deals.
        ),
        Variant(
            "seven-card",
            "Seven-card",
            "Five to seven cards each; the best five count.",
            held=range(5, 8),
            usual_held=7,
        ),
        Variant(
            "holdem",
            "Hold'em",
            "Two cards each and a board; the best five count.",
            held=range(2, 3),
            usual_held=2,
            has_board=True,
        ),
        Variant(
            "omaha",
            "Omaha",
            "Four to six cards each; exactly two play, with three from the board.",
            held=range(4, 7),
            usual_held=4,
            has_board=True,
            must_use=2,
        ),
        Variant(
            "short-deck",
            "Short deck",
            "Hold'em with sixes and up; a flush beats a full house.",
            held=range(2, 3),
            usual_held=2,
            has_board=True,
            ranking=SHORT_DECK,
        ),
    )
}
DEFAULT_VARIANT = "five-card"
DEFAULT_EQUITY_VARIANT = "holdem"


def read_variant(value: object) -> Variant:
    """Look up a variant by its key."""
    return VARIANTS[read_choice(value, "variant", VARIANTS)]


def variant_that_fits(hand_sizes: Sequence[int], board_size: int) -> Variant | None:
    """Find the first variant that deals these numbers of cards."""
    for variant in VARIANTS.values():
        if board_size <= variant.board_size and all(size in variant.held for size in hand_sizes):
            return variant
    return None
