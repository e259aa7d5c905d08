"""Bad input gives one clear line on standard error, and a failing status."""

import shlex

import pytest


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("compare", "Give the hands"),
        ("compare '2H 4D 6S 8C 1H' '3H 3D 7S 9C JH'", "1H"),
        ("compare '2H 4D \x1b[2J'", "x1b"),
        ("compare --file missing.txt", "missing.txt: No such file"),
        ("compare --file . --variant snap", "snap"),
        ("equity AhAs AKx", "Did you mean AKs"),
        ("equity AhAs AhKd", "AH"),
        ("play snap", "snap"),
        ("play war --ties keep", "ties"),
        ("play high-card --pickup seat-order", "pickup"),
        ("play war --players 53", "2 to 52"),
        ("play war --deck 'AS KD AS'", "AS"),
        ("play war --label 7B", "--save"),
        ("play war --colour red", "--colour"),
        ("simulate hands --trials 1.000", "1.000"),
        ("simulate war --trials 2e9", "1,000,000,000"),
        ("simulate hands --cards 7 --ace low", "ace"),
        ("simulate hands --threads 0", "threads"),
        ("serve --port 99999", "port"),
    ],
)
def test_a_mistake_is_named(command, line, cause):
    status, out, err = command(*shlex.split(line))
    assert (bool(status), out, err.count("\n")) == (True, "", 1)
    assert err.startswith("Error: ")
    assert cause in err
    assert "\x1b" not in err


@pytest.mark.parametrize(
    "setting", [{"CARDSITE_RATE_LIMIT": "many"}, {"DATABASE_URL": "mongo://u:hunter2@h/db"}]
)
def test_a_bad_setting_is_named(processes, setting):
    done = processes.run("play", "war", **setting)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert next(iter(setting)) in done.stderr
    assert "hunter2" not in done.stderr
