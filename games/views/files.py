"""Uploading a file of showdowns, and its results."""

from itertools import chain

from django.core.paginator import Paginator
from django.http import FileResponse, HttpRequest, HttpResponse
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
from games.models.checked_file import LINES_A_PAGE, Listing
from games.presenters.downloads import long_csv_download
from games.views.saving import delete_page

MAX_FILE_NAME_LENGTH = 100


@require_http_methods(["GET", "HEAD", "POST"])
def check_file(request: HttpRequest) -> HttpResponse:
    """Take a file with one showdown a line."""
    form = UploadForm(request.POST, request.FILES) if request.method == "POST" else UploadForm()
    if form.is_valid():
        name = printable(form.cleaned_data["file"].name)[:MAX_FILE_NAME_LENGTH]
        with form.reporting():
            client = Client.of_browser(request).with_key()
            response = redirect(actions.check_file(client, name, form.lines, form.chosen_variant))
            client.remember(response)
            return response
    return render(request, "files/upload.html", {"form": form})


@require_safe
def checked_file(request: HttpRequest, public_id: str) -> HttpResponse:
    """Show a file's tally and a page of its lines."""
    checked = _find(public_id)
    listing = Listing.ERRORS if request.GET.get("errors") else Listing.ALL
    page = Paginator(range(checked.count(listing)), LINES_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "checked": checked,
        "variant": VARIANTS[checked.variant],
        "only_errors": listing is Listing.ERRORS,
        "page": page,
        "results": checked.page(listing, page.number),
        "may_change": Client.of_browser(request).may_change(checked),
    }
    return render(request, "files/results.html", context)


@require_safe
def checked_file_csv(request: HttpRequest, public_id: str) -> FileResponse:
    """Send every line's result."""
    with lanes.FILES.turn():
        rows = chain([LineResult._fields], _find(public_id).results())
        return long_csv_download(f"showdowns-{public_id}.csv", rows)


@require_http_methods(["GET", "HEAD", "POST"])
def delete_file(request: HttpRequest, public_id: str) -> HttpResponse:
    """Delete a file's results."""
    return delete_page(
        request, CheckedFile.objects.current().filter(public_id=public_id), "check-file"
    )


def _find(public_id: str) -> CheckedFile:
    return get_object_or_404(CheckedFile.objects.current(), public_id=public_id)
