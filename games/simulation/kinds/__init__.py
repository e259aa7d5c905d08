"""The registry of the kinds of simulation."""

from collections.abc import Mapping

from games.domain.errors import OptionError
from games.domain.generator import read_seed
from games.domain.numbers import read_whole
from games.domain.options import Option, Setting, pooled, read_choice
from games.simulation.kinds.hands import HandsPlan
from games.simulation.kinds.question import QuestionPlan
from games.simulation.kinds.table import TablePlan
from games.simulation.plans import DEFAULT_TRIALS, Plan

KINDS: list[type[Plan]] = [HandsPlan, TablePlan, QuestionPlan]


def kind_titles() -> dict[str, str]:
    """Give every value of `kind`, with its name for people."""
    return {kind: title for plan in KINDS for kind, title in plan.titles().items()}


def plan_class(kind: str) -> type[Plan]:
    """Find the class that serves a value of `kind`."""
    return {key: plan for plan in KINDS for key in plan.titles()}[kind]


def plan_options() -> list[Setting]:
    """Give the options of all the kinds."""
    return pooled(option for plan in KINDS for option in plan.options)


def rule_options() -> list[Option]:
    """Give the rules of all the kinds."""
    return pooled(option for plan in KINDS for option in plan.rule_options())


def read_plan(
    kind: object,
    *,
    trials: object = None,
    seed: object = None,
    rules: Mapping[str, object] | None = None,
    **options: object,
) -> Plan:
    """Check a simulation's settings, and fill in the defaults. `None` is as good as not given."""
    key = read_choice(kind, "kind", kind_titles())
    plan = plan_class(key)
    size = read_whole(DEFAULT_TRIALS if trials is None else trials, "trials", 1, plan.max_trials)
    own = {option.name: options.pop(option.name, None) for option in plan.options}
    for name, value in options.items():
        if value is not None:
            message = f"The option {name} does not apply to {plan.titles()[key]}."
            raise OptionError(message, field=name)
    return plan(key, size, read_seed(seed), **plan.read_parameters(key, dict(rules or {}), **own))
