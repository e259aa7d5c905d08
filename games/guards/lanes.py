"""Costly requests queue in lanes of their own, so that they cannot take every server thread."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext

from games.guards.refusals import TooManyError
from games.simulation.kinds import KINDS

MAX_WAIT_SECONDS = 45
RETRY_SECONDS = 5
MAX_SHORT_ROUNDS = 10_000  # A game that has lasted longer than this is a long one.


class Lane:
    """Lets a few requests work at once and some more wait. The rest are refused at once."""

    def __init__(self, work: str, *, working: int, waiting: int) -> None:
        self.capacity = working + waiting
        self._work = work
        self._admitted = threading.Semaphore(self.capacity)
        self._working = threading.Semaphore(working)

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Wait for a turn, and hold it for the `with` block."""
        with self._holding(self._admitted, 0), self._holding(self._working, MAX_WAIT_SECONDS):
            yield

    @contextmanager
    def _holding(self, places: threading.Semaphore, patience: float) -> Iterator[None]:
        if not places.acquire(timeout=patience):
            message = f"The site is busy with other {self._work}. Try again in a few seconds."
            raise TooManyError(message, retry_after=RETRY_SECONDS)
        try:
            yield
        finally:
            places.release()


KERNELS = Lane("odds", working=2, waiting=44)
GAMES = Lane("games", working=2, waiting=50)
LONG_GAMES = Lane("long games", working=1, waiting=8)
CHANCES = Lane("games' chances", working=2, waiting=38)
FILES = Lane("files", working=1, waiting=44)
SHARERS = Lane("viewers of this game", working=80, waiting=0)  # They only wait for another's work.

# With every lane full, this many server threads still leave some for everything else.
SERVER_THREADS = (
    sum(lane.capacity for lane in (KERNELS, GAMES, LONG_GAMES, CHANCES, FILES, SHARERS)) + 16
)


def lane_for(rounds: int) -> Lane:
    """Choose the lane for going through all of a game's rounds."""
    return LONG_GAMES if rounds > MAX_SHORT_ROUNDS else GAMES


def turn_for(kind: object) -> AbstractContextManager[None]:
    """Wait for a turn if checking this kind of simulation, or reporting on it, takes real work."""
    named = str(kind).strip().lower()
    is_costly = any(plan.is_costly and named in plan.titles() for plan in KINDS)
    return KERNELS.turn() if is_costly else nullcontext()
