"""HTTPS: which proxy is believed about it, and who may do without it."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponsePermanentRedirect
from django.utils.deprecation import MiddlewareMixin

from games.guards.hosts import LanRequest, names_loopback


class ProxyMiddleware(MiddlewareMixin):
    """Believes the forwarded address and scheme only when a listed proxy sent them."""

    def process_request(self, request: HttpRequest) -> None:
        """Correct the request's address and scheme."""
        if request.META.get("REMOTE_ADDR") not in settings.CARDSITE_PROXIES:
            request.META.pop("HTTP_X_FORWARDED_PROTO", None)
        # The proxy appends the address that it saw; anything before that is the client's own word.
        elif address := request.META.get("HTTP_X_FORWARDED_FOR", "").rpartition(",")[2].strip():
            request.META["REMOTE_ADDR"] = address


class HttpsMiddleware(MiddlewareMixin):
    """Insists on HTTPS under `CARDSITE_TLS`, from everyone who could have it."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        """Redirect plain HTTP."""
        exempt = request.is_secure() or request.path == "/health" or _has_no_tls(request)
        if exempt or not settings.CARDSITE_TLS:
            return None
        return HttpResponsePermanentRedirect(
            f"https://{request.get_host()}{request.get_full_path()}"
        )

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        """Leave out what browsers refuse, or complain of, without TLS."""
        if isinstance(request, LanRequest):
            del response["Cross-Origin-Opener-Policy"]
        if _has_no_tls(request):
            for cookie in response.cookies.values():
                cookie["secure"] = False
        return response


def _has_no_tls(request: HttpRequest) -> bool:
    """Whether a request came by the local network, or by loopback with no proxy between."""
    proxied = request.is_secure() or "HTTP_X_FORWARDED_FOR" in request.META
    return isinstance(request, LanRequest) or (names_loopback(request) and not proxied)
