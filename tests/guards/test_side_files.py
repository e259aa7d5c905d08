"""The database is the record, so no other file in the data folder can stop the site."""

import random
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.db import connection
from django.db.backends.sqlite3.base import DatabaseWrapper
from filelock import FileLock, Timeout

from games.management import database

SAVE = ("play", "high-card", "--save")


@pytest.mark.slow
def test_garbage_in_every_other_file_stops_nothing(processes):
    first = processes.serve()
    game = first.api("games", {"game": "high-card"})
    first.process.terminate()
    first.process.wait()
    data = processes.folder / "data"
    with closing(sqlite3.connect(data / "cardsite.sqlite3")) as file:
        file.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    names = {path.name for path in data.iterdir()} - {"cardsite.sqlite3"}
    for name in names | {f"cardsite.sqlite3-{end}" for end in ("queue", "lock", "wal", "shm")}:
        (data / name).write_bytes(random.Random(1).randbytes(8192))

    site = processes.serve()
    assert site.simulation_when(site.api("simulations", {"kind": "hands"}))["done"] == 10**6
    assert site.api(f"games/{game['id']}")["rounds"] == game["rounds"]
    assert len((data / "secret-key").read_text()) >= 50


@pytest.mark.slow
def test_first_starts_at_the_same_moment_all_succeed(processes):
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(lambda _: processes.run(*SAVE), range(3)))
    assert [(run.returncode, "Error" in run.stderr) for run in runs] == [(0, False)] * 3


def test_a_new_file_is_switched_to_wal_inside_the_lock(tmp_path, monkeypatch, django_db_blocker):
    path, locked = tmp_path / "new.sqlite3", []

    class Watched(DatabaseWrapper):
        def connect(self):
            try:
                FileLock(f"{path}-lock", timeout=0).acquire()
            except Timeout:
                locked.append(True)
            super().connect()

    watched = Watched(connection.settings_dict | {"NAME": str(path), "OPTIONS": {}})
    monkeypatch.setattr(database, "connection", watched)
    monkeypatch.setattr(database, "call_command", lambda *arguments, **options: None)
    with django_db_blocker.unblock(), closing(watched):
        database.prepare_database()
    assert locked == [True]
