"""Compiling, or loading from the cache, before anyone is waiting."""

from games.domain.poker.holding import UNKNOWN_HAND
from games.simulation.chances import equity
from games.simulation.kinds import kind_titles
from games.simulation.runner import simulate


def warm_up() -> None:
    """Run every kernel once, and SciPy with them. All on this thread, for `not_compiling`."""
    for kind in kind_titles():
        simulate(kind, trials=1, threads=1).as_dict()
    for opponent in ("KD KC", UNKNOWN_HAND):
        equity(["AH AS", opponent], threads=1)
