"""Migrations that reshape stored rows can be undone without loss."""

import json

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from tests.stored.test_dumps import load_at_its_migration
from tests.support.dumps import DUMPS


@pytest.mark.django_db(transaction=True)
def test_released_simulations_survive_migrating_there_and_back():
    dump = (DUMPS / "0001_initial.jsonl").read_text("utf-8").splitlines()
    lines = [line for line in map(json.loads, dump) if line["model"] == "Simulation"]
    load_at_its_migration("0001_initial", lines)
    columns = ("public_id", "players", "cards", "rules")
    try:
        apps = MigrationExecutor(connection).migrate([("games", "0001_initial")]).apps
        found = list(apps.get_model("games", "Simulation").objects.order_by("id").values(*columns))
    finally:
        call_command("migrate", verbosity=0)
    assert found == [{name: line["row"][name] for name in columns} for line in lines]
