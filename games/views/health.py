"""The health check, for a monitor or a load balancer."""

import logging

from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.jobs.health import check_tables, runs_are_stalled
from games.models import Heartbeat

logger = logging.getLogger(__name__)


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    """Say whether the database is sound, how many workers are alive, and whether runs advance."""
    try:
        check_tables()
        workers = Heartbeat.objects.alive().count()
        status = "no-worker" if not workers else "stalled" if runs_are_stalled() else "ok"
    except DatabaseError as error:
        logger.error("The health check cannot use the database: %s", error)
        return JsonResponse({"status": "down", "database": False, "workers": None}, status=503)
    return JsonResponse({"status": status, "database": True, "workers": workers})
