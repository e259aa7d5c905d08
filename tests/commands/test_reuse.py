"""Handing database connections from one request to the next."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from django.db import DatabaseError, connections

from games.management.reuse import ReusingConnections

pytestmark = pytest.mark.django_db(transaction=True)


def on_a_thread(answer, request):
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(answer, request).result()


def query(sql="SELECT 1"):
    with suppress(DatabaseError), connections["default"].cursor() as cursor:
        cursor.execute(sql)
    return connections["default"]


@pytest.mark.parametrize(("sql", "is_reused"), [("SELECT 1", True), ("nonsense", False)])
def test_a_sound_connection_is_handed_on_only_while_the_site_is_busy(sql, is_reused):
    answer = ReusingConnections(lambda request: request())

    def two_requests():
        return on_a_thread(answer, lambda: query(sql)), on_a_thread(answer, query)

    first, second = on_a_thread(answer, two_requests)
    assert (first is second) == is_reused
    assert on_a_thread(answer, query) not in (first, second)
