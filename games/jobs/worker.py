"""A worker: huey's consumer on threads, with a heartbeat, inside any process."""

import logging
import secrets
import threading
from contextlib import suppress
from typing import Self

from django.conf import settings
from django.db import DatabaseError, connection
from django.db.models.functions import Now
from huey.consumer import Consumer
from huey.consumer import Worker as HueyWorker

from games.jobs.doorbell import doorbell, ring
from games.models import Heartbeat
from games.models.work import HEARTBEAT_SECONDS
from games.simulation.threads import available_cores
from games.simulation.warm_up import warm_up

logger = logging.getLogger(__name__)

POLL_SECONDS = 0.05
SHUTDOWN_SECONDS = 3


class Worker:
    """Works on simulations for as long as its `with` block lasts."""

    def __init__(self, threads: int | None = None) -> None:
        self.threads = threads or settings.CARDSITE_WORKER_THREADS or available_cores()
        self._name = secrets.token_hex(8)
        self._heart = threading.Thread(target=self._beat, name="heartbeat", daemon=True)
        self._consumer = _EmbeddedConsumer(
            doorbell().huey,
            workers=self.threads,
            periodic=False,
            shutdown_timeout=SHUTDOWN_SECONDS,
        )

    def __enter__(self) -> Self:
        ring()
        self._consumer.start()
        self._heart.start()
        return self

    def __exit__(self, *error: object) -> None:
        self._consumer.stop(graceful=True)
        self._heart.join(SHUTDOWN_SECONDS)

    def _beat(self) -> None:
        """Show that this worker lives, and ring, in case a ring was lost or a lease ran out."""
        mine = Heartbeat.objects.filter(worker=self._name)
        while not self._consumer.stop_flag.is_set():
            try:
                if not mine.update(seen_at=Now()):
                    Heartbeat.objects.exclude(pk__in=Heartbeat.objects.alive()).delete()
                    Heartbeat.objects.create(worker=self._name, seen_at=Now())
                ring()
            except DatabaseError as error:
                logger.error("The worker cannot reach the database, and will retry: %s", error)
                connection.close()
            self._consumer.stop_flag.wait(HEARTBEAT_SECONDS)
        with suppress(DatabaseError):
            mine.delete()
        connection.close()


def warm_up_in_background() -> None:
    """Compile or load the kernels while the process gets on with other things."""
    threading.Thread(target=warm_up, name="warm-up", daemon=True).start()


class _PatientWorker(HueyWorker):  # type: ignore[misc]
    """Waits out a broken queue, where huey would log a traceback twenty times a second."""

    def loop(self, now: None = None) -> None:
        try:
            task = self.huey.dequeue()
        except Exception as error:
            logger.error("The worker cannot read the queue, and will retry: %s", error)
            self.stop_flag.wait(HEARTBEAT_SECONDS)
            return
        if task is not None:
            self.huey.execute(task)
        elif not self.huey.storage.blocking:
            self.stop_flag.wait(POLL_SECONDS)

    def shutdown(self) -> None:
        connection.close()


class _EmbeddedConsumer(Consumer):  # type: ignore[misc]
    worker_class = _PatientWorker

    def _set_signal_handlers(self) -> None:
        """Leave the signals to the command that embeds this."""
