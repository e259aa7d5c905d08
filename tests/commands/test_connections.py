"""`serve` on real sockets: crowds of idle connections, and bodies that are far too large."""

import socket
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from tests.support.processes import MANAGE, Processes

MEGABYTE = bytes(1024 * 1024)


def connect(site):
    # Far below the two minutes after which waitress drops an idle connection by itself.
    return closing(HTTPConnection(urlsplit(site.url).netloc, timeout=30))


def get(connection, path):
    connection.request("GET", path)
    response = connection.getresponse()
    response.read()
    return response.status


@pytest.mark.parametrize(
    ("limit", "crowd"),
    [
        ("-Sn 256", 300),
        pytest.param("-n 256", 300, marks=pytest.mark.slow),
        pytest.param("-Sn 256", 600, marks=pytest.mark.slow),
    ],
)
def test_a_page_loads_past_a_crowd_of_idle_connections(tmp_path, limit, crowd):
    limited = ["sh", "-c", f'ulimit {limit} && exec "$@"', "sh", *MANAGE]
    with Processes(tmp_path, limited) as processes, ExitStack() as held:
        site = processes.serve("--no-worker")
        address = urlsplit(site.url)
        for _ in range(crowd - 20):
            held.enter_context(socket.create_connection((address.hostname, address.port)))
        for _ in range(20):
            assert get(held.enter_context(connect(site)), "/static/icon.svg") == 200
        assert get(held.enter_context(connect(site)), "/games/") == 200
        assert "Traceback" not in site.process.log()


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Processes(tmp_path_factory.mktemp("site")) as processes:
        yield processes.serve("--no-worker")


@pytest.mark.parametrize(
    "headers", [{"Content-Length": 33 * len(MEGABYTE)}, {}], ids=["whole", "chunked"]
)
@pytest.mark.parametrize(("path", "message"), [("/files/", "over 10 MB"), ("/api/games", "64 KB")])
def test_a_body_of_33_mb_gets_the_size_message(site, headers, path, message):
    with connect(site) as connection:
        connection.request("POST", path, [MEGABYTE] * 33, headers)
        response = connection.getresponse()
        assert response.status == 413
        assert message in response.read().decode()
        assert get(connection, "/odds/") == 200


def test_a_client_that_asks_first_is_refused_before_it_sends(site):
    with connect(site) as connection:
        asking = {"Content-Length": 10**12, "Expect": "100-continue"}
        connection.request("POST", "/files/", headers=asking)
        response = connection.getresponse()
        assert (response.status, response.headers["Connection"]) == (413, "close")
