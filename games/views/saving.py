"""What the pages that create and delete saved things have in common."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render

from games import actions
from games.domain.generator import seed_warning
from games.forms.base import DomainForm
from games.guards.clients import Client
from games.guards.refusals import TooManyError
from games.models import CheckedFile, Game, Simulation

Form = TypeVar("Form", bound=DomainForm)


def initial_from(query: QueryDict) -> dict[str, str]:
    """Take a form's starting values from a link."""
    return {name: query.get(name, "") for name in query}


def create_page(
    request: HttpRequest,
    form: Form,
    create: Callable[[Client, Form], Game | Simulation],
    template: str,
    **context: Any,
) -> HttpResponse:
    """Create from a valid form and go to the result, or show the form with what was typed."""
    status, headers = 200, {}
    if form.is_valid():
        client = Client.of_browser(request).with_key()
        try:
            created = redirect(create(client, form))
        except TooManyError as refusal:
            form.add_error(None, str(refusal))
            status, headers = refusal.status, refusal.headers
        else:
            if warning := seed_warning(form.given("seed")):
                messages.warning(request, warning)
            client.remember(created)
            return created
    response = render(request, template, {"form": form, **context}, status=status)
    for name, value in headers.items():
        response[name] = value
    return response


def delete_page(
    request: HttpRequest, saved: Game | Simulation | CheckedFile, list_route: str
) -> HttpResponse:
    """Ask before deleting, then delete."""
    client = Client.of_browser(request)
    noun = saved._meta.verbose_name
    if request.method != "POST":
        actions.require_permission(client, saved)
        return render(request, "confirm_delete.html", {"saved": saved, "noun": noun})
    actions.delete(client, saved)
    messages.success(request, f"The {noun} was deleted.")
    return redirect(list_route)
