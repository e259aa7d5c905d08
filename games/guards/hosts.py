"""Which host names can only mean a machine on the local network."""

import ipaddress
import socket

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


def is_local_name(host: str) -> bool:
    """Whether a host is an IP address, a bare machine name or a private one."""
    try:
        ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        own_name = socket.gethostname().lower()
        return "." not in host or host.endswith(_PRIVATE_SUFFIXES) or host == own_name
    return True
