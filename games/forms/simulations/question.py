"""The form that simulates a question."""

from typing import Any

from games.forms.question import QuestionFields
from games.forms.simulations import SimulationForm
from games.simulation.kinds.question import QUESTION, QuestionPlan


class Form(SimulationForm, QuestionFields):
    """Asks for the question and its deal."""

    plan_class, tab = QuestionPlan, "Questions"

    def subject(self) -> dict[str, Any]:
        """Pass on every option."""
        return {"kind": QUESTION, **self.typed_options()}
