"""Answers are compressed and can be revalidated, and no browser keeps an outdated file."""

import gzip
import re

import pytest

from games.presenters import card_art, sprite

pytestmark = pytest.mark.django_db

GZIP = {"Accept-Encoding": "gzip"}


def body(response):
    return b"".join(response) if response.streaming else response.content


@pytest.mark.parametrize(
    "path",
    [
        "/odds/",
        "/showdown/?hand1=AhKhQhJhTh",
        "/games/watch/game.json?game=war&seed=1",
        "/api/openapi.json",
        "/cards.svg",
        "/static/css/base.css",
    ],
)
def test_an_answer_is_compressed_and_not_sent_twice(client, path):
    plain, packed = client.get(path), client.get(path, headers=GZIP)
    assert gzip.decompress(body(packed)) == body(plain)
    assert "Accept-Encoding" in packed["Vary"]
    again = client.get(path, headers=GZIP | {"If-None-Match": packed["ETag"]})
    assert (again.status_code, body(again)) == (304, b"")


def test_the_only_secret_in_a_compressed_page_is_never_the_same_twice(client):
    pages = [gzip.decompress(client.get("/games/new/", headers=GZIP).content) for _ in range(2)]
    tokens = {re.search(rb'csrfmiddlewaretoken" value="(\w+)', page)[1] for page in pages}
    assert len(tokens) == 2
    assert client.cookies["csrftoken"].value.encode() not in b"".join(pages)


def test_a_file_is_kept_for_good_only_at_the_address_of_its_version(client):
    addresses = set(re.findall(r'"(/static/[^"]+|/cards.svg[^"#]*)', client.get("/odds/").text))
    assert len(addresses) > 5
    for address in addresses:
        path, _ = address.split("?v=")
        assert "immutable" in client.get(address)["Cache-Control"]
        for other in (path, f"{path}?v=older"):
            assert client.get(other)["Cache-Control"] == "no-cache"


def test_new_card_art_gets_a_new_address(monkeypatch):
    before = sprite.sprite_url()
    monkeypatch.setattr(card_art, "faces", list)
    monkeypatch.setattr(sprite, "sprite", sprite.sprite.__wrapped__)
    assert sprite.sprite_url.__wrapped__() != before
