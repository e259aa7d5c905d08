"""Running a plan's trials, and measuring how fast they go."""

import time
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial, reduce
from itertools import accumulate, pairwise

from games.simulation.plans import DEFAULT_TRIALS, HANDS, Plan
from games.simulation.report import Report
from games.simulation.tally import CHECKPOINTS, Tally
from games.simulation.threads import available_cores, map_ranges, read_threads

# Short enough that a new run, a cancel or Ctrl-C never waits long; long enough that the
# bookkeeping between chunks costs a few per cent.
CHUNK_SECONDS = 0.3
PILOT_SECONDS = 0.01
GAMES_AT_ONCE = 2**17  # The game kernels return a column for each game.


def simulate(
    kind: str,
    trials: int | str = DEFAULT_TRIALS,
    seed: int | str | None = None,
    *,
    players: int | None = None,
    cards: int | None = None,
    threads: int | None = None,
    **rules: object,
) -> Report:
    """Simulate "hands", "high-card" or "war". The counts do not depend on `threads`."""
    plan = Plan.read(kind, trials=trials, seed=seed, players=players, cards=cards, rules=rules)
    return Report(plan, reduce(Tally.then, _chunks(plan, read_threads(threads))))


def tallies_so_far(plan: Plan, threads: int) -> Iterator[Tally]:
    """Run a plan, giving the total after each chunk. Stopping early leaves a valid prefix."""
    return accumulate(_chunks(plan, threads), Tally.then)


def count_trials(plan: Plan, start: int, stop: int) -> Tally:
    """Tally the trials from `start` up to `stop`, noting the checkpoints among them."""
    from games.simulation.kernels import calls

    cuts = {start, stop, *(point for point in CHECKPOINTS if start < point < stop)}
    if plan.kind != HANDS:
        cuts.update(range(start, stop, GAMES_AT_ONCE))
    tally = Tally()
    for first, last in pairwise(sorted(cuts)):
        part = calls.tally_trials(plan, first, last)
        tally = tally.then(
            replace(part, checkpoints=[part.counts]) if last in CHECKPOINTS else part
        )
    return tally


def pace(plan: Plan) -> float:
    """Measure the trials that one thread does in a second. The first call loads the kernel."""
    return _measure_pace(plan.kind, plan.players, plan.cards, tuple(plan.rules.items()))


def estimate_seconds(plan: Plan, threads: int) -> float:
    """Estimate how long a plan takes on this machine, from a brief trial run."""
    return plan.trials / pace(plan) / min(threads, available_cores())


def chunk_size(plan: Plan) -> int:
    """Give the number of trials that takes one thread about `CHUNK_SECONDS`."""
    return max(1, round(pace(plan) * CHUNK_SECONDS))


def _chunks(plan: Plan, threads: int) -> Iterator[Tally]:
    return map_ranges(partial(count_trials, plan), plan.trials, chunk_size(plan), threads)


@lru_cache(maxsize=512)
def _measure_pace(
    kind: str, players: int | None, cards: int | None, rules: tuple[tuple[str, object], ...]
) -> float:
    from games.simulation.kernels import calls

    plan = Plan(kind, trials=1, seed=0, players=players, cards=cards, rules=dict(rules))
    calls.tally_trials(plan, 0, 1)
    trials = 16
    while True:
        started = time.thread_time()  # Not the clock, which other threads' work would stretch.
        calls.tally_trials(plan, 0, trials)
        spent = time.thread_time() - started
        if spent >= PILOT_SECONDS:
            return trials / spent
        trials *= 2
