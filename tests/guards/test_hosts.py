"""Which names the site answers to: by default, on a local network, and behind a TLS proxy."""

import secrets

import pytest

from games.middleware.https import ProxyMiddleware


def status(site, host, path="/", **headers):
    return site.request(path, Host=host, **headers)[0]


def test_by_default_only_loopback_names_are_answered(processes):
    site = processes.serve("--no-worker")
    assert site.url.startswith("http://127.0.0.1:")
    assert [status(site, host) for host in ("localhost", "192.168.1.5", "cards.lan")] == [
        200,
        400,
        400,
    ]
    assert "serve --lan" in site.request("/", Host="cards.lan")[2]


@pytest.mark.slow
def test_on_the_local_network_any_local_name_is_answered_and_no_other(processes):
    site = processes.serve("--lan", "--host", "127.0.0.1", "--no-worker")
    for host in ("192.168.1.5:8000", "teachers-laptop", "teachers-laptop.local"):
        assert status(site, host) == 200
    assert status(site, "rebinding.example.org") == 400
    assert "nothing is encrypted" in site.process.log()
    assert "█" in site.process.log()


@pytest.mark.slow
def test_the_local_network_needs_no_tls_though_the_site_has_a_public_name(processes):
    site = processes.serve("--lan", "--host", "127.0.0.1", CARDSITE_HOSTS=".Example.ORG")
    assert [status(site, host) for host in ("example.org", "example.org.evil.com")] == [200, 400]
    code, headers, _ = site.request("/games/new/", Host="cards.example.org")
    assert code == 200
    assert "Secure" not in headers["Set-Cookie"]
    assert "Cross-Origin-Opener-Policy" not in headers


def test_plain_http_is_sent_to_https(client, settings):
    settings.CARDSITE_TLS = True
    response = client.get("/odds/?a=1")
    assert (response.status_code, response.url) == (301, "https://testserver/odds/?a=1")
    proxied = {"Host": "localhost", "X-Forwarded-For": "192.0.2.9"}
    assert client.get("/odds/", headers=proxied).status_code == 301
    assert client.get("/odds/", headers={"Host": "localhost"}).status_code == 200


@pytest.mark.slow
def test_behind_a_tls_proxy_the_site_passes_djangos_deployment_check(processes):
    key = secrets.token_urlsafe(50)
    deployed = {"CARDSITE_HOSTS": "cards.example.org", "CARDSITE_SECRET_KEY": key}
    check = processes.run("check", "--deploy", "--fail-level", "WARNING", **deployed)
    assert check.returncode == 0, check.stderr

    site = processes.serve("--no-worker", **deployed)
    proxied = {"Host": "cards.example.org", "X_Forwarded_Proto": "https"}
    _, headers, _ = site.request("/", **proxied)
    assert "max-age" in headers["Strict-Transport-Security"]
    assert "Secure" in headers["Set-Cookie"]
    game = site.api("games", {"game": "high-card"}, **proxied)
    assert game["url"].startswith("https://cards.example.org/games/")
    for host in ("127.0.0.1", "localhost:8000", "[::1]"):
        assert [status(site, host, path) for path in ("/health", "/")] == [200, 200]


def test_forwarded_headers_are_believed_only_from_a_listed_proxy(rf, settings):
    settings.CARDSITE_PROXIES = ["127.0.0.1"]
    headers = {"X-Forwarded-For": "198.51.100.1, 192.0.2.9", "X-Forwarded-Proto": "https"}
    seen = ProxyMiddleware(lambda request: (request.META["REMOTE_ADDR"], request.scheme))
    assert seen(rf.get("/", headers=headers)) == ("192.0.2.9", "https")
    assert seen(rf.get("/", headers=headers, REMOTE_ADDR="192.0.2.1")) == ("192.0.2.1", "http")
