"""Simulations and poker equity, with no need of Django. The names in `__all__` are public.

NumPy, Numba and SciPy are slow to load, so they are imported when first used.
"""

from games.simulation.chances import Equity, Outlook, equity, outlook
from games.simulation.report import Report
from games.simulation.runner import simulate

__all__ = ["Equity", "Outlook", "Report", "equity", "outlook", "simulate"]
