"""Uploading a file of showdowns, and its results."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from games import actions
from games.domain.files.checking import LineResult
from games.domain.poker.variants import VARIANTS
from games.domain.wording import printable
from games.forms.upload import UploadForm
from games.guards import lanes
from games.guards.clients import Client
from games.models import CheckedFile
from games.presenters.downloads import csv_download

LINES_A_PAGE = 200
MAX_FILE_NAME_LENGTH = 100


@require_http_methods(["GET", "HEAD", "POST"])
def check_file(request: HttpRequest) -> HttpResponse:
    """Take a file with one showdown a line."""
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_valid():
        name = printable(form.cleaned_data["file"].name)[:MAX_FILE_NAME_LENGTH]
        with form.reporting():
            client = Client.of_browser(request)
            return redirect(actions.check_file(client, name, form.lines, form.chosen_variant))
    return render(request, "files/upload.html", {"form": form})


@require_safe
def checked_file(request: HttpRequest, public_id: str) -> HttpResponse:
    """Show a file's tally and a page of its lines."""
    with lanes.FILES.turn():
        checked = get_object_or_404(CheckedFile.objects.current(), public_id=public_id)
        only_errors = bool(request.GET.get("errors"))
        results = [result for result in checked.results() if result.error or not only_errors]
        context = {
            "checked": checked,
            "variant": VARIANTS[checked.variant],
            "only_errors": only_errors,
            "page": Paginator(results, LINES_A_PAGE).get_page(request.GET.get("page")),
        }
        return render(request, "files/results.html", context)


@require_safe
def checked_file_csv(request: HttpRequest, public_id: str) -> HttpResponse:
    """Send every line's result."""
    with lanes.FILES.turn():
        checked = get_object_or_404(CheckedFile.objects.current(), public_id=public_id)
        return csv_download(f"showdowns-{public_id}.csv", [LineResult._fields, *checked.results()])
