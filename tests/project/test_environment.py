"""Settings from the environment: untidy values are read, and bad ones are named."""

import pytest

from tests.support.processes import Processes


def setting(folder, name, value):
    show = f"from django.conf import settings; print(settings.{name.replace('CARDSITE_S', 'S')})"
    done = Processes(folder).run("shell", "--verbosity=0", "-c", show, **{name: value})
    return (done.stdout + done.stderr).strip()


@pytest.mark.parametrize(
    ("name", "value", "expected"),
    [
        ("CARDSITE_TLS", " Yes ", "True"),
        ("CARDSITE_TLS", "ture", "Error: CARDSITE_TLS must be 1 or 0, not 'ture'."),
        ("CARDSITE_RATE_LIMIT", " ", "600"),
        (
            "CARDSITE_RATE_LIMIT",
            "-1",
            "Error: CARDSITE_RATE_LIMIT must be a whole number from 0 up, not '-1'.",
        ),
        ("CARDSITE_HOSTS", "a.test, b.test c.test,", "['a.test', 'b.test', 'c.test']"),
        ("CARDSITE_SECRET_KEY", "$HOME", "$HOME"),
    ],
)
def test_a_variable_is_read_or_refused(tmp_path, name, value, expected):
    assert setting(tmp_path, name, value) == expected
