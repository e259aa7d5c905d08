"""The form that simulates poker hands."""

from typing import Any

from games.domain.poker.rankings.high import HAND_ACE
from games.forms.base import option_field
from games.forms.simulations import SimulationForm
from games.simulation.kinds.hands import HAND_RULES, HAND_SIZE, HANDS, HandsPlan, read_hand_size


class Form(SimulationForm):
    """Asks for the size of a hand and, for five cards, the ace's rule."""

    plan_class, tab = HandsPlan, "Poker hands"

    cards = option_field(HAND_SIZE, radio=True)
    ace = option_field(HAND_ACE, radio=True)

    def subject(self) -> dict[str, Any]:
        """Pass over the ace's rule where it is hidden."""
        cards = read_hand_size(self.given("cards"))
        return {
            "kind": HANDS,
            "cards": cards,
            "rules": HAND_RULES[cards].select({"ace": self.given("ace")}),
        }
