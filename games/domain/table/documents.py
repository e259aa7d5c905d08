"""The JSON document of a table game, and the names that it uses."""

from enum import StrEnum
from typing import Literal

from typing_extensions import TypedDict


class Status(StrEnum):
    """How a game ended. Only a finished or a drawn one has winners."""

    FINISHED = "finished"
    ENDLESS = "endless"
    ROUND_LIMIT = "round-limit"
    DRAWN = "drawn"  # Someone ran out of cards in a war, under `short=draw`.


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
    DRAWN = "drawn"


class Returned(TypedDict):
    """A card sent back to its owner: to the won pile, or in a drawn game of War, to the pile."""

    seat: int
    card: str


class Play(Returned):
    """A card laid. `war` is 0 for the opening cards."""

    face: Literal["up", "down"]
    war: int


class Round(TypedDict):
    """One round, with the counts after it."""

    plays: list[Play]
    winner: int | None
    taken: list[str]
    reason: Reason
    wars: int
    returned: list[Returned]
    carried: list[str]
    pile_sizes: list[int]
    scores: list[int]


class GameSummary(TypedDict):
    """A game without its cards and rounds."""

    game: str
    seed: int
    generator: int
    players: list[str]
    rules: dict[str, str | int]
    status: Status
    winners: list[int]
    scores: list[int]
    wars: int
    cycle: int | None


class Game(GameSummary):
    """A whole game."""

    deck: list[str] | None
    piles: list[list[str]]
    rounds: list[Round]
