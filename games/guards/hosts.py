"""The site's names: those that `serve` answers to, and the one to give to other devices."""

import ipaddress
import socket
from typing import Any

from django.conf import settings
from django.core.handlers.wsgi import WSGIRequest
from django.http import HttpRequest
from django.http.request import split_domain_port

# Nobody can register a name under these, so no outside site can point one at this server.
_PRIVATE_SUFFIXES = (
    ".local",
    ".localdomain",
    ".localhost",
    ".lan",
    ".home",
    ".home.arpa",
    ".internal",
    ".test",
    ".example",
)


def names_loopback(request: HttpRequest) -> bool:
    """Whether the request's host means "this machine", and so nothing on any other."""
    name, _ = split_domain_port(request.META.get("HTTP_HOST", ""))
    try:
        return ipaddress.ip_address(name.strip("[]")).is_loopback
    except ValueError:
        return name == "localhost"


def public_address() -> str | None:
    """Give the site's address under the first of `CARDSITE_HOSTS`, if it has one."""
    hosts = [host.lower().lstrip(".") for host in settings.CARDSITE_HOSTS if host != "*"]
    return f"{'https' if settings.CARDSITE_TLS else 'http'}://{hosts[0]}" if hosts else None


def address_for_others(request: HttpRequest) -> str | None:
    """Give the site's address for other devices, or `None` if they cannot reach it."""
    if not names_loopback(request):
        return request.build_absolute_uri("/").rstrip("/")
    return request.lan_address if isinstance(request, LanRequest) else public_address()


class ServedRequest(WSGIRequest):
    """A request to `serve`, which may also name the address that it listens on."""

    def get_host(self) -> str:
        """Give the `Host` header, or raise `DisallowedHost`."""
        host = self.headers.get("Host", "")
        name, _ = split_domain_port(host)
        return host if name and self._is_ours(name) else super().get_host()

    def _is_ours(self, name: str) -> bool:
        return bool(name.strip("[]") == self.META["SERVER_NAME"])


class LanRequest(ServedRequest):
    """A request on the local network, which may use any name that a stranger cannot control."""

    def __init__(self, environ: dict[str, Any], lan_address: str | None) -> None:
        super().__init__(environ)
        self.lan_address = lan_address

    def _is_ours(self, name: str) -> bool:
        try:
            return bool(ipaddress.ip_address(name.strip("[]")))
        except ValueError:
            own_name = socket.gethostname().lower()
            return "." not in name or name.endswith(_PRIVATE_SUFFIXES) or name == own_name
