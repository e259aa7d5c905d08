"""Running a command in this process, as its command line would."""

import io
import sys
from typing import NamedTuple

import pytest
from django.core.management import load_command_class


class Printed(NamedTuple):
    """What a command left behind."""

    status: int
    out: str
    err: str


@pytest.fixture
def command(capsys, monkeypatch):
    """Give a function that runs a command."""

    def run(name, *arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin))))
        try:
            load_command_class("games", name).run_from_argv(["cardsite", name, *arguments])
        except SystemExit as stopped:
            return Printed(stopped.code, *capsys.readouterr())
        return Printed(0, *capsys.readouterr())

    return run
