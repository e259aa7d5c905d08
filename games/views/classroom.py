"""A class's runs together: those that share one run's label and settings."""

from itertools import islice

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.models import Simulation
from games.presenters.charts import count_tick
from games.presenters.downloads import csv_download, report_rows
from games.presenters.estimates import interval_chart
from games.presenters.reports import present
from games.simulation.report import Outcome

MAX_RUNS = 120


@require_safe
def class_runs(request: HttpRequest, public_id: str) -> HttpResponse:
    """Chart the runs interval by interval against the exact value."""
    run, runs = _gather(public_id)
    results = run.report()
    name = present(results, request.GET.get("outcome")).outcome
    estimates = [other.report().outcome(name) for other in runs]
    context = {
        "run": run,
        "report": results,
        "outcome": name,
        "rows": list(zip(runs, estimates, strict=True)),
        "covering": sum(not estimate.misses for estimate in estimates),
        "repeated_seeds": len({other.seed for other in runs}) < len(runs),
        "is_cut": len(runs) == MAX_RUNS,
        "chosen": results.outcome(name),
        "chart": interval_chart(f"{results.outcome(name).title}, run by run", _named(estimates))
        if runs
        else None,
    }
    return render(request, "simulations/class.html", context)


@require_safe
def class_csv(request: HttpRequest, public_id: str) -> HttpResponse:
    """Send all the runs' outcomes as one CSV."""
    return csv_download(f"class-{public_id}.csv", report_rows(_gather(public_id)[1]))


def _gather(public_id: str) -> tuple[Simulation, list[Simulation]]:
    run = get_object_or_404(Simulation, public_id=public_id)
    if not run.label:
        raise Http404
    latest = Simulation.objects.filter(done__gt=0).order_by("-id").comparable_with(run)
    return run, list(islice(latest, MAX_RUNS))[::-1]


def _named(estimates: list[Outcome]) -> list[tuple[str, Outcome]]:
    return [
        (f"Run {number} ({count_tick(row.trials)})", row) for number, row in enumerate(estimates, 1)
    ]
