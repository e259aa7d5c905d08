"""The addresses that `serve` prints, and puts in its QR code."""

import socket
from unittest.mock import Mock

import ifaddr
import pytest

from games.management import network
from tests.support.processes import Site


def printed(monkeypatch, adapters, *, on_lan=True):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in adapters.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    listener = Mock(family=socket.AF_INET, getsockname=lambda: ("0.0.0.0", 80))
    addresses = network.addresses_of(listener, on_lan=on_lan)
    return [address.removeprefix("http://").removesuffix(":80/") for address in addresses]


@pytest.mark.parametrize(
    "virtual",
    [
        "docker0",
        "br-3f2a",
        "virbr0",
        "vboxnet0",
        "bridge100",
        "utun3",
        "tailscale0",
        "VirtualBox Host-Only Ethernet Adapter",
        "Hyper-V Virtual Ethernet Adapter",
        "TAP-Windows Adapter V9",
    ],
)
def test_a_virtual_adapter_is_left_out(monkeypatch, virtual):
    adapters = {
        "lo": "127.0.0.1",
        virtual: "192.168.56.7",
        "en0": "10.4.0.23",
        "en1": "169.254.1.2",
    }
    assert printed(monkeypatch, adapters) == ["10.4.0.23"]


def test_the_likeliest_address_is_first_and_there_is_always_one(monkeypatch):
    adapters = {"unheard-of0": "192.168.64.1", "eth0": "10.0.0.9", "wlan0": "192.168.1.20"}
    assert printed(monkeypatch, adapters) == ["192.168.1.20", "10.0.0.9", "192.168.64.1"]
    assert printed(monkeypatch, adapters, on_lan=False) == ["127.0.0.1"]
    assert printed(monkeypatch, {"Hyper-V Network Adapter": "10.0.0.9"}) == ["10.0.0.9"]
    assert printed(monkeypatch, {"lo": "127.0.0.1"}) == ["127.0.0.1"]


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="Needs IPv6.")
def test_listening_on_every_ipv6_address_takes_ipv4_too(processes):
    site = processes.serve("--host", "::", "--no-worker", CARDSITE_HOSTS="cards.example.org")
    assert site.url.startswith("http://[::1]:")
    by_ipv4 = Site(site.process, site.url.replace("[::1]", "127.0.0.1"))
    proxied = {"Host": "cards.example.org", "X_Forwarded_Proto": "https"}
    assert "Strict-Transport-Security" in by_ipv4.request("/", **proxied)[1]


def test_another_loopback_address_is_answered(processes):
    assert processes.serve("--host", "127.0.0.2", "--no-worker").request("/")[0] == 200
