"""The installed package works from any folder, with its source gone. It is built from HEAD."""

import re
import shutil
import subprocess
import sys

import pytest

from cardsite.bootstrap import PIP_INSTALL
from tests.support.pages import page_addresses
from tests.support.processes import CHECKOUT, RELEASE_COMMIT, Processes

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


def test_the_release_is_upgraded_from_git_with_its_database_and_so_is_each_commit(tmp_path):
    clone, venv = tmp_path / "clone", tmp_path / "venv"
    git = ("git", "-C", clone, "-c", "user.name=Test", "-c", "user.email=test@example.org")
    run("git", "clone", "--quiet", CHECKOUT, clone)
    run(*git, "branch", "latest")
    run(sys.executable, "-m", "venv", venv)

    def install(commit):
        run(*git, "checkout", "--quiet", "-B", "published", commit)
        pins = ("-c", clone / "requirements.txt")
        run(venv / "bin/python", *PIP_INSTALL, "--upgrade", *pins, from_git(clone))

    with Processes(tmp_path, [str(venv / "bin/cardsite")]) as processes:
        processes.environment.pop("PYTHONPATH", None)
        install(RELEASE_COMMIT)
        old = processes.serve()
        game = old.api("games", {"game": "war", "seed": 42, "label": "kept"})
        report = old.simulation_when(old.api("simulations", {"kind": "hands", "seed": 1}))
        old.process.terminate()
        old.process.wait()
        idle = processes.serve("--no-worker")
        waiting = idle.api("simulations", {"kind": "hands", "seed": 1})
        idle.process.terminate()
        idle.process.wait()

        install("latest")
        assert processes.run("backup", "only-in-the-new-version.sqlite3").returncode == 0
        new = processes.serve()
        for path, before in (("games", game), ("simulations", report)):
            after = new.api(f"{path}/{before['id']}")
            kept = before.keys() - {"key", "url"}
            assert {name: after[name] for name in kept} == {name: before[name] for name in kept}
        assert new.simulation_when(waiting)["outcomes"] == report["outcomes"]
        owner = {"Authorization": f"Bearer {game['key']}"}
        assert new.request(f"/api/games/{game['id']}", method="DELETE", **owner)[0] == 204

        (clone / "static" / "next.txt").write_text("The next commit.")
        run(*git, "add", "static")
        run(*git, "commit", "--quiet", "--message", "Add a file")
        install("HEAD")
        assert processes.serve("--no-worker").request("/static/next.txt")[0] == 200
