"""Addresses that hold a deal, a game or a simulation's settings, for links and hidden fields."""

import shlex
from collections.abc import Mapping

from django.urls import reverse
from django.utils.http import urlencode

from games.domain.options import as_flags
from games.program import command_line
from games.simulation.plans import Plan

Fields = dict[str, object]


def link(route: str, fields: Mapping[str, object]) -> str:
    """Give a route's path with the fields that are set as its query."""
    query = {name: str(value) for name, value in fields.items() if value not in (None, "")}
    return f"{reverse(route)}?{urlencode(query)}"


def plan_fields(plan: Plan) -> Fields:
    """Give the simulation form's fields for a plan, all but its seed."""
    return {"kind": plan.kind, **plan.stated_settings, "trials": f"{plan.trials:,}", **plan.rules}


def simulate_command(plan: Plan) -> str:
    """Give the command that repeats a simulation."""
    flags = plan.stated_settings | {"trials": plan.trials, "seed": plan.seed}
    flags |= plan.rule_book.changes(plan.rules)
    return command_line(f"simulate {plan.kind} {as_flags(flags)}")


def ask_command(options: Mapping[str, object]) -> str:
    """Give the command that asks a question."""
    flags = as_flags({name: value for name, value in options.items() if name != "question"})
    return command_line(f"ask {shlex.quote(str(options['question']))} {flags}".rstrip())
