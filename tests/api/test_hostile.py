"""No input gives a 500, and every answer keeps to the OpenAPI description."""

import json
from urllib.parse import urlencode

import pytest
import schemathesis
from django.core import signals
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode, checks

pytestmark = pytest.mark.django_db

NASTY_TEXT = ["", " ", "\0", "a\0b", "\ud800", "\u202e", "²", "٣", "9" * 400, "1e999", "nan", "-1"]
NASTY_VALUES = [
    *NASTY_TEXT,
    *(None, True, -1, 0, 2**64, 10**400, 1.5, 1e308, float("nan"), float("inf"), [], {}),
    *([None], [[]], [{}], [1, 2], ["\ud800", "\0"], [["AH", 5]], {"\ud800": "\0"}, {"ace": []}),
]
BODIES = {
    "showdowns": {"hands": ["AhKd", "QsQc"], "variant": "holdem", "board": "2c7dJh", "names": []},
    "equity": {"hands": ["AhKd", "random"], "dead": "", "trials": 9, "seed": 1, "board": "2c7dJh"},
    "games": dict.fromkeys(["players", "seed", "deck", "piles", "rules", "label"])
    | {"game": "high-card", "save": True},
    "simulations": dict.fromkeys(["trials", "seed", "players", "cards", "rules", "label"])
    | {"kind": "hands"},
}
FORMS = {
    "/games/new/": ("game=war", "game players names seed label deck piles down max_rounds"),
    "/games/watch/": ("game=high-card", "game players names seed deck piles ties round"),
    "/simulations/new/": ("kind=hands", "kind trials seed label cards ace"),
    "/showdown/": (
        "variant=holdem&hand1=AhKd&hand2=QsQc&board=2c7dJh",
        "variant hand1 name1 board dead seed edit",
    ),
    "/showdown/read": ("", "text variant"),
    "/games/": ("", "game outcome players label mine before after"),
}


@pytest.mark.parametrize("path", BODIES)
def test_any_value_in_any_field_is_taken_or_refused_clearly(client, path):
    for field in BODIES[path]:
        for value in NASTY_VALUES:
            body = json.dumps(BODIES[path] | {field: value})
            response = client.post(f"/api/{path}", body, "application/json")
            assert response.status_code in (200, 201, 400, 422), body
            assert response.status_code < 400 or response.json()["error"].encode()


@pytest.mark.parametrize("path", FORMS)
@pytest.mark.slow
def test_any_text_in_any_form_field_gives_a_page(client, path):
    base, fields = FORMS[path]
    for field in fields.split():
        for text in NASTY_TEXT:
            query = f"{base}&{urlencode({field: text}, errors='surrogatepass')}"
            assert client.get(f"{path}?{query}").status_code in (200, 302, 400), query
            if path.endswith("new/"):
                posted = client.post(path, query, "application/x-www-form-urlencoded")
                assert posted.status_code in (200, 302), query


@pytest.fixture
def described_api():
    # As with Django's own test client, a request must not close the test's connection.
    for signal in (signals.request_started, signals.request_finished):
        signal.disconnect(close_old_connections)
    yield schemathesis.openapi.from_wsgi("/api/openapi.json", get_wsgi_application())
    for signal in (signals.request_started, signals.request_finished):
        signal.connect(close_old_connections)


def test_generated_requests_get_described_answers(described_api):
    checks.load_all_checks()
    names = ["not_a_server_error", "status_code_conformance", "response_schema_conformance"]
    operations = [found.ok() for found in described_api.get_all_operations()]
    assert len(operations) == 14

    def exercise(case):
        # Without a socket, schemathesis asks for gzip and then does not unpack it.
        response = case.call(headers={"Accept-Encoding": "identity"})
        assert "Traceback" not in response.text
        if response.status_code != 405:
            case.validate_response(response, checks=checks.CHECKS.get_by_names(names))

    for operation in operations:
        modes = list(GenerationMode) if operation.body else [GenerationMode.POSITIVE]
        cases = st.one_of([operation.as_strategy(generation_mode=mode) for mode in modes])
        settings(max_examples=30)(given(cases)(exercise))()
