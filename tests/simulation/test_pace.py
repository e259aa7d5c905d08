"""Measuring a plan's pace, by which chunks are sized, on each system's clocks."""

from types import SimpleNamespace

import pytest

from games.simulation import runner
from games.simulation.kinds import read_plan

TRIALS_A_SECOND = 1_000_000
WINDOWS_TICK = 1 / 64


@pytest.mark.parametrize("system", ["win32", "linux"])
def test_a_coarse_or_a_stretched_clock_does_not_spoil_the_pace(monkeypatch, system):
    worked = WINDOWS_TICK - 1e-5  # The next tick comes during the first, tiny, pilot.

    def count(plan, start, stop):
        nonlocal worked
        worked += (stop - start) / TRIALS_A_SECOND

    clocks = {
        "win32": (lambda: worked // WINDOWS_TICK * WINDOWS_TICK, lambda: worked),
        "linux": (lambda: worked, lambda: 3 * worked),
    }
    thread_time, perf_counter = clocks[system]
    plan = read_plan("hands")
    monkeypatch.setattr(type(plan), "count", count)
    monkeypatch.setattr(runner, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(
        runner, "time", SimpleNamespace(thread_time=thread_time, perf_counter=perf_counter)
    )
    monkeypatch.setattr(runner, "_measure_pace", runner._measure_pace.__wrapped__)
    assert runner.pace(plan) == pytest.approx(TRIALS_A_SECOND)
