"""The few database connections that a worker's threads share.

Django gives each thread a connection of its own, but these threads spend nearly all their time
counting, and a PostgreSQL server allows only a hundred connections by default.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from queue import LifoQueue

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper

MAX_CONNECTIONS = 6

_thread = threading.local()


class ConnectionPool(LifoQueue[BaseDatabaseWrapper]):
    """Connections that open on first use. The latest returned is lent first, so few ever do."""

    def __init__(self) -> None:
        super().__init__()
        for _ in range(MAX_CONNECTIONS):
            connection = connections.create_connection(DEFAULT_DB_ALIAS)
            connection.inc_thread_sharing()
            self.put(connection)

    def lend_to_this_thread(self) -> None:
        """Have `connected` borrow from this pool."""
        _thread.pool = self

    def close(self) -> None:
        """Close the connections that are not lent."""
        while not self.empty():
            self.get().close()


@contextmanager
def connected() -> Iterator[None]:
    """Borrow a connection for the block, in a worker's thread. Other threads keep their own."""
    pool = vars(_thread).pop("pool", None)  # So that an inner block does not borrow a second.
    if pool is None:
        yield
        return
    connections[DEFAULT_DB_ALIAS] = connection = pool.get()
    try:
        yield
    except BaseException:
        connection.close()  # It may be broken, and its next use opens a new one.
        raise
    finally:
        del connections[DEFAULT_DB_ALIAS]
        pool.put(connection)
        _thread.pool = pool
