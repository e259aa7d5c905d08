"""The report on a table game."""

from games.domain.cards import spell
from games.domain.table.games import GAMES
from games.domain.wording import counted
from games.presenters.charts import Chart
from games.presenters.estimates import interval_chart
from games.presenters.game_charts import length_chart
from games.presenters.links import Fields, link, plan_fields
from games.presenters.reports import ReportPresenter
from games.simulation.kinds.table import TablePlan


class Presenter(ReportPresenter[TablePlan]):
    """Compares the seats, and offers games to watch."""

    def notes(self) -> list[str]:
        """Say what each seat is dealt."""
        return [f"dealt {counted(cards, 'card')}" for cards in self.plan.cards_dealt]

    def overview(self) -> Chart:
        """Chart the seats' wins."""
        seats = self.report.outcomes[: self.plan.players]
        return interval_chart("Wins by seat", [(row.title, row) for row in seats])

    def lengths(self) -> Chart | None:
        """Chart the games' lengths, where the deal does not all but fix them."""
        is_of_interest = GAMES[self.plan.kind].replays_won_cards and self.report.tally.finished
        return length_chart(self.report.tally) if is_of_interest else None

    def lengths_vary(self) -> bool:
        """Whether some games were longer than others."""
        return sum(map(bool, self.report.tally.lengths)) > 1

    def examples(self) -> list[tuple[str, int, str]]:
        """Give the name, length and address of each game worth watching."""
        return [
            (name, self.report.tally.examples[name].rounds, self._watch_url(seed))
            for name, seed in self.report.examples.items()
            if self.lengths_vary() or name != "shortest"
        ]

    def even_deal_fields(self) -> Fields | None:
        """Give the plan with the leftovers set aside, if it deals some seats an extra card."""
        is_uneven = len(set(self.plan.cards_dealt)) > 1 and not self.plan.piles
        can_even = is_uneven and "leftovers" in self.plan.rules
        return plan_fields(self.plan) | {"leftovers": "set-aside"} if can_even else None

    def _watch_url(self, seed: int) -> str:
        plan = self.plan
        piles = " | ".join(map(spell, plan.cards_for(seed).get("piles", ())))
        game = {"game": plan.kind, "players": plan.players, "piles": piles}
        return link("watch", {**game, **plan.rules, "seed": seed})
