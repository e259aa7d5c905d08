"""A real worker in this process, with faults put in its threads' way."""

import pytest
from django.db import InterfaceError

from games.jobs import queue, worker
from games.models import Simulation
from games.simulation import simulate
from tests.support.processes import wait_for
from tests.support.saved import queued_run

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.mark.parametrize(
    ("module", "step", "fault"),
    [
        (queue, "claim_chunk", InterfaceError),
        (queue, "claim_chunk", MemoryError),
        (queue, "claim_chunk", SystemExit),  # Which ends the thread.
        (worker, "wake_worker", RuntimeError),
    ],
)
def test_a_worker_survives_any_failure_in_a_thread(monkeypatch, kernels, module, step, fault):
    sound = getattr(module, step)

    def fail_once():
        monkeypatch.setattr(module, step, sound)
        raise fault

    monkeypatch.setattr(module, step, fail_once)
    monkeypatch.setattr(worker, "HEARTBEAT_SECONDS", 0.1)
    run = queued_run("hands", trials=1000, seed=1)
    queue.huey.flush()
    with worker.Worker(threads=1):
        wait_for(lambda: not Simulation.objects.unfinished().exists())
    run.refresh_from_db()
    assert getattr(module, step) is sound
    assert run.report().as_dict() == simulate("hands", 1000, seed=1).as_dict()
