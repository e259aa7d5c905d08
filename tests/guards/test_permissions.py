"""Who may cancel and delete, and what another site's page cannot do."""

import pytest
from django.test import Client

from games.models import Game, Simulation
from tests.support.saved import link_of, saved_game, text_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def mine(client):
    """Make a game and a run in one browser, and give their addresses."""
    game = client.post("/games/new/", {"game": "high-card"}).url
    return game, client.post("/simulations/new/", {"kind": "hands"}).url


def untouched():
    return Game.objects.count() == 1 and Simulation.objects.get().status == "queued"


def test_the_creator_deletes_after_being_asked(client, mine):
    for address in mine:
        question = link_of(client.get(address), "Delete")
        assert "This cannot be undone" in text_of(client.get(question))
        assert client.get(address).status_code == 200
        assert "was deleted" in text_of(client.post(question, follow=True))
        assert client.get(address).status_code == 404


def test_another_browser_may_read_but_not_change(mine):
    stranger = Client()
    stranger.post("/games/new/", {"game": "war"})
    Game.objects.filter(game="war").delete()
    for address in mine:
        assert "Delete" not in stranger.get(address).text
        assert stranger.post(f"{address}delete/").status_code == 403
    assert stranger.post(f"{mine[1]}cancel/").status_code == 403
    assert untouched()


def test_what_a_command_saved_is_nobodys_but_staffs(client, admin_client):
    path = f"{saved_game().get_absolute_url()}delete/"
    assert client.post(path).status_code == 403
    assert admin_client.post(path).status_code == 302


def test_ownership_outlives_the_secret_key(client, mine, settings):
    settings.SECRET_KEY = "another key"
    assert client.post(f"{mine[0]}delete/").status_code == 302


def test_another_sites_form_changes_nothing(client, mine):
    visitor = Client(enforce_csrf_checks=True)
    visitor.cookies = client.cookies
    game, run = mine
    for path in ("/games/new/", "/simulations/new/", f"{game}delete/", f"{run}cancel/"):
        response = visitor.post(path, {"game": "war"}, headers={"Origin": "https://other.example"})
        assert (response.status_code, "Nothing was changed" in response.text) == (403, True)
    assert untouched()


@pytest.mark.parametrize("kind", ["text/plain", "application/x-www-form-urlencoded", ""])
def test_another_sites_script_cannot_create_through_the_api(client, kind):
    assert client.post("/api/games", '{"game": "war"}', kind).status_code == 400
    assert "Access-Control-Allow-Origin" not in client.options("/api/games")
    assert not Game.objects.exists()


def test_the_api_ignores_a_browsers_cookies(client, admin_client, mine):
    run = Simulation.objects.get().public_id
    for browser in (client, admin_client):
        assert browser.post(f"/api/simulations/{run}/cancel").status_code == 403
    assert untouched()
