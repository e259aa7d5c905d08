"""`/health` tells the truth about workers, waiting runs and the database's file."""

import json
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from django.db import connection
from django.db.models.functions import Now
from django.utils import timezone

from games.jobs.chunks import claim_chunk
from games.models import Heartbeat, Simulation
from tests.support.saved import queued_run


@pytest.mark.django_db
def test_health_counts_the_living_workers(client):
    assert client.get("/health").json() == {"status": "no-worker", "database": True, "workers": 0}
    Heartbeat.objects.create(worker="one", seen_at=Now())
    assert client.get("/health").json() == {"status": "ok", "database": True, "workers": 1}


@pytest.mark.django_db
def test_runs_that_nothing_advances_are_stalled_though_a_worker_lives(client):
    def status():
        return client.get("/health").json()["status"]

    Heartbeat.objects.create(worker="one", seen_at=Now() + timedelta(minutes=5))
    a_minute_ago = timezone.now() - timedelta(minutes=1)
    queued_run()
    assert status() == "ok"
    Simulation.objects.update(created_at=a_minute_ago)
    assert status() == "stalled"
    claim_chunk()
    assert status() == "ok"
    Simulation.objects.update(counted_at=a_minute_ago)
    queued_run()  # A newcomer does not hide the wait.
    assert status() == "stalled"


@pytest.mark.django_db
@pytest.mark.parametrize("table", ["games_game", "games_chunk", "auth_user"])
def test_a_missing_table_is_down(client, table):
    with connection.cursor() as cursor:
        cursor.execute(f"ALTER TABLE {table} RENAME TO gone")
    assert client.get("/health").status_code == 503


@pytest.mark.slow
def test_a_damaged_page_of_the_database_is_down_and_pages_say_so(processes):
    site = processes.serve("--no-worker")
    games = [site.api("games", {"game": "high-card", "label": f"game {n}"}) for n in range(40)]
    path = processes.folder / "data" / "cardsite.sqlite3"
    site.process.terminate()
    site.process.wait()
    with closing(sqlite3.connect(path)) as database:
        [(size,)] = database.execute("PRAGMA page_size")
    content = bytearray(path.read_bytes())
    middle = content.rindex(b"game 20game 20") // size * size  # The label, then its key.
    content[middle : middle + size] = b"\xff" * size
    path.write_bytes(content)

    site = processes.serve("--no-worker")
    status, _, text = site.request("/health")
    assert (status, json.loads(text)["status"]) == (503, "down")
    status, _, text = site.request(f"/games/{games[20]['id']}/")
    assert (status, "The database is damaged" in text) == (503, True)
