"""The wait for each first answer after installing, with no kernel compiled, beside the release."""

import time
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks.figures import Figure, check
from benchmarks.pages import fetch, scratch_processes
from tests.support.processes import Site

MAX_SECONDS = 12
HOLDEM = "/showdown/?variant=holdem&hand1=AhAs&hand2="


def _report(kind: str, site: Site) -> None:
    site.simulation_when(site.api("simulations", {"kind": kind, "trials": 1000}))


def _chances(address: str, site: Site) -> None:
    check("%" in fetch(site, address).partition('class="answer"')[2], "the page gives the chances")


QUESTIONS: dict[str, Callable[[Site], None]] = {
    "A hands report": partial(_report, "hands"),
    "A High Card report": partial(_report, "high-card"),
    "A War report": partial(_report, "war"),
    "Exact preflop chances": partial(_chances, HOLDEM + "KdKc"),
    "Chances against a random hand": partial(_chances, HOLDEM + "random"),
    "A whole board, street by street": partial(_chances, HOLDEM + "KdKc&board=2c7d9hJs3c"),
}


def measure() -> Iterator[Figure]:
    """Ask each question of a new site, as soon as it listens."""
    for name, ask in QUESTIONS.items():
        before, now = (_seconds_until_answered(ask, release=release) for release in (True, False))
        yield Figure(name, now, "s", f"the release takes {before:.1f} s", most=MAX_SECONDS)


def _seconds_until_answered(ask: Callable[[Site], None], *, release: bool) -> float:
    with scratch_processes(release=release) as processes:
        site = processes.serve(CARDSITE_CACHE_DIR=str(processes.folder / "cache"))
        started = time.perf_counter()
        ask(site)
        return time.perf_counter() - started
