"""Costly work that many ask for at once is done once, and kept."""

import threading
from collections.abc import Callable, Hashable, MutableMapping
from concurrent.futures import Future
from typing import Generic, TypeVar

from games.guards import lanes

Answer = TypeVar("Answer")


class SharedWork(Generic[Answer]):
    """A cache whose first caller for a key does the work, while later ones wait for the answer.

    Those wait in a lane, which cachetools's own `condition` cannot do, and so could take every
    server thread.
    """

    def __init__(self, kept: MutableMapping[Hashable, Answer]) -> None:
        self._kept = kept
        self._under_way: dict[Hashable, Future[Answer]] = {}
        self._lock = threading.Lock()

    def get(self, key: Hashable, work: Callable[[], Answer]) -> Answer:
        """Give the answer for a key. A failure reaches all who waited, and is not kept."""
        mine = Future[Answer]()
        with self._lock:
            if key in self._kept:
                return self._kept[key]
            first = self._under_way.setdefault(key, mine)
        if first is not mine:
            with lanes.SHARERS.turn():
                return first.result()
        try:
            answer = work()
            with self._lock:
                self._kept[key] = answer
            mine.set_result(answer)
            return answer
        except BaseException as error:
            mine.set_exception(error)
            raise
        finally:
            with self._lock:
                del self._under_way[key]
