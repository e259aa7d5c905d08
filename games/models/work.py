"""The workers' bookkeeping. Times come from the database, so machines' clocks may differ."""

from datetime import timedelta
from typing import Self

from django.db import models
from django.db.models.functions import Now

from games.models.simulation import Simulation

HEARTBEAT_SECONDS = 2
SILENCE_SECONDS = 8


class ChunkQuerySet(models.QuerySet["Chunk"]):
    """Chunks of simulations."""

    def uncounted(self) -> Self:
        """Keep those whose counts are not in yet."""
        return self.filter(tally__isnull=True)

    def abandoned(self) -> Self:
        """Keep those that a worker took and did not finish in time."""
        return self.uncounted().filter(leased_until__lte=Now())


class Chunk(models.Model):
    """A range of a run's trials. It lives from its first claim until it is folded into the run."""

    run = models.ForeignKey(Simulation, models.CASCADE, related_name="chunks")
    start = models.BigIntegerField()
    stop = models.BigIntegerField()
    attempts = models.PositiveSmallIntegerField(default=1)
    leased_until = models.DateTimeField()
    tally = models.JSONField(null=True)
    error = models.TextField(blank=True)

    objects = ChunkQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["run", "start"], name="one_chunk_a_start")]

    def __str__(self) -> str:
        return f"trials {self.start:,} to {self.stop:,}"


class HeartbeatQuerySet(models.QuerySet["Heartbeat"]):
    """Workers' heartbeats."""

    def alive(self) -> Self:
        """Keep those heard from lately."""
        return self.filter(seen_at__gt=Now() - timedelta(seconds=SILENCE_SECONDS))


class Heartbeat(models.Model):
    """When a worker process last showed that it is alive."""

    worker = models.CharField(max_length=32, unique=True)
    seen_at = models.DateTimeField()

    objects = HeartbeatQuerySet.as_manager()

    def __str__(self) -> str:
        return self.worker
