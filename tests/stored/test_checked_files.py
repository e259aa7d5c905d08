"""A file's results, as the first release stored them, still open."""

import json
import zlib

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from tests.support.saved import csv_of, text_of

pytestmark = pytest.mark.django_db(transaction=True)

GOOD = ["Player 1", "Zoë wins", "AH KD | QS QC", "KH 7C 2D", "Pair | Pair", "Kings win.", "", ""]
BAD = [*[""] * 7, '"9X" is not a card.']
RESULTS = [[line, *(GOOD if line % 2 else BAD)] for line in range(1, 451)]


@pytest.fixture
def first_format():
    """Give a function that goes back to the first format and gives its model."""

    def go_back():
        apps = MigrationExecutor(connection).migrate([("games", "0001_initial")]).apps
        return apps.get_model("games", "CheckedFile")

    yield go_back
    call_command("migrate", verbosity=0)


def unpacked(file):
    return [json.loads(line) for line in zlib.decompress(file.packed_results).splitlines()]


def test_results_survive_the_migrations_both_ways(client, first_format):
    packed = zlib.compress("".join(f"{json.dumps(result)}\n" for result in RESULTS).encode())
    summary = {"tally": [["Zoë", 225]], "notes": ["A note."], "deals": 225, "errors": 225}
    stored = first_format().objects.create(variant="holdem", packed_results=packed, **summary)
    call_command("migrate", verbosity=0)

    address = f"/files/{stored.public_id}/"
    assert "225 showdowns judged; 225 lines could not be" in text_of(client.get(address))
    last_errors = client.get(address, {"errors": 1, "page": 2}).context["results"]
    assert [result.line for result in last_errors] == list(range(402, 451, 2))
    rows = csv_of(client.get(f"{address}results.csv"))
    assert [list(row.values())[:9] for row in rows] == [list(map(str, r)) for r in RESULTS]
    assert unpacked(first_format().objects.get()) == RESULTS
