"""A simulation's report: live while it runs, then with its charts and downloads."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from games.domain.poker.categories import Category
from games.guards.clients import Client
from games.models import Heartbeat, Simulation
from games.presenters import links
from games.presenters.downloads import csv_download, json_download, report_rows
from games.presenters.estimates import convergence_chart, interval_chart
from games.presenters.game_charts import length_chart
from games.simulation.findings import MISS_NOTE, findings, headline
from games.simulation.plans import HANDS
from games.simulation.report import Report

FIRST_HANDS = 100


@require_safe
@never_cache
def report(request: HttpRequest, public_id: str) -> HttpResponse:
    """Show a simulation's progress or its results."""
    run = get_object_or_404(Simulation, public_id=public_id)
    results = run.report()
    settings = links.plan_fields(run.plan) | {"label": run.label}
    context = _summary(run, results) | {
        "may_change": Client.of_browser(request).may_change(run),
        "rules": run.plan.rule_book.describe(run.rules),
        "command": links.simulate_command(run.plan),
        "again_url": links.link("new-simulation", settings),
        "class_url": request.build_absolute_uri(links.link("new-simulation", settings)),
    }
    if results.done and not run.is_unfinished:
        context |= _analysis(results, chosen_outcome(request, results))
    return render(request, "simulations/report.html", context)


@require_safe
@never_cache
def progress(request: HttpRequest, public_id: str) -> HttpResponse:
    """Send the live part of the report, or have the page reload once the run has ended."""
    run = Simulation.objects.unfinished().filter(public_id=public_id).first()
    if run is None:
        return HttpResponseClientRefresh()
    return render(request, "simulations/progress.html", _summary(run, run.report()))


@require_safe
def first_hands(request: HttpRequest, public_id: str) -> HttpResponse:
    """Show the first hands that a run counted, as cards."""
    run = get_object_or_404(Simulation, public_id=public_id)
    if run.kind != HANDS:
        raise Http404
    hands = [run.plan.hand(trial) for trial in range(min(FIRST_HANDS, run.done))]
    return render(request, "simulations/hands.html", {"run": run, "hands": hands})


@require_safe
def report_csv(request: HttpRequest, public_id: str) -> HttpResponse:
    """Send the outcomes as CSV."""
    run = get_object_or_404(Simulation, public_id=public_id)
    return csv_download(f"{run.kind}-{public_id}.csv", report_rows([run]))


@require_safe
def report_json(request: HttpRequest, public_id: str) -> HttpResponse:
    """Send the simulation document."""
    run = get_object_or_404(Simulation, public_id=public_id)
    return json_download(
        f"{run.kind}-{public_id}.json", run.document(request.build_absolute_uri("/"))
    )


def chosen_outcome(request: HttpRequest, results: Report) -> str:
    """Give the outcome that the address picks for a chart, or a sensible first one."""
    name = request.GET.get("outcome", "")
    if name in [outcome.name for outcome in results.possible_outcomes]:
        return name
    return str(Category.PAIR) if results.plan.kind == HANDS else results.plan.outcomes[0]


def _summary(run: Simulation, results: Report) -> dict[str, Any]:
    dealt = [] if run.kind == HANDS else run.plan.cards_dealt
    rows = results.possible_outcomes
    return {
        "run": run,
        "report": results,
        "headline": headline(results),
        "rows": list(zip(rows, dealt + [0] * (len(rows) - len(dealt)), strict=True)),
        "has_exact": rows[0].exact is not None,
        "miss_note": MISS_NOTE,
        "no_worker": run.is_unfinished and not Heartbeat.objects.alive().exists(),
    }


def _analysis(results: Report, outcome: str) -> dict[str, Any]:
    plan, tally = results.plan, results.tally
    if plan.kind == HANDS:
        title, shown = "Observed against exact", [row for row in results.outcomes if row.exact]
    else:
        title, shown = "Wins by seat", results.outcomes[: plan.seats]
    has_lengths = plan.kind == "war" and tally.finished
    lengths_vary = sum(map(bool, tally.lengths)) > 1
    return {
        "lengths_vary": lengths_vary,
        "findings": findings(results),
        "outcome": outcome,
        "overview": interval_chart(
            title, [(row.title, row) for row in shown], log=plan.kind == HANDS
        ),
        "convergence": convergence_chart(results, outcome),
        "lengths": length_chart(tally) if has_lengths else None,
        "even_deal_fields": None if plan.kind == HANDS else links.even_deal_fields(plan),
        "median": tally.length_at(0.5),
        "examples": [
            (name, tally.examples[name].rounds, links.example_link(plan, seed))
            for name, seed in results.examples.items()
            if lengths_vary or name != "shortest"
        ],
    }
