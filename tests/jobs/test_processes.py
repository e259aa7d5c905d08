"""Real servers and workers, killed or cut off in the middle of a run."""

import os
import secrets
import time
from urllib.parse import urlsplit

import psycopg
import pytest

from games.simulation import simulate
from tests.support.processes import wait_for

LONG_RUN = {"kind": "war", "trials": 1_500_000, "seed": 5}
COUNTED = ("done", "outcomes", "round_stats", "war_stats", "examples")


@pytest.fixture(scope="module")
def undisturbed():
    return counts_of(simulate(**LONG_RUN).as_dict())


@pytest.fixture
def postgres_url():
    """Make an empty database on the server that DATABASE_URL names."""
    server = os.environ.get("DATABASE_URL")
    if not server:
        pytest.skip("Needs PostgreSQL: scripts/with-postgres.sh pytest -m postgres")
    name = f"cardsite_{secrets.token_hex(4)}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        yield urlsplit(server)._replace(path=f"/{name}").geturl()
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


def counts_of(document):
    return {name: document[name] for name in COUNTED}


@pytest.mark.slow
def test_a_killed_server_goes_on_at_its_next_start(processes, undisturbed):
    site = processes.serve(CARDSITE_LEASE_SECONDS="1")
    game = site.api("games", {"game": "high-card", "seed": 3})
    run = site.api("simulations", LONG_RUN)
    site.simulation_when(run, lambda run: run["done"] > 0)
    site.process.kill()
    site.process.wait()

    idle = processes.serve("--no-worker")
    assert idle.api(f"simulations/{run['id']}")["status"] == "running"
    assert "No worker is running" in wait_for(lambda: waiting_page(idle, run))

    site = processes.serve(CARDSITE_LEASE_SECONDS="1")
    assert counts_of(site.simulation_when(run)) == undisturbed
    assert site.api(f"games/{game['id']}")["rounds"] == game["rounds"]


def waiting_page(site, run):
    page = site.request(f"/simulations/{run['id']}/")[2]
    return "No worker" in page and page


@pytest.mark.postgres
def test_two_workers_on_postgres_end_as_one_does_though_one_is_killed(
    processes, postgres_url, undisturbed, tmp_path
):
    def machine(name):
        return {
            "DATABASE_URL": postgres_url,
            "CARDSITE_SECRET_KEY": "shared by every process",
            "CARDSITE_LEASE_SECONDS": "1",
            "CARDSITE_DATA_DIR": str(tmp_path / name),
        }

    site = processes.serve("--no-worker", **machine("web"))
    doomed, survivor = (
        processes.start("worker", "--threads", "1", until="Ctrl-C", **machine(name))
        for name in ("first", "second")
    )
    wait_for(lambda: '"workers": 2' in site.request("/health")[2])
    run = site.api("simulations", LONG_RUN)
    midway = site.simulation_when(run, lambda run: run["done"] > LONG_RUN["trials"] / 4)
    doomed.kill()
    assert midway["status"] == "running"
    assert counts_of(site.simulation_when(run)) == undisturbed

    survivor.terminate()
    assert survivor.wait() == 0
    assert "ERROR" not in survivor.log() + site.process.log()
    assert not [name for name in ("web", "first", "second") if (tmp_path / name).exists()]


@pytest.mark.slow
def test_a_run_outlasts_a_database_that_stops_for_six_seconds(own_postgres, processes, undisturbed):
    site = processes.serve(DATABASE_URL=own_postgres.url, CARDSITE_LEASE_SECONDS="2")
    run = site.api("simulations", LONG_RUN)
    assert site.simulation_when(run, lambda run: run["done"])["status"] == "running"
    own_postgres.stop()
    assert site.request("/health")[0] == 503
    time.sleep(6)
    own_postgres.start()
    assert counts_of(site.simulation_when(run)) == undisturbed
    assert '"status": "ok"' in site.request("/health")[2]
    assert "Traceback" not in site.process.log()


@pytest.mark.slow
def test_32_threads_hold_eight_connections_at_most_busy_or_idle(own_postgres, processes):
    site = processes.serve("--no-worker", DATABASE_URL=own_postgres.url)
    named = {"DATABASE_URL": own_postgres.url, "PGAPPNAME": "worker"}
    processes.start("worker", "--threads", "32", until="Ctrl-C", **named)
    count = "SELECT count(*) FROM pg_stat_activity WHERE application_name = 'worker'"
    held = []

    def is_done(run):
        held.append(own_postgres.value(count))
        return run["status"] == "done"

    site.simulation_when(site.api("simulations", {"kind": "hands", "trials": "3e9"}), is_done)
    assert 2 < max(held) <= 8
