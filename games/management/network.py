"""The server's socket, and the addresses that phones can reach it by."""

import errno
import ipaddress
import os
import socket

import ifaddr
from django.core.management.base import CommandError

from games.domain.wording import quoted

_BACKLOG = 1024


def listen(host: str, port: int) -> socket.socket:
    """Bind the port ourselves: waitress's way lets a second server take a busy one on Windows."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except (OSError, UnicodeError, TypeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            message = f"Port {port} is already in use. Stop what uses it, or use `serve --port N`."
        else:
            reason = os.strerror(number) if number and number > 0 else "there is no such host"
            message = f"Cannot listen on {quoted(host)}, port {port}: {reason}."
        raise CommandError(message) from error


def is_loopback(listener: socket.socket) -> bool:
    """Whether only this machine can reach the socket."""
    return ipaddress.ip_address(listener.getsockname()[0]).is_loopback


def addresses_of(listener: socket.socket) -> list[str]:
    """Give the site's URLs, the likeliest for a home or school network first."""
    host, port = listener.getsockname()[:2]
    hosts = [host]
    if ipaddress.ip_address(host).is_unspecified:
        own = [
            ip.ip
            for adapter in ifaddr.get_adapters()
            for ip in adapter.ips
            if isinstance(ip.ip, str)
        ]
        usable = [ip for ip in own if not ip.startswith(("127.", "169.254."))]
        hosts = sorted(usable, key=lambda ip: (not ip.startswith("192.168."), ip)) or ["127.0.0.1"]
    return [
        f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/" for host in hosts
    ]
