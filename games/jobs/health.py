"""Whether the site can do its work: the tables can be read, and waiting runs advance."""

from datetime import timedelta
from typing import Any

from django.apps import apps
from django.conf import settings
from django.db import DatabaseError, connection
from django.db.models import BinaryField, Max, Min
from django.utils import timezone

from games.models import Simulation

STALL_SECONDS = 30  # Beyond a lease. It leaves time for a kernel to compile.
MAX_BYTES_CHECKED_WHOLE = 16 * 1024 * 1024


def check_tables() -> None:
    """Raise a database error if a table is missing or damaged, at a cost that does not grow."""
    for model in apps.get_models():
        columns = [f.attname for f in model._meta.fields if not isinstance(f, BinaryField)]
        rows = model._default_manager.values_list(*columns)
        if rows.order_by("pk").first():
            rows.order_by("pk").last()
    if connection.vendor == "sqlite":
        size = _pragma("page_count") * _pragma("page_size")
        if size <= MAX_BYTES_CHECKED_WHOLE and (verdict := _pragma("quick_check(1)")) != "ok":
            raise DatabaseError(verdict)


def runs_are_stalled() -> bool:
    """Whether runs are waiting, and none of them has advanced for too long."""
    times = Simulation.objects.unfinished().aggregate(Min("created_at"), Max("counted_at"))
    patience = timedelta(seconds=STALL_SECONDS + settings.CARDSITE_LEASE_SECONDS)
    now = timezone.now()
    return bool(now - max(filter(None, times.values()), default=now) > patience)


def _pragma(name: str) -> Any:
    with connection.cursor() as cursor:
        cursor.execute(f"PRAGMA {name}")
        return cursor.fetchone()[0]
