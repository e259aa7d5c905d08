"""Running a simulation in the terminal: a progress bar, and Ctrl-C that keeps the counts."""

from collections.abc import Callable

from tqdm import tqdm

from games.domain.wording import counted, duration
from games.management.stopping import listening_for_stop
from games.simulation.plans import Plan
from games.simulation.report import Report, RunStatus
from games.simulation.runner import estimate_seconds, tallies_so_far
from games.simulation.tally import Tally

LONG_RUN_SECONDS = 5
INTERRUPTED = 130  # The shell's exit status for Ctrl-C.


def run_with_progress(plan: Plan, threads: int, note: Callable[[str], None]) -> Report:
    """Run a plan until it is done or interrupted."""
    seconds = estimate_seconds(plan, threads)
    tally = Tally()
    # With `disable=None` the bar shows only on a terminal.
    bar = tqdm(
        total=plan.trials,
        unit=f" {plan.unit}s",
        unit_scale=True,
        disable=None,
        leave=False,
        delay=0.3,
    )
    with listening_for_stop() as stop, bar:
        if seconds >= LONG_RUN_SECONDS:
            note(f"This will take {duration(seconds)}. Ctrl-C stops it and keeps the counts.")
        for tally in tallies_so_far(plan, threads):
            bar.update(tally.done - bar.n)
            if stop.made:
                break
    if tally.done == plan.trials:
        return Report(plan, tally)
    note(f"Stopped after {counted(tally.done, plan.unit)}.")
    return Report(plan, tally, RunStatus.CANCELLED)
