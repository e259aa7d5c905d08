"""Creating, reading, listing, cancelling and deleting through the API."""

import pytest

from games.domain import WarGame
from games.domain.table.games import GAMES
from games.models import Game
from games.models.paging import PAGE_SIZE
from games.simulation import simulate
from tests.support.saved import post_json, saved_game, work_until_idle

pytestmark = pytest.mark.django_db


def bearer(document):
    return {"Authorization": f"Bearer {document['key']}"}


def test_a_saved_game_is_the_python_document_with_an_address(client):
    body = {"game": "war", "players": ["Ann", "Bob"], "seed": 42, "rules": {"down": 1}}
    response = post_json(client, "games", body)
    made = response.json()
    assert (response.status_code, response["Location"]) == (201, made["url"])
    assert made.items() >= WarGame(["Ann", "Bob"], seed=42, down=1).play().as_dict().items()
    assert client.get(f"/api/games/{made['id']}").json() | {"key": made["key"]} == made
    assert "Ann" in client.get(made["url"]).text


@pytest.mark.parametrize("game", GAMES)
def test_a_games_settings_can_be_sent_back_as_they_are(client, game):
    first = post_json(client, "games", {"game": game, "save": False}).json()
    settings = {name: first[name] for name in ("game", "players", "seed", "deck", "rules")}
    assert post_json(client, "games", settings | {"save": False}).json() == first
    assert not Game.objects.exists()


def test_a_simulation_answers_at_once_and_fills_in(client):
    made = post_json(client, "simulations", {"kind": "war", "trials": 500, "seed": 1}).json()
    assert (made["status"], made["done"]) == ("queued", 0)
    work_until_idle()
    done = client.get(f"/api/simulations/{made['id']}").json()
    assert done.items() >= simulate("war", 500, seed=1).as_dict().items()


def test_only_the_creators_key_cancels_and_deletes(client):
    run = post_json(client, "simulations", {"kind": "hands"}).json()
    game = post_json(client, "games", {"game": "high-card"}).json()
    cancel = f"/api/simulations/{run['id']}/cancel"
    for stranger in ({}, bearer(game), {"Authorization": "Bearer é"}):
        assert client.post(cancel, headers=stranger).status_code == 403
    assert client.post(cancel, headers=bearer(run)).json()["status"] == "cancelled"
    for kind, saved, other in (("simulations", run, game), ("games", game, run)):
        path = f"/api/{kind}/{saved['id']}"
        assert client.delete(path, headers=bearer(other)).status_code == 403
        assert client.delete(path, headers=bearer(saved)).status_code == 204
        assert client.get(path).status_code == 404


def test_one_key_can_own_many_things_and_list_them(client):
    saved_game()
    first = post_json(client, "games", {"game": "high-card"}).json()
    second = post_json(client, "games", {"game": "high-card"}, **bearer(first)).json()
    mine = client.get("/api/games", {"mine": "true"}, headers=bearer(first)).json()["items"]
    assert [game["id"] for game in mine] == [second["id"], first["id"]]
    assert first["key"] not in str(Game.objects.values()) + str(mine)


def test_a_list_is_paged_and_keeps_its_filter(client):
    wanted = [saved_game("high-card", label="7B").public_id for _ in range(PAGE_SIZE + 1)]
    saved_game("high-card")
    first = client.get("/api/games", {"label": "7B"}).json()
    second = client.get(first["next"]).json()
    assert [game["id"] for game in first["items"] + second["items"]] == wanted[::-1]
    assert second["next"] is None


def test_a_bad_filter_is_named(client):
    assert client.get("/api/simulations", {"status": "x"}).json()["field"] == "status"
