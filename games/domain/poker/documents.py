"""The JSON document of a showdown."""

from typing import Annotated

from typing_extensions import TypedDict


class ShownHand(TypedDict):
    """One player at a showdown. `best` is in the order that the cards count."""

    name: str
    cards: list[str]
    best: Annotated[list[str], "best.ordered"]
    category: Annotated[str, "best.category"]
    description: Annotated[str, "best.description"]
    place: int


class Showdown(TypedDict):
    """Who wins and why. With cards `to_come`, it is who is ahead now."""

    variant: Annotated[str, "deal.variant.key"]
    board: Annotated[list[str], "deal.board"]
    to_come: Annotated[int, "deal.to_come"]
    verdict: str | None
    winners: list[int]
    headline: str
    hands: list[ShownHand]
    explanation: str
    warnings: list[str]
