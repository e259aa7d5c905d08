"""Commands that Cardsite shows begin as the one that started it did."""

import html
import os
import re
import shlex
import sys
from pathlib import Path

import pytest

from cardsite import bootstrap
from tests.support.processes import CHECKOUT, Processes

PYTHON = Path(sys.executable).name
AS_INSTALLED = "from cardsite.__main__ import main; main()"


@pytest.mark.parametrize(
    ("start", "shown"),
    [(["-m", "cardsite"], f"{PYTHON} -m cardsite"), (["-c", AS_INSTALLED], "cardsite")],
)
def test_help_and_errors_name_the_program(tmp_path, start, shown):
    processes = Processes(tmp_path, [sys.executable, *start])
    processes.environment["PYTHONPATH"] = str(CHECKOUT)
    assert f"See `{shown} play --help`" in processes.run("play", "war", "--wat").stderr
    assert processes.run("play", "--help").stdout.startswith(f"usage: {shown} play")


def test_run_py_is_remembered_after_it_hands_over(monkeypatch, tmp_path):
    monkeypatch.setattr(os, "environ", os.environ.copy())
    monkeypatch.setattr(sys, "orig_argv", ["/usr/bin/python3", "run.py"])
    monkeypatch.setattr(bootstrap, "install", lambda *arguments: None)
    monkeypatch.setattr(bootstrap, "_hand_over", lambda command: 0)
    bootstrap.main(["play"])
    assert "`python3 run.py play --help`" in Processes(tmp_path).run("play", "war", "--wat").stderr


@pytest.mark.slow
def test_pages_show_commands_that_can_be_typed_as_they_stand(processes):
    site = processes.serve("--no-worker")
    run = site.api("simulations", {"kind": "high-card", "trials": 100, "seed": 1})
    page = site.request(f"/simulations/{run['id']}/")[2] + site.request("/", Host="a.test")[2]
    assert "<code>cardsite" not in page
    for arguments in ("worker", "serve --lan"):
        assert f"{PYTHON} manage.py {arguments}" in page
    python, script, *rest = shlex.split(
        html.unescape(re.search(r"<code>([^<]* simulate [^<]*)", page)[1])
    )
    assert (python, script) == (PYTHON, "manage.py")
    assert "100 games" in processes.run(*rest).stdout
