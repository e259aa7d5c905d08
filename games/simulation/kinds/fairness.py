"""What a table game's report shows, in sentences: who wins most, and whether that is fair."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from games.domain.wording import percent
from games.simulation.report import Outcome, Report
from games.simulation.statistics import ALPHA, evenness, mean_margin, proportion_interval

if TYPE_CHECKING:
    from games.simulation.kinds.table import TablePlan


class Advantage(NamedTuple):
    """How much more often a seat with an extra card wins than one without."""

    estimate: float
    low: float
    high: float
    exact: float | None


def fairness_verdict(report: "Report[TablePlan]") -> str:
    """Say whether the seats win equally often, claiming no more than the data shows."""
    seats = _seats(report)
    fit = evenness([seat.count for seat in seats])
    alike = report.plan.treats_seats_alike
    if fit is None:
        verdict = "Too few games were won to compare the seats."
    elif not fit.rejected:
        verdict = (
            f"No difference found, at most ±{_points(_largest_gap(seats))} points between any "
            f"seat and the average ({fit})."
        )
    elif alike:
        verdict = (
            f"The seats' wins differ more than usual ({fit}), but one fair run in twenty fails "
            "this test."
        )
    else:
        return f"Not fair: the seats' wins differ by more than chance explains ({fit})."
    if alike:
        return f"{verdict} These rules treat every seat alike, so the true chances are equal."
    if len({seat.exact for seat in seats}) > 1:
        return f"{verdict} The exact chances do differ; more games would show it."
    return verdict


def extra_card_advantage(report: "Report[TablePlan]") -> Advantage | None:
    """Compare the seats dealt an extra card with the rest, if the deal is uneven."""
    favoured, others = _split_by_deal(report)
    if not others:
        return None
    # Each game scores 1/n for a group of n seats, plus or minus, so the mean is the difference.
    wins = [sum(seat.count for seat in group) for group in (favoured, others)]
    margin = mean_margin([1 / len(favoured), -1 / len(others), 0], [*wins, report.done - sum(wins)])
    estimate = _mean_share(favoured) - _mean_share(others)
    first, last = favoured[0].exact, others[0].exact
    exact = None if first is None or last is None else first - last
    return Advantage(estimate, max(-1, estimate - margin), min(1, estimate + margin), exact)


def seats_headline(report: "Report[TablePlan]") -> str:
    """Say how often the seats win."""
    favoured, others = _split_by_deal(report)
    if others:
        if len(favoured) == 1:
            first = (
                f"Seat 1, dealt the extra card, wins {percent(favoured[0].probability)} of games"
            )
        else:
            seats = "1 and 2" if len(favoured) == 2 else f"1 to {len(favoured)}"
            share = percent(_mean_share(favoured))
            first = f"Seats {seats}, dealt an extra card, win {share} of games {_each(favoured)}"
        share = percent(_mean_share(others))
        rest = (
            f"the other wins {share}"
            if len(others) == 1
            else f"the others win {share} {_each(others)}"
        )
        return f"{first}; {rest}."
    if not report.plan.treats_seats_alike and _differ(favoured):
        best = max(favoured, key=lambda seat: seat.count)
        worst = min(favoured, key=lambda seat: seat.count)
        return (
            f"{best.title} wins most often, in {percent(best.probability)} of games; "
            f"{worst.title.lower()} wins least, in {percent(worst.probability)}."
        )
    share = percent(_mean_share(favoured))
    return f"The {len(favoured)} seats are dealt equally, and win about {share} of games each."


def advantage_verdict(advantage: Advantage, plan: "TablePlan") -> str:
    """Say what the extra card is worth."""
    estimate, low, high, exact = advantage
    cause = "An extra card changes"
    if plan.depends_on_position:
        cause = "An extra card and an early place in the pickup order together change"
    text = (
        f"{cause} a seat's chance of winning by {_points(estimate, '+')} points "
        f"(95% interval {_points(low, '+')} to {_points(high, '+')})."
    )
    if low <= 0 <= high:
        text += " That is too small to tell from no effect."
    if exact is not None:
        text += f" The exact figure is {_points(exact, '+')}."
    return f"{text} With the leftover cards set aside, nobody gets one."


def _seats(report: "Report[TablePlan]") -> list[Outcome]:
    return report.outcomes[: report.plan.players]


def _split_by_deal(report: "Report[TablePlan]") -> tuple[list[Outcome], list[Outcome]]:
    """The seats dealt the most cards, and the others."""
    dealt, seats = report.plan.cards_dealt, _seats(report)
    favoured = dealt.count(dealt[0])
    return seats[:favoured], seats[favoured:]


def _largest_gap(seats: Sequence[Outcome]) -> float:
    """Bound every seat's distance from the average at once, by Bonferroni's correction."""
    average = _mean_share(seats)
    intervals = [proportion_interval(s.count, s.trials, ALPHA / len(seats)) for s in seats]
    return max(max(high - average, average - low) for low, high in intervals)


def _differ(seats: Sequence[Outcome]) -> bool:
    fit = evenness([seat.count for seat in seats])
    return bool(fit and fit.rejected) and seats[0].exact is None


def _each(seats: Sequence[Outcome]) -> str:
    return "each on average" if _differ(seats) else "each"


def _mean_share(seats: Sequence[Outcome]) -> float:
    return sum(seat.probability for seat in seats) / len(seats)


def _points(share: float, sign: str = "") -> str:
    return f"{share * 100:{sign}.{2 if abs(share) >= 0.001 else 4}f}"
