"""What the routes for saved games and simulations share."""

from collections.abc import Callable
from typing import Any

from django.http import Http404, HttpRequest, JsonResponse
from django.shortcuts import get_object_or_404
from ninja.security import HttpBearer

from games.domain.errors import InputError
from games.forms.filters import FilterForm
from games.guards.clients import Client
from games.models.saved import Row, SavedQuerySet, is_public_id


class CreatorKey(HttpBearer):
    """Tells OpenAPI about the key. `actions` decides what it allows."""

    def __call__(self, request: HttpRequest) -> Client:
        """Let every request through, so that a missing key gets the same answer as a wrong one."""
        return Client.of_program(request)

    def authenticate(self, request: HttpRequest, token: str) -> None:
        """Never called, since `__call__` reads the header itself."""


def site_of(request: HttpRequest) -> str:
    """Give the address that the caller knows the site by."""
    return request.build_absolute_uri("/")


def find(model: type[Row], public_id: str) -> Row:
    """Fetch a saved thing, or raise 404."""
    if not is_public_id(public_id):
        raise Http404
    return get_object_or_404(model, public_id=public_id)


def created(document: dict[str, Any], client: Client) -> JsonResponse:
    """Answer a creation, with the key that is shown only now."""
    return JsonResponse(
        document | {"key": client.key}, status=201, headers={"Location": document["url"]}
    )


def list_response(
    request: HttpRequest,
    form: FilterForm,
    rows: SavedQuerySet[Row],
    summarise: Callable[[Row], dict[str, Any]],
) -> JsonResponse:
    """Answer with one page of a list."""
    for field, errors in form.errors.items():
        raise InputError(str(errors[0]), field=field)
    page = form.page_of(rows, Client.of_program(request).owner)
    query = request.GET.copy()
    query.pop("after", None)
    query["before"] = str(page.older)
    return JsonResponse(
        {
            "items": [row.identity(site_of(request)) | summarise(row) for row in page.rows],
            "next": request.build_absolute_uri(f"?{query.urlencode()}") if page.older else None,
        }
    )


def filter_parameters(form: type[FilterForm]) -> dict[str, Any]:
    """Describe a list's query parameters for OpenAPI, from the form that reads them."""
    schemas: dict[str, Any] = {
        name: {"enum": list(values)} for name, values in form(None).choices.items()
    }
    schemas |= {"players": {"type": "integer"}, "label": {"type": "string"}}
    schemas |= {"search": {"type": "string"}}
    schemas |= {"mine": {"type": "boolean"}, "before": {"type": "integer"}}
    return {"parameters": [{"in": "query", "name": n, "schema": s} for n, s in schemas.items()]}
