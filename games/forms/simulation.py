"""The forms that start a simulation: one for poker hands, one for games."""

from collections.abc import Mapping
from typing import Any

from games.domain.poker.strength import HAND_ACE
from games.forms.base import DomainForm, label_field, option_field, seed_field, text_field
from games.forms.house_rules import HouseRulesForm
from games.simulation.plans import (
    DEFAULT_TRIALS,
    HAND_RULES,
    HAND_SIZE,
    HANDS,
    MAX_GAMES,
    MAX_HANDS,
    Plan,
    read_hand_size,
)


class SimulationForm(DomainForm):
    """When valid, `plan` is what to simulate."""

    plan: Plan
    unit: str
    most: int

    seed = seed_field()
    label = label_field()

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        help_text = f"Such as 10,000, 1e6 or 5M; at most {self.most:,}."
        self.fields["trials"] = text_field(f"Number of {self.unit}", help_text)
        self.fields["trials"].initial = f"{DEFAULT_TRIALS:,}"

    def clean(self) -> None:
        """Make the plan."""
        self.check_seed_and_label()
        with self.reporting():
            self.plan = Plan.read(
                trials=self.given("trials"), seed=self.given("seed"), **self.subject()
            )

    def subject(self) -> dict[str, Any]:
        """Give the plan's kind and rules, with its players or cards."""
        raise NotImplementedError


class HandsSimulationForm(SimulationForm):
    """Simulate poker hands."""

    unit = "hands"
    most = MAX_HANDS

    cards = option_field(HAND_SIZE, radio=True)
    ace = option_field(HAND_ACE, radio=True)

    def subject(self) -> dict[str, Any]:
        """Give the size of a hand and, for five cards, the ace rule."""
        cards = read_hand_size(self.given("cards"))
        rules = HAND_RULES[cards].select({"ace": self.given("ace")})
        return {"kind": HANDS, "cards": cards, "rules": rules}


class GamesSimulationForm(SimulationForm, HouseRulesForm):
    """Simulate High Card or War."""

    unit = "games"
    most = MAX_GAMES
    game_field = "kind"

    def subject(self) -> dict[str, Any]:
        """Give the game, its players and its rules."""
        kind, rules = self.chosen_game()
        return {"kind": kind, "players": self.given("players"), "rules": rules}


def simulation_form_for(data: Mapping[str, Any]) -> type[SimulationForm]:
    """Choose the form by the kind that a request names."""
    return HandsSimulationForm if data.get("kind", HANDS) == HANDS else GamesSimulationForm
