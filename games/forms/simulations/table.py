"""The form that simulates a table game."""

from typing import Any

from games.forms.base import text_field
from games.forms.house_rules import HouseRulesForm
from games.forms.simulations import SimulationForm
from games.simulation.kinds.table import PILES, TablePlan


class Form(SimulationForm, HouseRulesForm):
    """Asks for the game, its players, its rules and any piles."""

    plan_class, tab, game_field = TablePlan, "Table games", "kind"

    piles = text_field(PILES.title, PILES.help, rows=3, placeholder="AS AH AD AC | rest")

    def subject(self) -> dict[str, Any]:
        """Pass over the rules that are hidden."""
        kind, rules = self.chosen_game()
        players, piles = self.chosen_players(), self.given("piles")
        return {"kind": kind, "players": players, "piles": piles, "rules": rules}
