"""Limits on writing: so many a minute, and so many runs unfinished."""

import math
import time

from django.conf import settings
from limits import RateLimitItemPerMinute, storage, strategies

from games.guards.clients import Client
from games.guards.refusals import TooManyError
from games.models import Simulation

RUN_RETRY_SECONDS = 30

limiter = strategies.MovingWindowRateLimiter(storage.MemoryStorage())


def count_write(client: Client) -> None:
    """Hold a client to the rate limit."""
    if not (client.address and settings.CARDSITE_RATE_LIMIT):
        return
    limit = RateLimitItemPerMinute(settings.CARDSITE_RATE_LIMIT)
    if not limiter.hit(limit, client.address):
        lifts_at = limiter.get_window_stats(limit, client.address).reset_time
        wait = max(1, math.ceil(lifts_at - time.time()))
        raise TooManyError(
            f"This address has made {limit.amount:,} changes in a minute, which is the limit. "
            f"Try again in {wait} s.",
            retry_after=wait,
        )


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
