"""The report on poker hands."""

from games.domain.poker.standing import Standing
from games.presenters.charts import Chart
from games.presenters.estimates import interval_chart
from games.presenters.reports import ReportPresenter
from games.simulation.kinds.hands import HandsPlan

FIRST_HANDS = 100


class Presenter(ReportPresenter[HandsPlan]):
    """Sets each category beside its exact odds."""

    default_outcome = "pair"
    leads_with_odds = True

    def overview(self) -> Chart:
        """Chart the categories that can come up."""
        rows = [(row.title, row) for row in self.report.outcomes if row.exact]
        return interval_chart("Observed against exact", rows, log=True)

    def first_hands(self) -> list[Standing]:
        """Deal the first hands again."""
        return [self.plan.hand(trial) for trial in range(min(FIRST_HANDS, self.report.done))]
