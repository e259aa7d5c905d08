"""Limits on writing: so many a minute, and so many runs unfinished."""

import math
import threading
import time
from collections import deque

from django.conf import settings

from games.guards.clients import Client
from games.guards.refusals import TooManyError
from games.models import Simulation

WINDOW_SECONDS = 60
RUN_RETRY_SECONDS = 30


class WriteLog:
    """The times of each address's writes in the last minute, in this process."""

    def __init__(self) -> None:
        self._times: dict[str, deque[float]] = {}
        self._lock = threading.Lock()

    def record(self, address: str, limit: int, now: float) -> None:
        """Note one write, or refuse it if the address has had its share."""
        expired = now - WINDOW_SECONDS
        with self._lock:
            if address not in self._times:
                self._times = {key: old for key, old in self._times.items() if old[-1] > expired}
            times = self._times.setdefault(address, deque())
            while times and times[0] <= expired:
                times.popleft()
            if len(times) >= limit:
                wait = math.ceil(times[0] - expired)
                raise TooManyError(
                    f"This address has made {limit:,} changes in a minute, which is the limit. "
                    f"Try again in {wait} s.",
                    retry_after=wait,
                )
            times.append(now)


write_log = WriteLog()


def count_write(client: Client) -> None:
    """Hold a client to the rate limit."""
    if client.address and settings.CARDSITE_RATE_LIMIT:
        write_log.record(client.address, settings.CARDSITE_RATE_LIMIT, time.monotonic())


def check_room_for_a_run(client: Client) -> None:
    """Refuse a new simulation while too many are unfinished."""
    unfinished = Simulation.objects.unfinished()
    for runs, limit, whose in (
        (
            unfinished.filter(client=client.address_hash),
            settings.CARDSITE_RUNS_PER_CLIENT,
            "This address",
        ),
        (unfinished, settings.CARDSITE_RUNS_IN_ALL, "The site"),
    ):
        if runs.count() >= limit:
            raise TooManyError(
                f"{whose} has reached its limit of unfinished simulations ({limit:,}). "
                "Wait for one to end, or cancel one.",
                retry_after=RUN_RETRY_SECONDS,
            )
