"""`run.py`, in a copy of the checkout."""

import os
import runpy
import shutil
import signal
import subprocess
import sys

import pytest

from tests.support.processes import CHECKOUT, Processes, wait_for


@pytest.fixture
def copy(tmp_path):
    folder = tmp_path / "a folder with spaces"
    unneeded = shutil.ignore_patterns(".*", "__pycache__", "tests")
    shutil.copytree(CHECKOUT, folder, ignore=unneeded)
    return folder


def test_an_old_python_gets_one_line(monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 10, 4))
    monkeypatch.setattr(sys, "version", "3.10.4 (main)")
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or later; this is 3\.10\.4\.$"):
        runpy.run_path(str(CHECKOUT / "run.py"), run_name="__main__")


@pytest.mark.slow
def test_a_failed_install_says_so_without_a_traceback(copy):
    (copy / "requirements.txt").write_text("./no-such-folder\n")
    done = subprocess.run([sys.executable, copy / "run.py"], capture_output=True, text=True)
    assert done.returncode == 1
    assert "Setting up .venv failed" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.slow
def test_an_interrupted_install_is_repaired_and_then_not_repeated(copy, tmp_path):
    with Processes(tmp_path, [sys.executable, str(copy / "run.py")]) as processes:
        first = subprocess.Popen(processes.program, start_new_session=True)
        wait_for(lambda: list(copy.glob(".venv/lib/*/site-packages/sqlparse")), seconds=600)
        os.killpg(first.pid, signal.SIGKILL)
        first.wait()

        repaired = processes.run("play", "high-card", "--deck", "AS 2C")
        assert "Making .venv" in repaired.stderr
        assert repaired.stdout.startswith("Player 1 wins")

        site = processes.serve()
        assert site.request("/")[0] == 200
        site.process.terminate()
        assert site.process.wait() == 0
        assert "Installing" not in site.process.log()
