"""A class's runs together. The address names one of the runs, or their label and settings."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.domain.names import read_label
from games.forms.simulations import simulation_form_for
from games.guards import lanes
from games.guards.clients import Client
from games.models import Simulation
from games.models.classroom import Classroom
from games.presenters.classroom import ClassChart
from games.presenters.downloads import csv_download, report_rows


@require_safe
@never_cache
def class_runs(request: HttpRequest, public_id: str | None = None) -> HttpResponse:
    """Chart the runs against the exact value. A page that is up to date is sent nothing."""
    classroom, owner = _find(request, public_id), Client.of_browser(request).owner
    shown = ClassChart(classroom, request.GET.get("outcome"), owner)
    if request.GET.get("version") == shown.version:
        return HttpResponse(status=204)
    with lanes.KERNELS.turn():  # The exact values may have to be counted.
        return render(request, "simulations/class.html", {"shown": shown})


@require_safe
def class_csv(request: HttpRequest, public_id: str | None = None) -> HttpResponse:
    """Send all the runs' outcomes as one CSV."""
    classroom = _find(request, public_id)
    rows = report_rows(member.run for member in classroom.members())
    return csv_download(f"class-{public_id or classroom.plan.kind}.csv", rows)


def _find(request: HttpRequest, public_id: str | None) -> Classroom:
    if public_id:
        run = get_object_or_404(Simulation.objects.exclude(label=""), public_id=public_id)
        return Classroom.of(run)
    form = simulation_form_for(request.GET)(request.GET)
    if not (form.is_valid() and form.given("label")):
        raise Http404
    return Classroom(form.plan, read_label(form.given("label")))
