"""Timing a running site's pages."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.figures import check, seconds_for
from benchmarks.release import release_processes
from tests.support.processes import Processes, Site


@contextmanager
def scratch_processes(*, release: bool = False) -> Iterator[Processes]:
    """Run this checkout's commands, or the release's, on a data folder that is thrown away."""
    start = release_processes if release else Processes
    with TemporaryDirectory() as folder, start(Path(folder)) as processes:
        yield processes


def fetch(site: Site, address: str) -> str:
    """Give the text of a page that must be there."""
    status, _, text = site.request(address.removeprefix(site.url))
    check(status == 200, f"{address} opens")
    return text


def milliseconds_for(site: Site, address: str) -> float:
    """Time one request for a page."""
    return 1000 * seconds_for(lambda: fetch(site, address))
