"""Creating and migrating the database, for the commands that need it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from games.domain.names import read_label

_ADVISORY_LOCK = 0xCA2D517E
_MAX_WAIT_SECONDS = 120


def prepare_database() -> None:
    """Apply any missing migrations. Processes that start together take turns."""
    connection.ensure_connection()
    with _migration_lock():
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, interactive=False)


def prepare_to_save(options: dict[str, Any]) -> str:
    """Check `--label`, and for `--save` the database, before any work is done. Give the label."""
    label = read_label(options["label"])
    if options["save"]:
        prepare_database()
    elif label:
        raise CommandError("--label is stored with the result, so it needs --save.")
    return label


@contextmanager
def _migration_lock() -> Iterator[None]:
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
            try:
                yield
            finally:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [_ADVISORY_LOCK])
        return
    # An empty SQLite file is a lock that works on every system and dies with its process.
    path = f"{connection.settings_dict['NAME']}-lock"
    with (
        connection.wrap_database_errors,
        closing(sqlite3.connect(path, timeout=_MAX_WAIT_SECONDS)) as lock,
    ):
        lock.execute("BEGIN EXCLUSIVE")
        yield
