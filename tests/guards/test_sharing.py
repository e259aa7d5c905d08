"""A class that opens one replay together."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from games.guards import lanes
from games.guards.refusals import TooManyError
from games.guards.sharing import SharedWork
from tests.support.processes import wait_for

LONG_GAME = "game=war&players=8&seed=3820090416417665&pickup=seat-order&max_rounds=100000"


@pytest.mark.slow
def test_fifty_people_open_a_100_000_round_replay_at_once(processes):
    site = processes.serve("--no-worker")

    def watch(_):
        page = site.request(f"/games/watch/?{LONG_GAME}&round=100000")
        return page, site.request(f"/games/watch/rounds?{LONG_GAME}&start=99990")

    with ThreadPoolExecutor(50) as pool:
        for page, batch in pool.map(watch, range(50)):
            assert (page[0], batch[0]) == (200, 200)
            assert "Round 100,000 of 100,000" in page[2]
            assert json.loads(batch[2])["frames"][-1]["number"] == 100_000


@pytest.mark.parametrize("fails", [False, True])
def test_those_who_ask_together_share_one_piece_of_work(monkeypatch, fails):
    monkeypatch.setattr(lanes, "SHARERS", lanes.Lane("viewers", working=3, waiting=0))
    shared, may_finish, calls = SharedWork({}), threading.Event(), []

    def work():
        calls.append("worked")
        may_finish.wait()
        if fails:
            raise ValueError
        return "answer"

    with ThreadPoolExecutor(5) as pool:
        asked = [pool.submit(shared.get, "key", work) for _ in range(5)]
        [refused] = wait_for(lambda: [one for one in asked if one.done()])
        may_finish.set()
    assert isinstance(refused.exception(), TooManyError)
    asked.remove(refused)
    assert calls == ["worked"]
    if fails:
        assert all(isinstance(one.exception(), ValueError) for one in asked)
    else:
        assert [one.result() for one in asked] == ["answer"] * 4
    assert shared.get("key", lambda: "afresh") == ("afresh" if fails else "answer")
