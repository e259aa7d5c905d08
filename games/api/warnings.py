"""Warnings about a request, which go beside its answer."""

import json
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, JsonResponse

from games.domain.generator import seed_warning

Route = Callable[..., JsonResponse]


def warns_of_rounded_seeds(route: Route) -> Route:
    """Add to the answer's `warnings` if the body's seed looks as a spreadsheet rounds one."""

    @wraps(route)
    def warning_route(request: HttpRequest, body: Any) -> JsonResponse:
        response = route(request, body)
        if warning := seed_warning(body.seed):
            document = json.loads(response.content)
            document.setdefault("warnings", []).append(warning)
            response.content = json.dumps(document)
        return response

    return warning_route
