"""The documents, described for OpenAPI. The results write themselves; tests hold them to these."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from games.domain.table.result import Status
from games.domain.table.rounds import Reason
from games.simulation.report import RunStatus


class Error(BaseModel):
    """What went wrong, and in which field."""

    error: str
    field: str | None = None


REFUSALS: dict[Any, Any] = dict.fromkeys((400, 403, 404, 409, 413, 422, 429, 503), Error)


class ShownHand(BaseModel):
    """One player at a showdown. `best` is in the order that the cards count."""

    name: str
    cards: list[str]
    best: list[str]
    category: str
    description: str
    place: int


class Showdown(BaseModel):
    """Who wins and why. With cards `to_come`, it is who is ahead now."""

    variant: str
    board: list[str]
    to_come: int
    verdict: str | None
    winners: list[int]
    headline: str
    hands: list[ShownHand]
    explanation: str
    warnings: list[str]


class Chance(BaseModel):
    """Deals won alone and shared, and the share of the pot. `outs` is for one card to come."""

    name: str
    cards: list[str] | None
    wins: int
    ties: int
    equity: float
    outs: dict[Literal["wins", "ties"], list[str]] | None = None


class Street(BaseModel):
    """Each hand's equity on one street of a full board."""

    name: str
    method: str
    seed: int | None
    margin: float
    equity: list[float]


class Equity(BaseModel):
    """Chances over `boards` deals. Sampled ones have a seed and a 95% margin."""

    variant: str
    board: list[str]
    dead: list[str]
    method: Literal["exact", "monte-carlo"]
    seed: int | None
    margin: float
    boards: int
    hands: list[Chance]
    streets: list[Street]
    warnings: list[str]


class Saved(BaseModel):
    """What a saved thing adds."""

    id: str | None = None
    url: str | None = None
    label: str | None = None
    created_at: str | None = None
    key: str | None = Field(None, description="Given once, at creation; it cancels and deletes.")


class Returned(BaseModel):
    """A card sent back to its owner's won pile."""

    seat: int
    card: str


class Play(Returned):
    """A card laid. `war` is 0 for the opening cards."""

    face: Literal["up", "down"]
    war: int


class Round(BaseModel):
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


class GameSummary(Saved):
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


class Outcome(BaseModel):
    """How often something came up. `low` and `high` bound a 95% interval."""

    name: str
    count: int
    probability: float
    low: float
    high: float
    exact: float | None


class Example(BaseModel):
    """The seed of a game worth replaying."""

    name: str
    seed: int


class SimulationSummary(Saved):
    """A simulation without its counts."""

    kind: str
    seed: int
    generator: int
    players: int | None
    cards: int | None
    rules: dict[str, str | int]
    trials: int
    done: int
    status: RunStatus


class Simulation(SimulationSummary):
    """A simulation with its counts so far. The last three fields are for games."""

    failure: str | None
    outcomes: list[Outcome]
    round_stats: dict[Literal["mean", "median", "max"], float | None] | None = None
    war_stats: dict[Literal["mean"], float | None] | None = None
    examples: list[Example] | None = None


class GameList(BaseModel):
    """Games, newest first, and the address of the next page."""

    items: list[GameSummary]
    next: str | None


class SimulationList(BaseModel):
    """Simulations, newest first, and the address of the next page."""

    items: list[SimulationSummary]
    next: str | None
