"""The request bodies. `Described` fields are typed for OpenAPI alone, and checked by the domain."""

from collections.abc import Iterable
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, SkipValidation, StrictBool

from games.domain.options import Choice, Option
from games.domain.poker.bets import BETS_HELP, CHIP_HELP
from games.domain.poker.house_rules import SHORT_FORMS, WILD_HELP
from games.domain.poker.rankings import RANKINGS
from games.domain.poker.variants import DEFAULT_EQUITY_VARIANT, DEFAULT_VARIANT, VARIANTS
from games.domain.questions.options import OPTIONS as QUESTION_OPTIONS
from games.domain.table.games import GAMES, table_options
from games.simulation.kinds import kind_titles, rule_options
from games.simulation.kinds.table import PILES

Value = TypeVar("Value")
Described = Annotated[Value, SkipValidation]
Cards = str | list[str]
Whole = int | str | None


def _one_of(values: Iterable[str], **field: Any) -> Any:
    return Field(json_schema_extra={"enum": list(values)}, **field)


def _rules(options: Iterable[Option]) -> Any:
    """Describe the rules from their declarations."""
    described: dict[str, Any] = {}
    for option in options:
        schema = described.setdefault(option.name, {"description": option.help})
        if isinstance(option, Choice):
            schema["enum"] = list(option.values)
        else:
            schema |= {"type": "integer", "minimum": option.low, "maximum": option.high}
    return Field(None, json_schema_extra={"properties": described})


def _example(**body: Any) -> ConfigDict:
    return ConfigDict(extra="forbid", json_schema_extra={"examples": [body]})


class ShowdownBody(BaseModel):
    """Hands to judge, each as text, a list of cards or "folded"."""

    model_config = _example(hands=["Ah Kd", "Qs Qc"], variant="holdem", board="Kh 7c 2d 9s 3h")

    hands: Described[list[Cards]]
    variant: Described[str] = _one_of([*VARIANTS, *SHORT_FORMS], default=DEFAULT_VARIANT)
    board: Described[Cards | None] = None
    names: list[Described[str]] | None = None
    ranking: Described[str | None] = _one_of(RANKINGS, default=None)
    wild: Described[Cards | None] = Field(None, description=WILD_HELP)
    bets: Described[list[float | str] | str | None] = Field(None, description=BETS_HELP)
    chip: Described[float | str | None] = Field(None, description=CHIP_HELP)


class ChancesBody(BaseModel):
    """What every question about cards to come can say."""

    variant: Described[str] = _one_of([*VARIANTS, *SHORT_FORMS], default=DEFAULT_EQUITY_VARIANT)
    board: Described[Cards | None] = None
    dead: Described[Cards | None] = None
    ranking: Described[str | None] = _one_of(RANKINGS, default=None)
    wild: Described[Cards | None] = Field(None, description="Chances with wild cards are refused.")
    trials: Described[Whole] = Field(
        None, description="Sample this many deals; never count exactly."
    )
    seed: Described[Whole] = None


class EquityBody(ChancesBody):
    """Hands to find the chances of: cards with "?" for an unknown one, a range, or "random"."""

    model_config = _example(hands=["AhKh", "TT+, AQs+"], board="2c 7d Jh")

    hands: Described[list[Cards]]
    names: list[Described[str]] | None = None


class OutlookBody(ChancesBody):
    """One hand, written as for an equity."""

    model_config = _example(hand="AhKh", board="2h 7h 9c")

    hand: Described[Cards]


class GameBody(BaseModel):
    """A game to play: from a seed, a deck, or each player's pile."""

    model_config = _example(game="war", players=["Ann", "Bob"], seed=42, rules={"down": 1})

    game: Described[str] = _one_of(GAMES)
    players: Described[int | list[str] | None] = None
    seed: Described[Whole] = None
    deck: Described[Cards | None] = None
    piles: Described[str | list[Cards] | None] = None
    rules: dict[str, Any] | None = _rules(table_options())
    label: Described[str | None] = None
    save: StrictBool = True


def _question_option(name: str) -> Any:
    return Field(None, description=QUESTION_OPTIONS[name].help)


class _QuestionOptions(BaseModel):
    cards: Described[int | None] = _question_option("cards")
    hands: Described[int | None] = _question_option("hands")
    holding: Described[Cards | None] = _question_option("holding")
    without: Described[Cards | None] = _question_option("without")
    replace: StrictBool | None = _question_option("replace")
    points: Described[str | None] = _question_option("points")
    given: Described[str | None] = _question_option("given")


class QuestionBody(_QuestionOptions):
    """A question, and the deal that it is about."""

    model_config = _example(question="at least 2 aces", cards=13, given="an ace")

    question: Described[str]
    trials: Described[Whole] = Field(
        None, description="Sample this many deals; never count exactly."
    )
    seed: Described[Whole] = None


class SimulationBody(_QuestionOptions):
    """A simulation to start. Each kind takes only its own options."""

    model_config = _example(kind="high-card", players=3, trials=1_000_000, seed=1)

    kind: Described[str] = _one_of(kind_titles())
    trials: Described[Whole] = None
    seed: Described[Whole] = None
    players: Described[int | None] = None
    piles: Described[str | list[Cards] | None] = Field(None, description=PILES.help)
    question: Described[str | None] = _question_option("question")
    rules: dict[str, Any] | None = _rules(rule_options())
    label: Described[str | None] = None
