"""The installed package works from any folder, with its source gone. It is built from HEAD."""

import re
import shutil
import subprocess
import sys

import pytest

from cardsite.bootstrap import PIP_INSTALL
from tests.support.pages import page_addresses
from tests.support.processes import CHECKOUT, Processes

pytestmark = pytest.mark.slow


def run(*command):
    subprocess.run(command, check=True)


def from_a_wheel(clone):
    run(sys.executable, "-m", "build", "--outdir", clone / "dist", clone)
    return next(clone.glob("dist/*.whl"))


def from_git(clone):
    return f"git+{clone.as_uri()}"


def files_in(folder):
    return {path: path.stat().st_mtime for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("source", [from_a_wheel, from_git])
def test_it_serves_every_page_and_writes_nothing_in_itself(tmp_path, source):
    clone, venv = tmp_path / "clone", tmp_path / "venv"
    run("git", "clone", "--quiet", CHECKOUT, clone)
    run(sys.executable, "-m", "venv", venv)
    run(venv / "bin/python", *PIP_INSTALL, "-c", clone / "requirements.txt", source(clone))
    shutil.rmtree(clone)
    installed = files_in(venv)

    with Processes(tmp_path, [str(venv / "bin/cardsite")]) as processes:
        for name in ("PYTHONPATH", "CARDSITE_CACHE_DIR"):
            processes.environment.pop(name, None)
        site = processes.serve()
        pages = page_addresses(site) | {"docs": "/api/docs", "admin": "/admin/"}
        assets = set()
        for name, address in pages.items():
            status, _, text = site.request(address.removeprefix(site.url))
            assert status == (404 if name == "missing" else 200), name
            assets.update(re.findall(r'"(/static/[^"]+)"', text))
        assert len(assets) > 15
        assert {site.request(asset)[0] for asset in assets} == {200}
    assert files_in(venv) == installed
