"""The home page, the reference, the error pages and the admin."""

import pytest

from games.jobs.chunks import claim_chunk
from games.models import Game, Simulation
from games.views import site
from tests.support.saved import form_fields, link_of, queued_run, saved_game, text_of

pytestmark = pytest.mark.django_db


def test_each_example_on_the_home_page_is_one_click(client):
    home = client.get("/")
    assert "Ann wins" in client.get(link_of(home, "See a kicker")).text
    client.post("/games/new/", form_fields(home, "Deal High Card for four"))
    client.post("/simulations/new/", form_fields(home, "Deal a million hands"))
    assert (Game.objects.get().players, Simulation.objects.get().trials) == (4, 10**6)


def test_the_reference_shows_the_working_and_the_extra_card(client):
    text = text_of(client.get("/odds/"))
    assert "13 × C(4,3) × 12 × C(4,2) = 3,744" in text
    assert "3 1 39.737% 26.929% 12.808" in text


@pytest.mark.parametrize("path", ["/nowhere", "/games/222222222222/", "/simulations/%00/"])
def test_a_missing_page_is_designed(client, path):
    response = client.get(path)
    assert (response.status_code, "Not in the deck" in response.text) == (404, True)


def test_a_crash_is_logged_and_leaks_nothing(client, monkeypatch, caplog):
    def crash():
        raise RuntimeError("the secret detail")

    monkeypatch.setattr(site, "advantage_chart", crash)
    client.raise_request_exception = False
    response = client.get("/odds/")
    assert (response.status_code, "A misdeal" in response.text) == (500, True)
    assert "secret detail" not in response.text
    assert "secret detail" in caplog.text


def test_the_admin_lists_saved_things_for_staff_alone(client, django_user_model):
    game, run = saved_game(), queued_run()
    assert client.get("/admin/games/game/").status_code == 302
    client.force_login(django_user_model.objects.create(username="teacher", is_staff=True))
    for name, saved in (("game", game), ("simulation", run)):
        assert saved.public_id in client.get(f"/admin/games/{name}/").text
        assert saved.public_id in client.get(f"/admin/games/{name}/{saved.pk}/change/").text


def test_staff_can_cancel_and_delete_a_run_that_is_under_way(client, django_user_model):
    first, second = queued_run(), queued_run()
    claim_chunk(), claim_chunk()
    client.force_login(django_user_model.objects.create(username="teacher", is_staff=True))
    client.post("/admin/games/simulation/", {"action": "cancel", "_selected_action": [first.pk]})
    client.post(f"/admin/games/simulation/{second.pk}/delete/", {"post": "yes"})
    assert [(run, run.status) for run in Simulation.objects.all()] == [(first, "cancelled")]
