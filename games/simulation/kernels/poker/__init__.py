"""The kernels that find poker chances, and the NumPy around them. `calls.poker` is this package."""

from games.simulation.kernels.poker.counting import count_by_ranks, count_each
from games.simulation.kernels.poker.heads_up import match_up
from games.simulation.kernels.poker.sampling import sample

__all__ = ["count_by_ranks", "count_each", "match_up", "sample"]
