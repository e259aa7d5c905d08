"""The huey queue, whose one task means "there may be work: go and look"."""

import logging
import threading
from typing import Any

import huey
from django.db import DatabaseError, connection

from games.jobs.chunks import claim_chunk, count_chunk

logger = logging.getLogger(__name__)

MAX_PENDING = 4  # More rings than this would wake no more workers.


class Doorbell:
    """A queue that lives with the site's database. A lost ring only delays work until the next."""

    def __init__(self) -> None:
        options = {"name": "cardsite", "immediate": False, "results": False, "create_tables": False}
        if connection.vendor == "postgresql":
            parameters = connection.get_connection_params()
            self.huey = huey.PostgresHuey(connection=lambda: _connect(parameters), **options)
        else:
            # A file of its own keeps polling away from the site's write lock.
            filename = f"{connection.settings_dict['NAME']}-queue"
            self.huey = huey.SqliteHuey(filename=filename, fsync=False, **options)
        self._task = self.huey.task(name="work")(_answer)
        self._has_tables = False

    def ring(self) -> None:
        """Wake a worker. Never raises: the work is already safe in the database."""
        try:
            if not self._has_tables:
                self.huey.storage.initialize_schema()
                self._has_tables = True
            if self.huey.pending_count() < MAX_PENDING:
                self._task()
        except Exception as error:
            self._has_tables = False
            logger.warning("The queue cannot be reached; workers will retry: %s", error)


_doorbell: Doorbell | None = None
_lock = threading.Lock()


def doorbell() -> Doorbell:
    """Give this process's queue, made on first use so that start-up touches no database."""
    global _doorbell
    with _lock:
        _doorbell = _doorbell or Doorbell()
        return _doorbell


def ring() -> None:
    """Tell the workers that there may be work."""
    doorbell().ring()


def _answer() -> None:
    try:
        if chunk := claim_chunk():
            ring()  # There may be a chunk for another thread too.
            count_chunk(chunk)
            ring()
    except DatabaseError as error:
        logger.error("The worker cannot use the database, and will retry: %s", error)
        connection.close()


def _connect(parameters: dict[str, Any]) -> Any:
    import psycopg  # An optional dependency.

    return psycopg.connect(**parameters)
