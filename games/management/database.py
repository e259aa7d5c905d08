"""Creating and migrating the database, for the commands that need it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from games.domain.names import read_label

_ADVISORY_LOCK = 0xCA2D517E


def prepare_database() -> None:
    """Apply any missing migrations. Processes that start together take turns."""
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
    """Keep other processes from preparing the database for the length of the block."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
            try:
                yield
            finally:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [_ADVISORY_LOCK])
        return
    from filelock import FileLock  # Late, since most runs of `play` save nothing.

    # Connecting switches a new file to WAL, which fails at once if another process is doing the
    # same, so the lock comes first. It dies with its process, and its file's content is ignored.
    with FileLock(f"{connection.settings_dict['NAME']}-lock"):
        yield
