"""The War kernel beside the release's: the same games, in turns, on one thread."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.figures import Figure, check, per_second
from benchmarks.release import release_checkout
from tests.support.processes import CHECKOUT

RUNS: dict[str, dict[str, Any]] = {
    "Two players": {"trials": 50_000},
    "Two players, one down, forfeit": {"trials": 30_000, "down": 1, "short": "forfeit"},
    "Two players, winner's cards first": {"trials": 10_000, "pickup": "winner-first"},
    "Four players": {"trials": 20_000, "players": 4},
    "Eight players": {"trials": 20_000, "players": 8},
}
TURNS = 7

# Both versions are the package `games`, so each needs a process. It times a run for each line.
_TIMER = """
import json, sys, time
from games.simulation import simulate
for line in sys.stdin:
    started = time.process_time()
    report = simulate("war", seed=1, threads=1, **json.loads(line))
    print(json.dumps([time.process_time() - started, report.as_dict()]), flush=True)
"""


def measure() -> Iterator[Figure]:
    """Give the ratio of the best times, once the two documents are seen to be the same."""
    with _timer(release_checkout()) as release, _timer(CHECKOUT) as checkout:
        for name, run in RUNS.items():
            turns = [(_ask(release, run), _ask(checkout, run)) for _ in range(TURNS)]
            check(all(old[1] == new[1] for old, new in turns), "the results are the release's")
            before, now = (min(turn[0] for turn in side) for side in zip(*turns, strict=True))
            rates = " against ".join(per_second(run["trials"] / spent) for spent in (now, before))
            yield Figure(name, before / now, "×", rates, least=1.5)


def _timer(source: Path) -> subprocess.Popen[str]:
    pipe = subprocess.PIPE
    command = [sys.executable, "-c", _TIMER]
    return subprocess.Popen(command, cwd=source, stdin=pipe, stdout=pipe, text=True)


def _ask(timer: subprocess.Popen[str], run: dict[str, Any]) -> Any:
    assert timer.stdin
    assert timer.stdout
    print(json.dumps(run), file=timer.stdin, flush=True)
    return json.loads(timer.stdout.readline())
