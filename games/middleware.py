"""What every request passes through: proxy headers, the LAN host check, and refusals."""

import logging
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.http.request import split_domain_port
from django.urls import reverse

from games.forms.upload import MAX_BYTES, TOO_LARGE
from games.guards import quotas
from games.guards.clients import Client
from games.guards.hosts import is_local_name
from games.guards.refusals import RefusedError, TooLargeError
from games.models.game import ReplayMismatchError
from games.views.errors import error_response, refusal_response, wrong_method

logger = logging.getLogger(__name__)

Handler = Callable[[HttpRequest], HttpResponse]


def trust_proxy(get_response: Handler) -> Handler:
    """Believe the forwarded address and scheme only when a listed proxy sent them."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.META.get("REMOTE_ADDR") not in settings.CARDSITE_PROXIES:
            request.META.pop("HTTP_X_FORWARDED_PROTO", None)
        # The proxy appends the address that it saw; anything before that is the client's own word.
        elif address := request.META.get("HTTP_X_FORWARDED_FOR", "").rpartition(",")[2].strip():
            request.META["REMOTE_ADDR"] = address
        return get_response(request)

    return middleware


def check_lan_host(get_response: Handler) -> Handler:
    """On the local network, answer to any local name, but not to one that a stranger controls."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if settings.CARDSITE_LAN:
            host, _ = split_domain_port(request.get_host())
            if not is_local_name(host) and host not in settings.CARDSITE_HOSTS:
                raise DisallowedHost(f"{host!r} is not a local name; add it to CARDSITE_HOSTS.")
        return get_response(request)

    return middleware


class RefusalMiddleware:
    """Refuses oversized bodies unread, and turns expected failures into clear answers."""

    def __init__(self, get_response: Handler) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        """Check the declared size before anything parses the body."""
        declared = request.META.get("CONTENT_LENGTH") or ""
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        message = f"The request body is over the limit of {limit // 1024} KB."
        if request.path == reverse("check-file"):
            limit, message = limit + MAX_BYTES, TOO_LARGE
        if declared.isdecimal() and int(declared[:20]) > limit:
            return refusal_response(request, TooLargeError(message))
        response = self._get_response(request)
        if isinstance(response, HttpResponseNotAllowed):
            return wrong_method(request, allowed=response["Allow"])
        return response

    def process_view(self, request: HttpRequest, *view: object) -> HttpResponse | None:
        """Count a staff sign-in as a write, which slows the guessing of passwords."""
        if request.method == "POST" and request.path == reverse("admin:login"):
            try:
                quotas.count_write(Client.of_program(request))
            except RefusedError as refusal:
                return refusal_response(request, refusal)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        """Answer for a refusal, a game that does not replay, or a database that is down or full."""
        if isinstance(error, RefusedError):
            return refusal_response(request, error)
        if isinstance(error, ReplayMismatchError):
            logger.error("The game at %r does not replay: %s", request.path, error)
            message = f"This game does not match its stored outcome, so it is not shown. {error}"
            return error_response(request, 409, "This game cannot be replayed", message)
        if isinstance(error, OperationalError | InterfaceError):
            logger.error(
                "The database failed during %s %r: %s", request.method, request.path, error
            )
            full = any(sign in str(error).lower() for sign in ("is full", "no space", "disk i/o"))
            cause = (
                "The server's disk is full or failing" if full else "The database cannot be reached"
            )
            message = f"{cause}, so nothing was changed. Try again later."
            return error_response(
                request, 503, "Saved things are unavailable", message, {"Retry-After": "30"}
            )
        return None
