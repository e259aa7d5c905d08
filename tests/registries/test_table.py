"""Every table game and kind of simulation, through Python, the page, the command and the API."""

import json

import pytest

from games.domain import OptionError, WarGame
from games.domain.options import RuleBook
from games.domain.table.games import GAMES, set_up_game
from games.domain.table.narration import narrate_result, narrate_round
from games.domain.table.position import Position
from games.domain.table.rules import TIES
from games.simulation import simulate
from games.simulation.kernels.support import GAME_KERNELS
from games.simulation.kinds import KINDS, kind_titles
from tests.registries.newcomers import LowCardGame
from tests.support.cases import every_rule_set
from tests.support.saved import post_json, text_of, work_until_idle


@pytest.mark.django_db(transaction=True)  # A command closes the connection.
@pytest.mark.parametrize("key", [*GAMES, LowCardGame.key])
def test_every_way_in_gives_the_same_game(key, client, command):
    result = set_up_game(key, players=3, seed=4).play()
    printed = command("play", key, "--players", "3", "--seed", "4", "--json")
    assert json.loads(printed.out) == result.as_dict()
    saved = post_json(client, "games", {"game": key, "players": 3, "seed": 4}).json()
    assert result.as_dict().items() <= saved.items()
    page = client.post("/games/new/", {"game": key, "players": 3, "seed": 4}, follow=True)
    assert page.context["result"].as_dict() == result.as_dict()
    assert narrate_result(result) in text_of(client.get("/games/", {"game": key}))
    assert GAMES[key].help in text_of(client.get("/games/new/"))


def test_a_game_goes_on_from_any_position_as_it_would_have():
    for key, rules in every_rule_set(max_rounds=30):
        if rules.get("pickup") != "shuffled":  # The seed's shuffles would start afresh.
            game = set_up_game(key, players=3, seed=2, rules=rules)
            whole, table = game.play(), game.table_at(Position(game.piles))
            for _ in range(3):
                table.play_round()
            rest = game.play(table.position)
            assert rest.starting_scores == whole.scores_after(3)
            assert rest.rounds[: len(whole.rounds) - 3] == whole.rounds[3:]


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("kind", kind_titles())
def test_every_way_in_gives_the_same_simulation(kind, client, command):
    [plan] = [plan for plan in KINDS if kind in plan.titles()]
    settings = {"trials": "200", "seed": "3"} | plan.example
    expected = simulate(kind, **settings)
    flags = [f"--{name}={value}" for name, value in settings.items()]
    assert json.loads(command("simulate", kind, *flags, "--json").out) == expected.as_dict()
    started = post_json(client, "simulations", {"kind": kind} | settings).json()
    address = client.post("/simulations/new/", {"kind": kind} | settings).url
    work_until_idle()
    document = client.get(f"/api/simulations/{started['id']}").json()
    assert expected.as_dict().items() <= document.items()
    assert expected.headline in text_of(client.get(address))


def test_a_new_game_is_played_and_told_by_its_own_rules(client):
    result = set_up_game("low-card", deck="2C AS 3D KH", rules={"cloth": "blue"}).play()
    assert result.winners == [1]
    assert narrate_round(result, 1) == "Player 1 takes 2 cards: 2♣ beats A♠."
    assert 'data-applies="low-card"' in client.get("/games/new/").text.partition("House rules")[2]


def test_a_game_with_no_kernel_is_not_simulated_as_another(client, command):
    refusal = "Low Card can be played, but not simulated."
    assert refusal in command("simulate", "low-card").err
    assert refusal in post_json(client, "simulations", {"kind": "low-card"}).json()["error"]
    assert refusal in text_of(client.post("/simulations/new/", {"kind": "low-card"}))


def test_a_rule_that_the_kernel_lacks_is_refused_by_name(monkeypatch):
    options = (*WarGame.rule_book.options, *LowCardGame.rule_book.options)
    monkeypatch.setattr(WarGame, "rule_book", RuleBook("War", options, fixed={TIES.name: "war"}))
    assert WarGame in GAME_KERNELS
    with pytest.raises(OptionError, match="War cannot be simulated with cloth blue"):
        simulate("war", 10, cloth="blue")


@pytest.mark.django_db
def test_a_game_with_no_kernel_has_no_chances(client):
    saved = post_json(client, "games", {"game": "low-card"}).json()
    assert "Chance to win" not in client.get(saved["url"]).text
    for address in (f"{saved['url']}chances", f"/api/games/{saved['id']}/chances"):
        refused = client.get(address)
        assert refused.status_code == 422
        assert "Low Card can be played, but not simulated." in refused.text
