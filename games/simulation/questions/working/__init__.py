"""The working behind an exact answer, as a teacher would write it."""

from games.simulation.questions.working.terms import Line, Sum, Term, Working
from games.simulation.questions.working.writer import write_working

__all__ = ["Line", "Sum", "Term", "Working", "write_working"]
