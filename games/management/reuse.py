"""While the site is busy, a request hands its database connection on to the next.

Opening one is a fifth of a page's cost. Django's `CONN_MAX_AGE` would keep one for each of the
server's hundreds of threads; this keeps a few, and none once the site falls idle.
"""

import threading
from collections.abc import Callable

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.http import HttpRequest
from django.http.response import HttpResponseBase

MAX_SPARE = 4


class ReusingConnections:
    """Wraps the function that answers requests."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self._get_response = get_response
        self._spare: list[BaseDatabaseWrapper] = []
        self._under_way = 0
        self._lock = threading.Lock()

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        """Answer with a borrowed connection. A streamed body opens one of its own."""
        connections[DEFAULT_DB_ALIAS] = connection = self._borrow()
        try:
            return self._get_response(request)
        finally:
            del connections[DEFAULT_DB_ALIAS]
            self._give_back(connection)

    def _borrow(self) -> BaseDatabaseWrapper:
        with self._lock:
            self._under_way += 1
            if self._spare:
                return self._spare.pop()
        connection = connections.create_connection(DEFAULT_DB_ALIAS)
        connection.inc_thread_sharing()
        return connection

    def _give_back(self, connection: BaseDatabaseWrapper) -> None:
        with self._lock:
            self._under_way -= 1
            self._spare.append(connection)
            # One that failed may mean a restarted server, which has broken the others too.
            kept = MAX_SPARE if self._under_way and not connection.errors_occurred else 0
            self._spare, surplus = self._spare[:kept], self._spare[kept:]
        for unwanted in surplus:
            unwanted.close()
