"""Simulations and poker equity, with no need of Django. The names in `__all__` are public.

NumPy, Numba and SciPy are slow to load, so they are imported when first used.
"""

from games.simulation.chances import Equity, equity
from games.simulation.report import Report
from games.simulation.runner import simulate

__all__ = ["Equity", "Report", "equity", "simulate"]
