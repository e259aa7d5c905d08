"""A worker: huey's consumer on threads, with a heartbeat, inside any process."""

import itertools
import logging
import secrets
import threading
from contextlib import suppress
from typing import Self

from django.conf import settings
from django.db import DatabaseError, connection
from django.db.models.functions import Now
from huey.consumer import Consumer

from games.jobs.queue import huey, wake_worker
from games.models import Heartbeat, Simulation
from games.models.work import HEARTBEAT_SECONDS
from games.simulation.threads import available_cores
from games.simulation.warm_up import warm_up

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.05
LOOKS_A_BEAT = 10
SHUTDOWN_SECONDS = 3


class Worker:
    """Works on simulations for as long as its `with` block lasts."""

    def __init__(self, threads: int | None = None) -> None:
        self.threads = threads or settings.CARDSITE_WORKER_THREADS or available_cores()
        self._name = secrets.token_hex(8)
        self._heart = threading.Thread(target=self._beat, name="heartbeat", daemon=True)
        self._consumer = _EmbeddedConsumer(
            huey,
            workers=self.threads,
            periodic=False,
            initial_delay=POLL_SECONDS,
            max_delay=POLL_SECONDS,
            shutdown_timeout=SHUTDOWN_SECONDS,
        )

    def __enter__(self) -> Self:
        self._consumer.start()
        self._heart.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._consumer.stop(graceful=True)
        self._heart.join(SHUTDOWN_SECONDS)

    def _beat(self) -> None:
        """Show that this worker lives, and look for runs that other processes have queued."""
        mine = Heartbeat.objects.filter(worker=self._name)
        for turn in itertools.count():
            try:
                if turn % LOOKS_A_BEAT == 0 and not mine.update(seen_at=Now()):
                    Heartbeat.objects.exclude(pk__in=Heartbeat.objects.alive()).delete()
                    Heartbeat.objects.create(worker=self._name, seen_at=Now())
                if Simulation.objects.unfinished().exists():
                    wake_worker()
            except DatabaseError as error:
                logger.error("The worker cannot reach the database, and will retry: %s", error)
                connection.close()
                self._consumer.stop_flag.wait(HEARTBEAT_SECONDS)
            if self._consumer.stop_flag.wait(HEARTBEAT_SECONDS / LOOKS_A_BEAT):
                break
        with suppress(DatabaseError):
            mine.delete()
        connection.close()


def warm_up_in_background() -> None:
    """Compile or load the kernels while the process gets on with other things."""
    threading.Thread(target=warm_up, name="warm-up", daemon=True).start()


class _EmbeddedConsumer(Consumer):  # type: ignore[misc]
    def _set_signal_handlers(self) -> None:
        """Leave the signals to the command that embeds this."""
