"""Addresses that hold a deal, a game or a simulation's settings, for links and hidden fields."""

from collections.abc import Mapping

from django.urls import reverse
from django.utils.http import urlencode

from games.domain.deck import Deck
from games.domain.names import default_name, join_names
from games.domain.options import as_flags
from games.domain.table.result import GameResult
from games.simulation.plans import Plan

Fields = dict[str, object]


def link(route: str, fields: Mapping[str, object]) -> str:
    """Give a route's path with the fields that are set as its query."""
    query = {name: str(value) for name, value in fields.items() if value not in (None, "")}
    return f"{reverse(route)}?{urlencode(query)}"


def table_fields(result: GameResult) -> Fields:
    """Give the game form's fields for the same players and rules, with any cards."""
    named = any(name != default_name(seat) for seat, name in enumerate(result.players, 1))
    names = join_names(result.players) if named else ""
    return {"game": result.game, "players": len(result.players), "names": names, **result.rules}


def game_fields(result: GameResult) -> Fields:
    """Give the game form's fields for this very game."""
    cards: Fields = {}
    if result.deck is None:
        cards = {"piles": result.piles_text}
    elif result.deck != Deck.shuffled(result.seed):
        cards = {"deck": str(result.deck)}
    return table_fields(result) | {"seed": result.seed} | cards


def fairness_fields(result: GameResult) -> Fields:
    """Give the simulation form's fields for a game's players and rules."""
    return {"kind": result.game, "players": len(result.players), **result.rules}


def plan_fields(plan: Plan) -> Fields:
    """Give the simulation form's fields for a plan, all but its seed."""
    subject = {"kind": plan.kind, "players": plan.players, "cards": plan.cards}
    return subject | {"trials": f"{plan.trials:,}", **plan.rules}


def even_deal_fields(plan: Plan) -> Fields | None:
    """Give a game's plan with the leftovers set aside, if it deals some seats an extra card."""
    if len(set(plan.cards_dealt)) == 1:
        return None
    return plan_fields(plan) | {"leftovers": "set-aside"}


def simulate_command(plan: Plan) -> str:
    """Give the command that repeats a simulation."""
    subject = {"cards": plan.cards} if plan.cards else {"players": plan.players}
    settings = (
        subject | {"trials": plan.trials, "seed": plan.seed} | plan.rule_book.changes(plan.rules)
    )
    return f"cardsite simulate {plan.kind} {as_flags(settings)}"


def example_link(plan: Plan, seed: int) -> str:
    """Give the address that replays one of a simulation's games."""
    return link("watch", {"game": plan.kind, "players": plan.players, "seed": seed, **plan.rules})
