"""Setting up, listing and deleting games."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods, require_safe

from games import actions
from games.forms.filters import GameFilterForm
from games.forms.game import GameForm
from games.guards.clients import Client
from games.models import Game
from games.replays import recording_of
from games.views.saving import create_page, delete_page, initial_from


@require_http_methods(["GET", "HEAD", "POST"])
def new_game(request: HttpRequest) -> HttpResponse:
    """Play a game and save it. A link can fill the form in."""
    form = GameForm(
        request.POST if request.method == "POST" else None, initial=initial_from(request.GET)
    )
    return create_page(request, form, Game, _play_and_save, "games/new.html")


@require_safe
def game_list(request: HttpRequest) -> HttpResponse:
    """List the saved games, newest first."""
    form = GameFilterForm(request.GET)
    page = form.page_of(Game.objects.all(), Client.of_browser(request).owner)
    return render(request, "games/list.html", {"form": form, "page": page})


@require_http_methods(["GET", "HEAD", "POST"])
def delete_game(request: HttpRequest, public_id: str) -> HttpResponse:
    """Delete a game, after asking."""
    return delete_page(request, Game.objects.filter(public_id=public_id), "games")


def _play_and_save(client: Client, form: GameForm) -> Game:
    return actions.save_game(client, recording_of(form.dealt), form.given("label"))
