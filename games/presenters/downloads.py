"""CSV and JSON downloads."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from django.http import HttpResponse, JsonResponse
from django.utils.http import content_disposition_header

from games.models import Simulation

# A spreadsheet may split at any of these separators, and then a quote protects nothing.
_FORMULA_START = re.compile(r'^(?=[\t\r])|(?<![^,;|\t\r\n])(?=[ "]*[=+\-@])')


def csv_download(filename: str, rows: Iterable[Sequence[object]]) -> HttpResponse:
    """Send rows as a CSV file in which no text can run as a formula."""
    response = HttpResponse(content_type="text/csv; charset=utf-8", headers=_attachment(filename))
    response.write("\ufeff")  # Without it, Excel reads suits and names in a local code page.
    csv.writer(response).writerows([_inert(cell) for cell in row] for row in rows)
    return response


def json_download(filename: str, document: dict[str, Any]) -> JsonResponse:
    """Send a document as a JSON file."""
    return JsonResponse(document, headers=_attachment(filename))


def report_rows(runs: Iterable[Simulation]) -> Iterator[Sequence[object]]:
    """Give one row for each outcome of each run, with all that is needed to repeat it."""
    estimate = ("count", "probability", "low", "high", "exact")
    yield ("outcome", *estimate, "trials", "kind", "players", "cards", "rules", "seed", "label")
    for run in runs:
        rules = " ".join(f"{name}={value}" for name, value in sorted(run.plan.rules.items()))
        settings = (
            run.done,
            run.kind,
            run.players,
            run.parameters.get("cards"),
            rules,
            run.seed,
            run.label,
        )
        for outcome in run.report().outcomes:
            yield (outcome.name, *(getattr(outcome, name) for name in estimate), *settings)


def _inert(cell: object) -> object:
    return _FORMULA_START.sub("'", cell) if isinstance(cell, str) else cell


def _attachment(filename: str) -> dict[str, str]:
    return {"Content-Disposition": content_disposition_header(True, filename) or ""}
