"""The form that simulates a table game."""

from typing import Any

from games.forms.house_rules import HouseRulesForm
from games.forms.simulations import SimulationForm
from games.simulation.kinds.table import TablePlan


class Form(SimulationForm, HouseRulesForm):
    """Asks for the game, its players and its rules."""

    plan_class, tab, game_field = TablePlan, "Table games", "kind"

    def subject(self) -> dict[str, Any]:
        """Pass over the rules that are hidden."""
        kind, rules = self.chosen_game()
        return {"kind": kind, "players": self.given("players"), "rules": rules}
