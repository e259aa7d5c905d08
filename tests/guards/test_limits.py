"""Rates, quotas and lanes refuse quickly and clearly, and lose nothing."""

import threading
import time
from contextlib import ExitStack

import pytest

from cardsite.settings import CARDSITE_RATE_LIMIT
from games.guards import lanes, quotas
from games.guards.clients import Client
from games.guards.refusals import TooManyError
from games.models import Game
from tests.support.processes import wait_for
from tests.support.saved import post_json, saved_game, text_of, work_until_idle

pytestmark = pytest.mark.django_db

GAME, RUN = {"game": "high-card"}, {"kind": "hands", "trials": 10}


@pytest.fixture
def two_writes_a_minute(settings):
    settings.CARDSITE_RATE_LIMIT = 2
    quotas.limiter.storage.reset()


def test_forms_and_the_api_share_one_rate_limit(client, two_writes_a_minute):
    client.post("/games/new/", GAME)
    post_json(client, "simulations", RUN)
    by_api = post_json(client, "games", GAME)
    by_form = client.post("/games/new/", GAME | {"label": "typed with care"})
    for refused in (by_api, by_form):
        assert refused.status_code == 429
        assert 1 <= int(refused["Retry-After"]) <= 60
    assert 'value="typed with care"' in by_form.text
    assert Game.objects.count() == 1
    assert client.get("/games/").status_code == 200
    assert client.post("/games/new/", GAME, REMOTE_ADDR="192.0.2.7").status_code == 302


def test_guessing_staff_passwords_is_rate_limited(client, two_writes_a_minute):
    guess = {"username": "teacher", "password": "guess"}
    assert [client.post("/admin/login/", guess).status_code for _ in range(3)] == [200, 200, 429]


def test_the_rate_limit_lifts_after_a_minute(two_writes_a_minute, monkeypatch):
    def write_at(second):
        monkeypatch.setattr(time, "time", lambda: second)
        quotas.count_write(Client("192.0.2.1"))

    write_at(100)
    write_at(130)
    with pytest.raises(TooManyError) as refusal:
        write_at(145)
    assert refusal.value.retry_after == 15
    write_at(161)


def test_a_class_of_forty_behind_one_address_is_not_refused(client, settings):
    settings.CARDSITE_RATE_LIMIT = CARDSITE_RATE_LIMIT
    quotas.limiter.storage.reset()
    writes = [("games", GAME)] * 3 + [("simulations", RUN)] * 3
    assert {post_json(client, *write).status_code for write in writes * 40} == {201}


def test_unfinished_runs_are_limited_for_one_client_and_in_all(client, settings):
    settings.CARDSITE_RUNS_PER_CLIENT, settings.CARDSITE_RUNS_IN_ALL = 1, 2

    def start(address):
        return client.post("/simulations/new/", RUN, REMOTE_ADDR=address)

    assert start("192.0.2.1").status_code == 302
    assert "This address has reached its limit" in text_of(start("192.0.2.1"))
    assert start("192.0.2.2").status_code == 302
    assert "The site has reached its limit" in text_of(start("192.0.2.3"))
    work_until_idle()
    assert start("192.0.2.1").status_code == 302


def test_a_lane_makes_some_wait_and_refuses_the_rest():
    lane, served = lanes.Lane("odds", working=1, waiting=1), []

    def ask():
        try:
            with lane.turn():
                served.append("served")
        except TooManyError:
            served.append("refused")

    others = [threading.Thread(target=ask) for _ in range(2)]
    with lane.turn():
        for other in others:
            other.start()
        assert wait_for(lambda: served) == ["refused"]
    for other in others:
        other.join()
    assert served == ["refused", "served"]


def test_full_lanes_refuse_costly_reads_and_nothing_else(client, monkeypatch):
    rules = {"pickup": "seat-order", "max_rounds": 10_001}
    long_game = saved_game(players=8, seed=3820090416417665, rules=rules)
    short_game = saved_game(rules={"max_rounds": 100_000})
    with ExitStack() as held:
        for name in ("KERNELS", "LONG_GAMES"):
            monkeypatch.setattr(lanes, name, lanes.Lane("work", working=1, waiting=0))
            held.enter_context(getattr(lanes, name).turn())
        assert post_json(client, "equity", {"hands": ["AhAs", "KdKc"]}).status_code == 429
        assert client.get(long_game.get_absolute_url())["Retry-After"] == "5"
        assert client.get(short_game.get_absolute_url()).status_code == 200
        assert client.get(f"/api/games/{short_game.public_id}").status_code == 200
        assert client.get("/showdown/", {"hand1": "AH KH QH JH TH"}).status_code == 200
